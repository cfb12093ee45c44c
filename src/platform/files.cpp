#include "platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>
#include "core/diagnostics.hpp"
#include "platform/process.hpp"
#include "platform/streams.hpp"
#include "platform/system.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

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

tl::unexpected<Diagnostic> unreadable(const fs::path& path, std::uintmax_t max_bytes,
                                      std::error_code error) {
    const std::string file = path.generic_string();
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return fail(file, "there is no such file; check the path");
    if (!fs::is_regular_file(path, ignored))
        return fail(file, "this is not a file; check the path");
    if (error == std::errc::file_too_large)
        return fail(file, "the file passes the limit of {} bytes; split it", max_bytes);
    return fail(file, "the file cannot be read ({}); check its permissions", error.message());
}

}  // namespace

std::error_code read_start(const fs::path& path, std::size_t count, std::string& bytes) {
    bytes.resize(count);
    std::FILE* stream = open_stream(path, Access::read);
    if (stream == nullptr) return last_error();
    bytes.resize(std::fread(bytes.data(), 1, count, stream));
    const int error = std::ferror(stream) != 0 ? errno : 0;
    static_cast<void>(std::fclose(stream));
    return {error, std::generic_category()};
}

std::error_code read_file(const fs::path& path, std::uintmax_t max_bytes, std::string& bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return error;
    if (size > max_bytes) return std::make_error_code(std::errc::file_too_large);
    return read_start(path, static_cast<std::size_t>(size), bytes);
}

Result<std::string> read_file(const fs::path& path, std::uintmax_t max_bytes) {
    std::string bytes;
    if (const std::error_code error = read_file(path, max_bytes, bytes))
        return unreadable(path, max_bytes, error);
    return bytes;
}

std::error_code open_stored(const fs::path& path, std::uintmax_t max_bytes, StoredBytes& stored) {
    constexpr std::size_t small = 1U << 16U;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return error;
    if (size > max_bytes) return std::make_error_code(std::errc::file_too_large);
    std::string start;
    error = read_start(path, size <= small ? size : 1, start);
    stored = size <= small ? StoredBytes(std::move(start)) : StoredBytes::in_file(path, size);
    return error;
}

Result<StoredBytes> open_stored(const fs::path& path, std::uintmax_t max_bytes) {
    StoredBytes stored;
    if (const std::error_code error = open_stored(path, max_bytes, stored))
        return unreadable(path, max_bytes, error);
    return stored;
}

bool can_replace(const fs::path& path) {
    std::error_code ignored;
    if (is_windows && is_device_name(path.filename().string())) return false;
    const fs::file_status existing = fs::status(path, ignored);
    return !is_link(path) && (!fs::exists(existing) || fs::is_regular_file(existing));
}

std::string_view advice_on(std::error_code error) {
    return is_windows && error == std::errc::permission_denied
               ? "close any program that has it open, and check that it is not read-only"
               : "check its folder and the disk's free space";
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
    if (can_replace(path_)) temporary_ = with_ending(path_, fmt::format(".{}.part", process_id()));
    stream_ = open_stream(temporary_.empty() ? path_ : temporary_, Access::write);
    if (stream_ == nullptr) error_ = last_error();
}

AtomicFile::~AtomicFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

bool AtomicFile::write(const void* bytes, std::size_t count) {
    if (!error_ && std::fwrite(bytes, 1, count, stream_) != count) error_ = last_error();
    return !error_;
}

Result<void> AtomicFile::status() const {
    if (!error_) return {};
    return fail(path_.generic_string(), "the file cannot be written ({}); {}", error_.message(),
                advice_on(error_));
}

Result<void> AtomicFile::commit() {
    if (!error_ && std::fclose(std::exchange(stream_, nullptr)) != 0) error_ = last_error();
    if (!error_ && !temporary_.empty()) error_ = Disk::real().rename(temporary_, path_);
    return status();
}

Result<void> write_file(const fs::path& path, std::string_view bytes) {
    if (const std::error_code error = Disk::real().make_folder(path.parent_path()))
        return fail(path.parent_path().generic_string(),
                    "the folder cannot be made ({}); choose another place", error.message());
    AtomicFile file(path);
    file.write(bytes.data(), bytes.size());
    return file.commit();
}

Disk& Disk::real() {
    static Disk disk;
    return disk;
}

std::error_code Disk::read(const fs::path& file, std::string& bytes) {
    constexpr std::uintmax_t max_bytes = 1 << 28;
    return read_file(file, max_bytes, bytes);
}

std::error_code Disk::make_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    return error;
}

std::error_code Disk::write(const fs::path& file, std::string_view bytes) {
    std::FILE* stream = open_stream(file, Access::write);
    if (stream == nullptr) return last_error();
    int error = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() ? 0 : errno;
    if (std::fclose(stream) != 0 && error == 0) error = errno;
    return {error, std::generic_category()};
}

std::vector<std::string> Disk::list(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error))
        names.push_back(at->path().filename().string());
    std::ranges::sort(names);
    return names;
}

fs::path draft_of(const fs::path& file) {
    return with_ending(file, file.extension() == ".save" ? ".new" : ".lintel-draft");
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

fs::path resolve_output_path(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return path;
    int links_left = 40;  // As many as Linux follows.
    return resolve_links(fs::absolute(path, ignored), links_left);
}

std::optional<fs::path> find_folder_with(std::string_view name, const fs::path& path) {
    std::error_code ignored;
    auto folder = fs::absolute(path / ".", ignored).lexically_normal().parent_path();
    for (; folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / name, ignored)) return folder;
    }
    return std::nullopt;
}

}  // namespace lintel
