#include "import/io/sources.hpp"

#include <iconv.h>
#include <utf8proc.h>
#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <optional>
#include "core/text.hpp"
#include "import/io/codecs.hpp"
#include "import/io/file_log.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path resolve(std::string_view reference, const SourceLocation& named_at) {
    std::string forward(reference);
    std::replace(forward.begin(), forward.end(), '\\', '/');
    return (named_at.folder() / forward).lexically_normal();
}

/// The entry of `folder` that differs from `name` only in letter case; the first, if several do.
std::optional<fs::path> entry_in_any_case(const fs::path& folder, const fs::path& name) {
    const std::string wanted = fold_case(name.string());
    for (const fs::path& candidate : names_in(folder)) {
        if (fold_case(candidate.string()) == wanted) return candidate;
    }
    return std::nullopt;
}

std::optional<fs::path> path_in_any_case(const fs::path& path) {
    fs::path found;
    for (const fs::path& name : path) {
        const auto entry = is_there(found / name) ? name : entry_in_any_case(found, name);
        if (!entry) return std::nullopt;
        found /= *entry;
    }
    return found;
}

std::optional<std::string> converted(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 3, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread != 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

bool is_ascii(std::string_view bytes) {
    return std::all_of(bytes.begin(), bytes.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

const char* utf16_kind(std::string_view bytes) {
    if (bytes.size() < 2) return nullptr;
    if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
    return nullptr;
}

}  // namespace

std::optional<fs::path> Sources::find(std::string_view reference, const SourceLocation& named_at) {
    if (reference.empty()) return std::nullopt;
    const fs::path path = resolve(reference, named_at);
    if (is_there(path)) return path;
    FileLog::note_file(path);
    auto found = path_in_any_case(path);
    if (found) {
        warn(named_at, "{} is spelled {} on disk; make the letter case agree", in_quotes(reference),
             in_quotes(found->generic_string()));
    }
    return found;
}

fs::path Sources::locate(std::string_view what, std::string_view reference,
                         const SourceLocation& named_at) {
    if (reference.empty()) reject(named_at, "the {} names no file; choose one in the editor", what);
    const auto found = find(reference, named_at);
    if (!found) {
        reject(named_at, "{} {} is missing: there is no file {}; put it there or correct the path",
               what, in_quotes(reference),
               in_quotes(resolve(reference, named_at).generic_string()));
    }
    return *found;
}

std::shared_ptr<const Image> Sources::image(std::string_view reference,
                                            const SourceLocation& named_at) {
    const fs::path file = locate("image", reference, named_at);
    auto& known = images_[file];
    if (known) return known;
    try {
        known = std::make_shared<const Image>(
            decode_image(*this, read_bytes(file), SourceLocation(file)));
    } catch (const ImportError& cause) {
        reject(named_at, "image {}: {}", in_quotes(file.generic_string()), cause.what());
    }
    return known;
}

void Sources::spend(std::int64_t steps, const SourceLocation& place) {
    steps_ += steps;
    const std::int64_t allowance = limits::steps + limits::steps_per_cell * layer_cells_;
    if (steps_ > allowance) {
        reject(place,
               "preparing this passes the limit of {} steps of work; use smaller or simpler "
               "shapes, pictures and animations, or use them less often",
               allowance);
    }
}

void Sources::note_reading(const fs::path& file, const SourceLocation& place) {
    constexpr int steps_per_byte = 4;
    std::error_code error;
    const std::uintmax_t size = std::min(fs::file_size(file, error), limits::file_bytes);
    if (!error && !files_read_.insert(fs::canonical(file, error)).second)
        spend(static_cast<std::int64_t>(size) * steps_per_byte, place);
}

void Sources::claim_cells(Size cells, const SourceLocation& place) {
    layer_cells_ += area(cells);
    if (layer_cells_ > limits::layer_cells) {
        reject(place, "the layers together pass the limit of {} cells; use fewer or smaller ones",
               limits::layer_cells);
    }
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
    if (decoded_pixels_ > limits::game_pixels) {
        reject(place, "the game's images pass the limit of {} pixels; use fewer or smaller ones",
               limits::game_pixels);
    }
}

std::string read_bytes(const fs::path& file) {
    FileLog::note_file(file);
    const SourceLocation place(file);
    std::error_code error;
    if (!is_there(file)) reject(place, "there is no such file; check the path");
    if (!fs::is_regular_file(file, error)) reject(place, "this is not a file; check the path");
    const std::uintmax_t size = fs::file_size(file, error);
    if (error || size > limits::file_bytes) {
        reject(place, "the file passes the limit of {} bytes; split it", limits::file_bytes);
    }
    std::string bytes(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        reject(place, "the file cannot be read ({}); check its permissions",
               std::generic_category().message(errno));
    }
    return bytes;
}

std::string read_text(const fs::path& file) {
    return to_utf8(read_bytes(file));
}

std::vector<fs::path> names_in(const fs::path& folder) {
    std::vector<fs::path> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end; entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::map<std::string, fs::path> files_under(const fs::path& folder,
                                            std::initializer_list<std::string_view> extensions) {
    constexpr int deepest = 8;
    std::map<std::string, fs::path> files;
    std::vector<fs::path> waiting{{}};
    while (!waiting.empty()) {
        const fs::path inner = std::move(waiting.back());
        waiting.pop_back();
        std::vector<std::string> of_interest(extensions.begin(), extensions.end());
        of_interest.emplace_back("/");
        FileLog::note_folder(folder / inner, std::move(of_interest));
        for (const fs::path& name : names_in(folder / inner)) {
            const fs::path path = inner / name;
            std::error_code ignored;
            if (name.string().starts_with('.')) continue;
            if (fs::is_directory(folder / path, ignored)) {
                if (std::distance(path.begin(), path.end()) < deepest) waiting.push_back(path);
            } else if (std::find(extensions.begin(), extensions.end(), extension_of(name)) !=
                       extensions.end()) {
                files.try_emplace(lower((inner / name.stem()).generic_string()), folder / path);
            }
        }
    }
    return files;
}

std::vector<fs::path> files_around(const fs::path& file, std::string_view extension) {
    constexpr int folders_searched = 4;
    std::vector<fs::path> files;
    fs::path folder = file.parent_path();
    for (int height = 0; height < folders_searched; ++height) {
        FileLog::note_folder(folder, {std::string(extension)});
        for (const fs::path& name : names_in(folder)) {
            if (extension_of(name) == extension) files.push_back(folder / name);
        }
        const fs::path above = (folder / "..").lexically_normal();
        if (is_same_file(above, folder.empty() ? "." : folder)) break;
        folder = above;
    }
    return files;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

std::string extension_of(const fs::path& file) {
    return lower(file.extension().string());
}

std::string to_utf8(std::string bytes) {
    const char* encoding = utf16_kind(bytes);
    if (encoding == nullptr && !is_ascii(bytes) && !converted(bytes, "UTF-8")) encoding = "CP1252";
    if (encoding != nullptr) bytes = converted(bytes, encoding).value_or(bytes);
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
    return bytes;
}

std::string fold_case(std::string_view text) {
    if (is_ascii(text)) return lower(text);
    utf8proc_uint8_t* folded = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &folded, static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, decltype(&std::free)> owner(folded, std::free);
    return length < 0 ? lower(text) : std::string(folded, folded + length);
}

}  // namespace lintel
