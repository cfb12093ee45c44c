#include "platform/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <algorithm>
#include <cerrno>
#include <memory>
#include "core/hash.hpp"
#include "platform/streams.hpp"
#include "platform/typed_path.hpp"

namespace lintel {

namespace fs = std::filesystem;

std::FILE* open_stream(const fs::path& path, Access access) {
    return std::fopen(path.c_str(), access == Access::read ? "rbe" : "wbe");
}

std::optional<std::uint64_t> size_of(std::FILE* stream) {
    struct stat status {};
    if (fstat(fileno(stream), &status) != 0) return std::nullopt;
    return status.st_size;
}

std::size_t read_at(std::FILE* stream, std::uint64_t start, void* into, std::size_t count) {
    const ssize_t got = pread(fileno(stream), into, count, static_cast<off_t>(start));
    return static_cast<std::size_t>(std::max<ssize_t>(got, 0));
}

Result<std::string> path_as_meant(std::string typed) {
    return typed;
}

bool is_link(const fs::path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

std::error_code Disk::flush(const fs::path& path) {
    const int descriptor = open(path.empty() ? "." : path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return {errno, std::generic_category()};
    // Some file systems cannot sync a folder.
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    return {error, std::generic_category()};
}

std::error_code Disk::rename(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

void Disk::remove(const fs::path& file) {
    unlink(file.c_str());
}

void Disk::with_lock(const fs::path& folder, const std::function<void()>& work) {
    // Closing the folder releases its lock. Where there are no locks, the work is done without.
    const std::unique_ptr<DIR, int (*)(DIR*)> lock(opendir(folder.empty() ? "." : folder.c_str()),
                                                   closedir);
    while (lock && flock(dirfd(lock.get()), LOCK_EX) != 0 && errno == EINTR) {
    }
    work();
}

std::optional<FileId> file_id(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

std::uint64_t file_stamp(const fs::path& path) {
    const char* name = path.empty() ? "." : path.c_str();
    struct stat status {};
    if (stat(name, &status) != 0) return 0;
    std::error_code ignored;
    Hasher hasher;
    // An editor that saves by renaming may keep the size and time, but not the file's number.
    hasher.add(status.st_ino, status.st_size, status.st_mode);
    const auto written = fs::last_write_time(name, ignored).time_since_epoch();
    hasher.add_wide(static_cast<std::uint64_t>(written.count()));
    return hasher.digest();
}

}  // namespace lintel
