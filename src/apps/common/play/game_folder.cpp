#include "apps/common/play/game_folder.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <set>

#include "content/pack/pack.hpp"
#include "core/text.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> entries_of(const fs::path& folder, bool wants_folders) {
    std::vector<fs::path> entries;
    for (const std::string& name : Disk::real().list(folder)) {
        std::error_code ignored;
        if (fs::is_directory(folder / name, ignored) == wants_folders)
            entries.push_back(folder / name);
    }
    return entries;
}

bool is_packed_folder(const fs::path& folder) {
    std::error_code ignored;
    // A copy may have lost its hidden list.
    return fs::exists(folder / pack_listing_name, ignored) || pack_file_of(folder);
}

}  // namespace

std::vector<fs::path> files_directly_in(const fs::path& folder) {
    return entries_of(folder, false);
}

std::vector<fs::path> files_throughout(const fs::path& folder) {
    std::error_code ignored;
    const fs::path root = fs::canonical(folder, ignored);
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    std::deque<fs::path> pending{folder};
    while (!pending.empty()) {
        const fs::path here = std::move(pending.front());
        pending.pop_front();
        const fs::path real = fs::canonical(here, ignored);
        // A link may lead round in a circle, or up to everything else on the disk.
        if (!seen.insert(real).second || (real != root && lies_under(real, root))) continue;
        for (fs::path& file : files_directly_in(here)) files.push_back(std::move(file));
        for (const fs::path& inner : entries_of(here, true)) {
            if (inner.filename().string().starts_with('.') || is_packed_folder(inner)) continue;
            // Links wait, so that a folder goes by its own name if it has one here.
            pending.insert(fs::is_symlink(inner, ignored) ? pending.end() : pending.begin(), inner);
        }
    }
    return files;
}

bool lies_under(const fs::path& folder, const fs::path& path) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
}

bool is_editors_text(const fs::path& file) {
    constexpr std::array endings{".tmx", ".tmj",  ".tsx",   ".tsj",   ".tx",
                                 ".tj",  ".ldtk", ".ldtkl", ".world", ".tiled-project"};
    const std::string ending = lower(file.extension().string());
    if (ending != ".json" && ending != ".xml")
        return std::find(endings.begin(), endings.end(), ending) != endings.end();
    // Every other tool uses these two as well.
    constexpr std::array marks{"tilewidth",          "<template",  "\"template\"",
                               "\"layerInstances\"", "\"frames\"", "\"fileName\""};
    const std::string text = text_of_source(file);
    return std::any_of(marks.begin(), marks.end(),
                       [&](const char* mark) { return text.find(mark) != std::string::npos; });
}

bool is_script_or_settings(const fs::path& file) {
    const std::string ending = lower(file.extension().string());
    return ending == ".lua" || ending == ".toml";
}

std::string text_of_source(const fs::path& file) {
    std::string text;
    if (read_file(file, limits::file_bytes, text)) text.clear();
    return text;
}

}  // namespace lintel
