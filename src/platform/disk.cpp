#include "platform/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <algorithm>
#include "platform/files.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Opens a file for `use(descriptor)`, which returns false on failure, and closes it.
template <typename Use>
std::error_code with_open(const fs::path& path, int flags, Use use) {
    const int descriptor = open(path.c_str(), flags | O_CLOEXEC, 0666);
    if (descriptor < 0) return last_error();
    const std::error_code error = use(descriptor) ? std::error_code() : last_error();
    return close(descriptor) != 0 && !error ? last_error() : error;
}

}  // namespace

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
    return with_open(file, O_WRONLY | O_CREAT | O_TRUNC, [&](int descriptor) {
        while (!bytes.empty()) {
            const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR) return false;
            bytes.remove_prefix(std::max<ssize_t>(count, 0));
        }
        return true;
    });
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
    bool is_done = false;
    // Closing the folder lets go of its lock. Where there are no locks, the work is done without.
    with_open(folder.empty() ? "." : folder, O_RDONLY | O_DIRECTORY, [&](int descriptor) {
        while (flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
        }
        work();
        return is_done = true;
    });
    if (!is_done) work();
}

fs::path draft_of(const fs::path& file) {
    return file.string() + (file.extension() == ".save" ? ".new" : ".lintel-draft");
}

std::error_code replace_file(Disk& disk, const fs::path& file, std::string_view bytes,
                             const fs::path& backup) {
    const fs::path draft = draft_of(file);
    std::error_code error = disk.make_folder(file.parent_path());
    if (!error) error = disk.write(draft, bytes);
    if (!error) error = disk.flush(draft);
    if (!error && !backup.empty()) error = disk.rename(file, backup);
    if (!error) {
        error = disk.rename(draft, file);
        if (!error) return disk.flush(file.parent_path());
        if (!backup.empty()) disk.rename(backup, file);
    }
    disk.remove(draft);
    return error;
}

}  // namespace lintel
