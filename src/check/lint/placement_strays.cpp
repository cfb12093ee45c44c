#include "check/lint/placement.hpp"

#include "import/map_linker.hpp"

namespace lintel::check {

namespace fs = std::filesystem;

void Strays::note(const WatchedMap& watched) {
    if (sets_.insert(&watched.set).second) {
        for (const doc::Map& map : watched.set.maps)
            levels_[&map] = {{map.place.file(), std::max(map.place.line(), 1), map.name}};
    }
    levels_[&watched.source].is_loaded = true;
}

std::vector<Diagnostic> Strays::levels() const {
    std::vector<Diagnostic> strays;
    for (const auto& [map, level] : levels_) {
        if (!level.is_loaded) strays.push_back(level.place);
    }
    std::sort(strays.begin(), strays.end(),
              [](const Diagnostic& a, const Diagnostic& b) { return a.message < b.message; });
    return strays;
}

std::vector<fs::path> Strays::files_in(const fs::path& folder) const {
    std::error_code error;
    std::set<fs::path> known;
    for (const auto& [map, level] : levels_)
        known.insert(fs::weakly_canonical(level.place.file, error));

    std::vector<fs::path> strays;
    std::vector<fs::path> folders{folder};
    while (!folders.empty()) {
        const fs::path here = folders.back();
        folders.pop_back();
        for (const fs::path& name : names_in(here)) {
            const fs::path path = (here / name).lexically_normal();
            const std::string extension = extension_of(name);
            if (name.string().starts_with('.')) continue;
            // A folder with settings of its own is another game.
            if (fs::is_directory(fs::symlink_status(path, error))) {
                if (!fs::exists(path / "lintel.toml", error)) folders.push_back(path);
            } else if ((extension == ".tmx" || extension == ".tmj") &&
                       !known.contains(fs::weakly_canonical(path, error))) {
                strays.push_back(path);
            }
        }
    }
    std::sort(strays.begin(), strays.end());
    return strays;
}

}  // namespace lintel::check
