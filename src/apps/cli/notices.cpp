// Finds the licence and credit files that a package must carry.
#include "apps/cli/commands.hpp"
#include "content/pack/pack.hpp"
#include "import/project/project.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

bool has_word_among(std::string_view name, std::string_view list) {
    const auto words = split(name, ".-_ ()");
    return std::ranges::find_first_of(words, split(list, " ")) != words.end();
}

bool has_name_of_notice(const std::string& name) {
    // These are safe to find within a word, as in `ThirdPartyNotices.txt`.
    for (const auto part :
         split("licens licenc copying copyright credits notices attribution acknowledg cc-by cc_by",
               " ")) {
        if (name.find(part) != std::string::npos) return true;
    }
    // In a longer name, "credit" and "mit" mean other things.
    const fs::path stem = fs::path(name).stem();
    return stem == "credit" || stem == "mit" ||
           has_word_among(name, "notice authors contributors patents eula ofl ufl cc0 gpl lgpl");
}

/// A licence's ending may be anything, as in `COPYING.GPL`, so its bytes have to tell.
bool is_document(const fs::path& file) {
    const std::string extension = extension_of(file);
    if (has_word_among(extension, "txt md html htm pdf rtf odt doc docx license")) return true;
    if (is_script_or_settings(file) || is_editors_text(file) ||
        file.generic_string().ends_with('~') ||
        has_word_among(extension,
                       "bak orig old replay save svg bdf fnt sh py js ts c h cpp hpp cmake"))
        return false;
    std::string start;
    // One that cannot be read counts, so that packing reports it.
    if (read_start(file, 1024, start)) return true;
    const bool is_utf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    return is_utf16 || start.find('\0') == std::string::npos;
}

/// Such as `LICENSES`, all of whose texts are notices.
bool is_folder_of_notices(const fs::path& folder) {
    return has_word_among(
        lower(folder.filename().string()),
        "license licenses licence licences credits notices attribution attributions");
}

/// Such as `LICENSE.MIT`, `OFL.txt` or `font-credits.md`, but not a map called `credits.tmx`. Only
/// the folders below `root` have a say.
bool is_notice(const fs::path& file, const fs::path& root) {
    const std::string name = lower(file.filename().string());
    const fs::path folders = file.lexically_relative(root).parent_path();
    std::error_code ignored;
    return !name.starts_with('.') &&
           (has_name_of_notice(name) || std::ranges::any_of(folders, is_folder_of_notices)) &&
           fs::is_regular_file(file, ignored) && is_document(file);
}

fs::path real_path_of(const fs::path& path) {
    std::error_code ignored;
    return fs::canonical(path.empty() ? "." : path, ignored);
}

class NoticeSearch {
public:
    NoticeSearch(const fs::path& root, const std::vector<fs::path>& files_read)
        : root_(real_path_of(root)) {
        for (const fs::path& file : files_read) sources_.insert(real_path_of(file));
        const auto is_taken = [&](const fs::path& name) {
            return name.string().starts_with(outside_);
        };
        while (std::ranges::any_of(names_in(root_), is_taken)) outside_.insert(0, "_");
    }

    void add_whole_game() {
        for (const fs::path& file : files_throughout(root_)) add(file, root_);
    }

    /// A set of art tends to have its licence a folder or two above its pictures.
    void add_around(fs::path folder) {
        constexpr int folders_above = 2;
        add_folder(folder);
        for (int height = 0; height < folders_above && !lies_under(folder, root_); ++height) {
            folder = folder.parent_path();
            // What holds the game too is no set of art.
            if (!lies_under(folder, root_)) add_folder(folder);
        }
    }

    Notices notices;

private:
    void add_folder(const fs::path& folder) {
        if (!folders_.insert(folder).second) return;
        const auto add_if_new = [&](const fs::path& file) {
            if (!added_.contains(real_path_of(file))) add(file, folder);
        };
        for (const fs::path& name : names_in(folder)) {
            add_if_new(folder / name);
            if (!is_folder_of_notices(name) || lies_under(folder / name, root_)) continue;
            for (const fs::path& file : files_throughout(folder / name)) add_if_new(file);
        }
    }

    void add(const fs::path& file, const fs::path& folder) {
        if (!is_notice(file, folder) || sources_.contains(real_path_of(file))) return;
        added_.insert(real_path_of(file));
        // The list of a pack's files has a line for each.
        std::string name = name_for(file).generic_string();
        std::ranges::replace(name, '\n', ' ');
        while (!notices.try_emplace(name, file).second) name += '_';
    }

    /// `../art/LICENSE` becomes `outside/art/LICENSE`, and `../../art/LICENSE` `outside-2/art/…`.
    fs::path name_for(const fs::path& file) const {
        fs::path name = file.lexically_relative(root_);
        int height = 0;
        for (; !name.empty() && *name.begin() == ".."; ++height)
            name = name.lexically_relative("..");
        if (height == 0) return name;
        return (height == 1 ? outside_ : fmt::format("{}-{}", outside_, height)) / name;
    }

    fs::path root_;
    std::string outside_ = "outside";
    std::set<fs::path> sources_;
    std::set<fs::path> folders_;
    std::set<fs::path> added_;
};

}  // namespace

Notices find_notices(const fs::path& game, const std::vector<fs::path>& files_read) {
    if (const auto pack = pack_file_of(game)) {
        const fs::path packed = pack->parent_path() / notices_folder;
        Notices notices;
        for (const fs::path& file : files_throughout(packed))
            notices.emplace(file.lexically_relative(packed), file);
        return notices;
    }
    std::error_code ignored;
    std::optional<fs::path> folder = game;  // Unset for a bare map that is no game's.
    if (!fs::is_directory(game, ignored))
        folder = extension_of(game) == ".toml" ? game.parent_path()
                                               : find_folder_with(project_file_name, game);
    NoticeSearch search(folder.value_or(game.parent_path()), files_read);
    // A bare map may lie among anything.
    if (folder) {
        search.add_whole_game();
    } else {
        search.add_around(real_path_of(game.parent_path()));
    }
    // Sorted, so that the same game gives the same pack.
    std::set<fs::path> asset_folders;
    for (const fs::path& file : files_read) {
        // These are read from the folders above a map, whether or not they belong to it.
        if (extension_of(file) == ".tiled-project" || extension_of(file) == ".world") continue;
        // Where the file was named, and where it really is if that is a link.
        asset_folders.insert({real_path_of(file.parent_path()), real_path_of(file).parent_path()});
    }
    for (const fs::path& place : asset_folders) search.add_around(place);
    return std::move(search.notices);
}

}  // namespace lintel
