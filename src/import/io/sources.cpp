#include "import/io/sources.hpp"

#include "import/io/file_log.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

bool path_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path resolve(std::string_view reference, const SourceLocation& named_at) {
    std::string forward(reference);
    std::ranges::replace(forward, '\\', '/');
    return (named_at.folder() / forward).lexically_normal();
}

/// Where a file may be now that `reference` is stale, likeliest first. Engines that load images by
/// a key never notice such a path.
std::vector<fs::path> places_near(const fs::path& reference, const std::vector<fs::path>& folders) {
    constexpr std::size_t most_steps = 4;
    std::vector<fs::path> tails{reference.filename()};
    for (fs::path rest = reference.parent_path();
         rest.has_filename() && rest.filename() != ".." && tails.size() < most_steps;
         rest = rest.parent_path())
        tails.push_back(rest.filename() / tails.back());
    std::ranges::reverse(tails);
    for (const auto art :
         split("tilesets tileset tiles images img graphics gfx art textures assets", " "))
        tails.push_back(art / reference.filename());
    std::vector<fs::path> places;
    for (const fs::path& folder : folders) {
        for (const fs::path& tail : tails) places.push_back((folder / tail).lexically_normal());
    }
    return places;
}

}  // namespace

std::optional<fs::path> Sources::find(std::string_view reference, const SourceLocation& named_at) {
    if (reference.empty()) return std::nullopt;
    const fs::path path = resolve(reference, named_at);
    const bool is_there = path_exists(path);
    if (!is_there) FileLog::note_file(path);
    auto found = is_there ? as_spelled_on_disk(path, reference) : path_in_any_case(path);
    if (is_there && found->native() == path.native()) {
        FileLog::note_link(named_at, reference, path);
        return path;
    }
    if (found) {
        FileLog::note_link(named_at, reference, *found);
        warn(named_at, "{} is spelled {} on disk; make the letter case agree", in_quotes(reference),
             in_quotes(found->generic_string()));
    }
    return found;
}

fs::path Sources::locate(std::string_view what, std::string_view reference,
                         const SourceLocation& named_at) {
    if (reference.empty()) reject(named_at, "the {} names no file; choose one in the editor", what);
    const auto found = find(reference, named_at);
    if (found) return *found;
    reject(named_at, "{}; put it there or correct the path",
           missing_file_message(what, reference, named_at));
}

std::optional<fs::path> Sources::find_near_map(std::string_view what, std::string_view reference,
                                               const SourceLocation& named_at) {
    if (auto found = find(reference, named_at); found || reference.empty()) return found;
    const fs::path map = map_folder.empty() ? named_at.folder() : map_folder;
    for (const fs::path& place :
         places_near(resolve(reference, SourceLocation()), {named_at.folder(), map, map / ".."})) {
        spend(limits::steps_per_cell, named_at);
        std::error_code ignored;
        if (!fs::is_regular_file(place, ignored)) continue;
        FileLog::note_link(named_at, reference, place);
        warn(named_at, "{} {} is not there, so {} is used; correct the path", what,
             in_quotes(reference),
             in_quotes(
                 place.lexically_proximate(named_at.folder().lexically_normal()).generic_string()));
        return place;
    }
    // Putting it beside the map is the usual remedy, which should load the game again.
    FileLog::note_file(map / resolve(reference, SourceLocation()).filename());
    return std::nullopt;
}

fs::path Sources::locate_near_map(std::string_view what, std::string_view reference,
                                  const SourceLocation& named_at) {
    const auto found = find_near_map(what, reference, named_at);
    return found ? *found : locate(what, reference, named_at);
}

std::optional<fs::path> Sources::path_in_any_case(const fs::path& path) {
    fs::path found = path.root_path();
    for (const fs::path& name : path.relative_path()) {
        if (path_exists(found / name)) {
            found /= name;
            continue;
        }
        const auto match = name_in_any_case(found, name);
        if (!match) return std::nullopt;
        found /= *match;
    }
    return found;
}

std::optional<fs::path> Sources::name_in_any_case(const fs::path& parent, const fs::path& name) {
    Folder& folder = listing_of(parent);
    if (folder.by_folded_name.empty()) {
        for (const fs::path& one : folder.names)
            folder.by_folded_name.try_emplace(fold_case(one.string()), one);
    }
    const auto match = folder.by_folded_name.find(fold_case(name.string()));
    if (match == folder.by_folded_name.end()) return std::nullopt;
    return match->second;
}

fs::path Sources::as_spelled_on_disk(const fs::path& path, std::string_view reference) {
    if (!ignores_letter_case) return path;
    // The folders before the reference's own are as the user typed them, which is no fault.
    const fs::path own = resolve(reference, SourceLocation()).relative_path();
    auto before = std::distance(path.begin(), path.end()) -
                  std::count_if(own.begin(), own.end(), [](auto& step) { return step != ".."; });
    fs::path found;
    bool differs = false;
    const auto text_of = [](const fs::path& name) { return name.string(); };
    for (const fs::path& name : path) {
        const bool is_right =
            before-- > 0 ||
            std::ranges::binary_search(listing_of(found).names, name.string(), {}, text_of);
        differs = differs || !is_right;
        found /= is_right ? name : name_in_any_case(found, name).value_or(name);
    }
    return differs ? found.lexically_normal() : path;
}

void Sources::spend(std::int64_t steps, const SourceLocation& place) {
    steps_ += steps;
    const std::int64_t allowance = limits::steps + limits::steps_per_cell * layer_cells_;
    check_limit(place, steps_, allowance,
                "preparing this passes the limit of {} steps of work; use smaller or simpler "
                "shapes, pictures and animations, or use them less often");
}

void Sources::note_reading(const fs::path& file, const SourceLocation& place) {
    constexpr int steps_per_byte = 4;
    std::error_code error;
    const std::uintmax_t size = std::min(fs::file_size(file, error), limits::file_bytes);
    if (!error && !files_read_.insert(file_id(file).value_or(FileId{})).second)
        spend(static_cast<std::int64_t>(size) * steps_per_byte, place);
}

void Sources::claim_cells(Size cells, const SourceLocation& place) {
    layer_cells_ += area(cells);
    check_limit(place, layer_cells_, limits::layer_cells,
                "the layers together pass the limit of {} cells; use fewer or smaller ones");
}

void Sources::claim_pixels(Size size, std::string_view what, const SourceLocation& place) {
    if (size.width <= 0 || size.height <= 0 || size.width > limits::image_side ||
        size.height > limits::image_side || area(size) > limits::image_pixels) {
        reject(place,
               "{} is {}x{} pixels, and the limit is 1 to {} a side and {} in all; "
               "resize or split it",
               what, size.width, size.height, limits::image_side, limits::image_pixels);
    }
    decoded_pixels_ += area(size);
    check_limit(place, decoded_pixels_, limits::game_pixels,
                "the game's images pass the limit of {} pixels; use fewer or smaller ones");
}

std::string missing_file_message(std::string_view what, std::string_view reference,
                                 const SourceLocation& named_at) {
    return fmt::format("{} {} is missing: there is no file {}", what, in_quotes(reference),
                       in_quotes(resolve(reference, named_at).generic_string()));
}

std::string read_bytes(const fs::path& file) {
    FileLog::note_file(file);
    Result<std::string> bytes = read_file(file, limits::file_bytes);
    if (!bytes) throw ImportError(bytes.error());
    return std::move(*bytes);
}

StoredBytes stored_bytes(const fs::path& file) {
    FileLog::note_file(file);
    Result<StoredBytes> bytes = open_stored(file, limits::file_bytes);
    if (!bytes) throw ImportError(bytes.error());
    return std::move(*bytes);
}

std::string checked_text(std::string bytes, const SourceLocation& file) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
    // No text holds a zero byte, and UTF-16 is full of them.
    const std::size_t bad = std::min(find_invalid_utf8(bytes), bytes.find('\0'));
    if (bad == std::string::npos) return bytes;
    reject(file.on_line(LineIndex(std::string_view(bytes).substr(0, bad)).line_of(bad)),
           "byte {:#04x} is not UTF-8 text; save the file with the encoding UTF-8",
           static_cast<unsigned char>(bytes[bad]));
}

std::string read_text(const fs::path& file) {
    return checked_text(read_bytes(file), SourceLocation(file));
}

std::vector<fs::path> names_in(const fs::path& folder) {
    const std::vector<std::string> names = Disk::real().list(folder.empty() ? "." : folder);
    return {names.begin(), names.end()};
}

std::map<std::string, fs::path> files_under(const fs::path& folder,
                                            std::initializer_list<std::string_view> extensions) {
    constexpr int max_depth = 8;
    std::map<std::string, fs::path> files;
    std::vector<std::string> watched(extensions.begin(), extensions.end());
    watched.emplace_back("/");
    std::vector<fs::path> waiting{{}};
    while (!waiting.empty()) {
        const fs::path inner = std::move(waiting.back());
        waiting.pop_back();
        FileLog::note_folder(folder / inner, watched);
        for (const fs::path& name : names_in(folder / inner)) {
            const fs::path path = inner / name;
            std::error_code ignored;
            if (name.string().starts_with('.')) continue;
            if (fs::is_directory(folder / path, ignored)) {
                if (std::distance(path.begin(), path.end()) < max_depth) waiting.push_back(path);
            } else if (std::ranges::count(extensions, extension_of(name)) > 0) {
                files.try_emplace(lower((inner / name.stem()).generic_string()), folder / path);
            }
        }
    }
    return files;
}

std::vector<fs::path> Sources::files_around(const fs::path& file, std::string_view extension) {
    constexpr int folders_searched = 4;
    std::vector<fs::path> files;
    std::optional<fs::path> folder = file.parent_path();
    for (int height = 0; folder && height < folders_searched; ++height) {
        Folder& listed = listing_of(*folder);
        const auto [found, is_new] = listed.by_extension.try_emplace(std::string(extension));
        if (is_new) {
            FileLog::note_folder(*folder, {std::string(extension)});
            for (const fs::path& name : listed.names) {
                if (extension_of(name) == extension) found->second.push_back(*folder / name);
            }
        }
        files.insert(files.end(), found->second.begin(), found->second.end());
        folder = listed.above;
    }
    return files;
}

Sources::Folder& Sources::listing_of(const fs::path& path) {
    const auto [entry, is_new] = folders_.try_emplace(path.generic_string());
    Folder& folder = entry->second;
    if (!is_new) return folder;
    folder.names = names_in(path);
    const fs::path above = (path / "..").lexically_normal();
    if (!is_same_file(above, path.empty() ? "." : path)) folder.above = above;
    return folder;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

std::string extension_of(const fs::path& file) {
    return lower(file.extension().string());
}

}  // namespace lintel
