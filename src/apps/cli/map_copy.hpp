#pragma once

#include "apps/cli/commands.hpp"

namespace lintel {

/// The files that a map was loaded from, laid out for a game's folder of their own.
class MapCopy {
public:
    /// `log` is of loading the map. `home` is the folder whose scripts and sounds it used.
    MapCopy(const FileLog& log, const std::filesystem::path& home);

    /// Where a file lies in the copy.
    std::string name_of(const std::filesystem::path& file) const;

    /// Their bytes are the originals', except for paths that would be wrong in the copy.
    Result<PackageFiles> read() const;

private:
    std::filesystem::path place_of(const std::filesystem::path& file) const;
    Result<void> correct(const FileLog::Link& link, PackageFiles& files) const;

    std::set<FileLog::Link> links_;
    std::filesystem::path home_;
    std::filesystem::path root_;  ///< The folder that the copy mirrors.
    std::map<std::filesystem::path, std::filesystem::path> places_;  ///< By absolute path.
};

}  // namespace lintel
