#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cerrno>
#include <utility>
#include "core/diagnostics.hpp"
#include "core/hash.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

fs::path resolve_links(const fs::path& path, int& links_left) {
    fs::path reached;
    for (const fs::path& step : path) {
        if (step.empty() || step == ".") continue;
        reached = step == ".." ? reached.parent_path() : reached / step;
        // A dangling link counts too, since writing through it makes its target.
        std::error_code not_a_link;
        const fs::path target = fs::read_symlink(reached, not_a_link);
        if (!not_a_link && links_left-- > 0)
            reached = resolve_links(reached.parent_path() / target, links_left);
    }
    return reached;
}

}  // namespace

std::error_code read_file(const fs::path& path, std::uintmax_t max_bytes, std::string& bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return error;
    if (size > max_bytes) return std::make_error_code(std::errc::file_too_large);
    bytes.resize(static_cast<std::size_t>(size));
    std::FILE* stream = std::fopen(path.c_str(), "rbe");
    if (stream == nullptr) return {errno, std::generic_category()};
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream));
    if (std::ferror(stream) != 0) error = {errno, std::generic_category()};
    static_cast<void>(std::fclose(stream));
    return error;
}

Result<std::string> read_file(const fs::path& path, std::uintmax_t max_bytes) {
    std::string bytes;
    const std::error_code error = read_file(path, max_bytes, bytes);
    if (!error) return bytes;
    const std::string file = path.generic_string();
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return fail(file, "there is no such file; check the path");
    if (!fs::is_regular_file(path, ignored))
        return fail(file, "this is not a file; check the path");
    if (error == std::errc::file_too_large)
        return fail(file, "the file passes the limit of {} bytes; split it", max_bytes);
    return fail(file, "the file cannot be read ({}); check its permissions", error.message());
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
    std::error_code ignored;
    const fs::file_status existing = fs::symlink_status(path_, ignored);
    if (!fs::exists(existing) || fs::is_regular_file(existing))
        temporary_ = fmt::format("{}.{}.part", path_.string(), getpid());
    stream_ = std::fopen((temporary_.empty() ? path_ : temporary_).c_str(), "wbe");
    if (stream_ == nullptr) error_ = errno;
}

AtomicFile::~AtomicFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

bool AtomicFile::write(const void* bytes, std::size_t count) {
    if (error_ == 0 && std::fwrite(bytes, 1, count, stream_) != count) error_ = errno;
    return error_ == 0;
}

Result<void> AtomicFile::status() const {
    if (error_ == 0) return {};
    return fail(path_.string(),
                "the file cannot be written ({}); check its folder and the disk's free space",
                std::generic_category().message(error_));
}

Result<void> AtomicFile::commit() {
    if (error_ == 0 && std::fclose(std::exchange(stream_, nullptr)) != 0) error_ = errno;
    if (error_ == 0 && !temporary_.empty() && std::rename(temporary_.c_str(), path_.c_str()) != 0)
        error_ = errno;
    return status();
}

Result<void> make_folders(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (!error) return {};
    return fail(folder.string(), "the folder cannot be made ({}); choose another place",
                error.message());
}

std::error_code sync_to_disk(const fs::path& path) {
    const int descriptor = open(path.empty() ? "." : path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return {errno, std::generic_category()};
    // Some file systems cannot sync a folder.
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    return {error, std::generic_category()};
}

fs::path resolve_output_path(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return path;
    int links_left = 40;  // As many as Linux follows.
    return resolve_links(fs::absolute(path, ignored), links_left);
}

std::optional<FileId> file_id(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return FileId{status.st_dev, status.st_ino};
}

std::uint64_t file_stamp(const fs::path& path) {
    const char* name = path.empty() ? "." : path.c_str();
    struct stat status {};
    if (stat(name, &status) != 0) return 0;
    std::error_code ignored;
    Hasher hasher;
    // An editor that saves by renaming may keep the size and time, but not the file's number.
    hasher.add(status.st_ino, status.st_size, status.st_mode);
    hasher.add_wide(fs::last_write_time(name, ignored).time_since_epoch().count());
    return hasher.digest();
}

}  // namespace lintel
