#include "import/io/file_log.hpp"

#include <sys/stat.h>
#include "core/hash.hpp"
#include "import/io/sources.hpp"

namespace lintel {
namespace {

thread_local std::vector<FileLog*> logs_being_kept;

/// An editor that saves by renaming may keep the size and time, but not the file's number.
std::uint64_t stamp_of(const std::filesystem::path& path) {
    struct stat status {};
    if (stat(path.empty() ? "." : path.c_str(), &status) != 0) return 0;
    std::error_code ignored;
    Hasher hasher;
    hasher.add(status.st_ino, status.st_size, status.st_mode);
    hasher.add_wide(std::filesystem::last_write_time(path.empty() ? "." : path, ignored)
                        .time_since_epoch()
                        .count());
    return hasher.digest();
}

std::uint64_t names_of_interest(const std::filesystem::path& folder,
                                const std::vector<std::string>& extensions) {
    Hasher hasher;
    for (const std::filesystem::path& name : names_in(folder)) {
        std::error_code ignored;
        const auto is_listed = [&](const std::string& ending) {
            return ending == "/" ? std::filesystem::is_directory(folder / name, ignored)
                                 : ending == extension_of(name);
        };
        if (!name.string().starts_with('.') &&
            std::any_of(extensions.begin(), extensions.end(), is_listed))
            hasher.add_text(name.string());
    }
    return hasher.digest();
}

}  // namespace

FileLog::Keeping::Keeping(FileLog& log) {
    logs_being_kept.push_back(&log);
}

FileLog::Keeping::~Keeping() {
    logs_being_kept.pop_back();
}

void FileLog::note(const Key& key) {
    const auto has_it = [&](const FileLog* log) { return log->entries_.contains(key); };
    if (std::all_of(logs_being_kept.begin(), logs_being_kept.end(), has_it)) return;
    const std::uint64_t stamp = stamp_of(key.first);
    const Look look{stamp, key.second.empty() ? stamp : names_of_interest(key.first, key.second)};
    for (FileLog* log : logs_being_kept) log->entries_.emplace(key, look);
}

void FileLog::note_file(const std::filesystem::path& file) {
    if (!logs_being_kept.empty()) note({file, {}});
}

void FileLog::note_folder(const std::filesystem::path& folder,
                          std::vector<std::string> extensions) {
    note({folder, std::move(extensions)});
}

std::vector<std::filesystem::path> FileLog::files() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [key, look] : entries_) {
        std::error_code ignored;
        if (key.second.empty() && std::filesystem::is_regular_file(key.first, ignored))
            files.push_back(key.first);
    }
    return files;
}

bool FileLog::refresh() {
    bool has_changed = false;
    for (auto& [key, look] : entries_) {
        const std::uint64_t stamp = stamp_of(key.first);
        if (std::exchange(look.stamp, stamp) == stamp) continue;
        const std::uint64_t contents =
            key.second.empty() ? stamp : names_of_interest(key.first, key.second);
        has_changed = std::exchange(look.contents, contents) != contents || has_changed;
    }
    return has_changed;
}

}  // namespace lintel
