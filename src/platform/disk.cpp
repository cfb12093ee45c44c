#include "platform/disk.hpp"

#include <dirent.h>
#include <sys/file.h>
#include <unistd.h>
#include <algorithm>
#include <cerrno>
#include <memory>
#include "platform/files.hpp"

namespace lintel {

namespace fs = std::filesystem;

Disk& Disk::real() {
    static Disk disk;
    return disk;
}

std::error_code Disk::read(const fs::path& file, std::string& bytes) {
    constexpr std::uintmax_t largest = 1 << 28;
    return read_file(file, largest, bytes);
}

std::error_code read_whole_file(const fs::path& file, std::uintmax_t largest, std::string& bytes) {
    return read_file(file, largest, bytes);
}

std::error_code Disk::make_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    return error;
}

std::error_code Disk::write(const fs::path& file, std::string_view bytes) {
    std::FILE* stream = std::fopen(file.c_str(), "wbe");
    if (stream == nullptr) return {errno, std::generic_category()};
    int error = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() ? 0 : errno;
    if (std::fclose(stream) != 0 && error == 0) error = errno;
    return {error, std::generic_category()};
}

std::error_code Disk::flush(const fs::path& path) {
    return sync_to_disk(path);
}

std::error_code Disk::rename(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

void Disk::remove(const fs::path& file) {
    unlink(file.c_str());
}

std::vector<std::string> Disk::list(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error))
        names.push_back(at->path().filename().string());
    std::sort(names.begin(), names.end());
    return names;
}

void Disk::alone_in(const fs::path& folder, const std::function<void()>& work) {
    // Closing the folder releases its lock. Where there are no locks, the work is done without.
    const std::unique_ptr<DIR, int (*)(DIR*)> lock(opendir(folder.empty() ? "." : folder.c_str()),
                                                   closedir);
    while (lock && flock(dirfd(lock.get()), LOCK_EX) != 0 && errno == EINTR) {
    }
    work();
}

fs::path draft_of(const fs::path& file) {
    return file.string() + (file.extension() == ".save" ? ".new" : ".lintel-draft");
}

std::error_code replace_file(Disk& disk, const fs::path& file, std::string_view bytes,
                             const fs::path& backup) {
    const fs::path temporary = draft_of(file);
    std::error_code error = disk.make_folder(file.parent_path());
    if (!error) error = disk.write(temporary, bytes);
    if (!error) error = disk.flush(temporary);
    if (!error && !backup.empty()) error = disk.rename(file, backup);
    if (!error) {
        error = disk.rename(temporary, file);
        if (!error) return disk.flush(file.parent_path());
        if (!backup.empty()) disk.rename(backup, file);
    }
    disk.remove(temporary);
    return error;
}

}  // namespace lintel
