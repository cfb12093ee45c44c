#include "apps/cli/map_copy.hpp"

#include <nlohmann/json.hpp>
#include "import/project/project.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
    std::error_code ignored;
    const fs::path full = fs::absolute(path.empty() ? "." : path, ignored).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

fs::path path_named_by(std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    return reference;
}

/// Whether the path is relative, and leads to its file as it is written.
bool leads_there(const FileLog::Link& link) {
    const fs::path path = path_named_by(link.reference);
    return path.is_relative() && full_path(link.folder / path) == full_path(link.target);
}

/// Whether a game looks for the file at a fixed place in its folder.
bool has_fixed_place(const fs::path& home, const fs::path& file) {
    const std::string first = file.lexically_relative(home).begin()->string();
    return first == project_file_name || first == "scripts" || first == "sounds" ||
           first == "music" || first == "languages";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// The ways in which a file may spell a path. The first is the one to write.
std::vector<std::string> spellings_of(const std::string& path, bool is_xml) {
    if (is_xml) {
        const std::string plain =
            replaced(replaced(replaced(path, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
        const std::string usual = replaced(plain, ">", "&gt;");
        return {usual, plain, replaced(usual, "'", "&apos;")};
    }
    std::vector<std::string> spellings;
    for (const bool escapes_letters : {false, true}) {
        const std::string quoted = nlohmann::json(path).dump(
            -1, ' ', escapes_letters, nlohmann::json::error_handler_t::replace);
        const std::string plain = quoted.substr(1, quoted.size() - 2);
        spellings.insert(spellings.end(), {plain, replaced(plain, "/", "\\/")});
    }
    spellings.push_back(path);
    return spellings;
}

/// Replaces a path wherever it stands in quotes. Returns whether it stood anywhere.
bool replace_path(std::string& text, const std::string& from, const std::string& to) {
    const std::size_t opening = text.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    const bool is_xml = opening != std::string::npos && text[opening] == '<';
    const std::string before = text;
    const std::string fresh = spellings_of(to, is_xml).front();
    for (const std::string& old : spellings_of(from, is_xml)) {
        // A door's path may end in `#` and the name of an object.
        for (const std::string_view ends : {"\"\"", "''", "\"#", "'#"}) {
            const auto quoted = [&](const std::string& path) {
                return fmt::format("{}{}{}", ends[0], path, ends[1]);
            };
            text = replaced(std::move(text), quoted(old), quoted(fresh));
        }
    }
    return text != before;
}

}  // namespace

MapCopy::MapCopy(const FileLog& log, const fs::path& home)
    : links_(log.links()), home_(full_path(home)), root_(home_) {
    // A picture that is reached only by an absolute or a stale path may lie anywhere. Mirroring the
    // way to it would bury the map in folders.
    std::set<fs::path> strays;
    for (const FileLog::Link& link : links_) {
        if (!leads_there(link) && !is_editors_text(link.target) &&
            !is_script_or_settings(link.target))
            strays.insert(full_path(link.target));
    }
    for (const FileLog::Link& link : links_) {
        if (leads_there(link)) strays.erase(full_path(link.target));
    }
    for (const fs::path& each : log.files()) {
        const fs::path file = full_path(each);
        places_[file];
        while (!strays.contains(file) && !lies_under(root_, file) && root_.has_relative_path())
            root_ = root_.parent_path();
    }
    std::set<fs::path> taken;
    for (auto& [file, place] : places_) {
        if (!lies_under(root_, file)) continue;
        place = file.lexically_relative(has_fixed_place(home_, file) ? home_ : root_);
        taken.insert(place);
    }
    for (auto& [file, place] : places_) {
        for (int number = 1; place.empty(); ++number) {
            const fs::path free =
                (number == 1 ? "images" : fmt::format("images-{}", number)) / file.filename();
            if (taken.insert(free).second) place = free;
        }
    }
}

fs::path MapCopy::place_of(const fs::path& file) const {
    const fs::path full = full_path(file);
    const auto found = places_.find(full);
    return found != places_.end() ? found->second : full.lexically_relative(root_);
}

std::string MapCopy::name_of(const fs::path& file) const {
    return place_of(file).generic_string();
}

Result<PackageFiles> MapCopy::read() const {
    PackageFiles files;
    for (const auto& [file, place] : places_) {
        Result<std::string> bytes = read_file(file, limits::file_bytes);
        if (!bytes) return tl::unexpected(bytes.error());
        if (!files.try_emplace(place.generic_string(), std::move(*bytes)).second)
            return fail(file.generic_string(),
                        "this and another file would both become {}; rename one",
                        in_quotes(place.generic_string()));
    }
    for (const FileLog::Link& link : links_) {
        if (const Result<void> corrected = correct(link, files); !corrected)
            return tl::unexpected(corrected.error());
    }
    return files;
}

Result<void> MapCopy::correct(const FileLog::Link& link, PackageFiles& files) const {
    const fs::path file = full_path(link.file);
    const fs::path folder = full_path(link.folder);
    if (!places_.contains(file) || !places_.contains(full_path(link.target))) return {};
    // A script's paths may be relative to the game's folder, and an LDtk level's to its project's.
    fs::path base = place_of(folder);
    if (folder == home_ && is_script_or_settings(file)) base = ".";
    if (folder == file.parent_path()) base = "." / place_of(file).parent_path();
    const fs::path target = place_of(link.target);
    if ((base / path_named_by(link.reference)).lexically_normal() == target) return {};

    const std::string path = target.lexically_relative(base.lexically_normal()).generic_string();
    // A name in the wrong letter case is still found, and Lintel makes up the names of scripts.
    if (replace_path(files.at(name_of(file)), link.reference, path) ||
        fold_case(path) == fold_case(link.reference) || extension_of(target) == ".lua")
        return {};
    return fail(link.file, "the path {} cannot be corrected in the copy; write it as {} first",
                in_quotes(link.reference), in_quotes(path_from(folder, link.target)));
}

}  // namespace lintel
