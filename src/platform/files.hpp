#pragma once

#include <compare>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include "lintel/result.hpp"

namespace lintel {

/// Reads a whole regular file. Pipes and devices are refused, since they may never end.
Result<std::string> read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// The same, for a caller that words the error itself.
std::error_code read_file(const std::filesystem::path& path, std::uintmax_t max_bytes,
                          std::string& bytes);

/// A file that appears whole or not at all: until `commit`, any earlier one is left as it was.
/// A pipe, device or link is written in place, since renaming would replace it.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// After a failure, further writes do nothing and `status` reports the first.
    bool write(const void* bytes, std::size_t count);
    Result<void> status() const;
    Result<void> commit();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::filesystem::path temporary_;  ///< Empty when writing in place.
    std::FILE* stream_ = nullptr;
    int error_ = 0;
};

/// Makes the folder and any that are missing above it.
Result<void> make_folders(const std::filesystem::path& folder);

/// Writes a whole file atomically, and makes its folder if need be.
inline Result<void> write_file(const std::filesystem::path& path, std::string_view bytes) {
    return make_folders(path.parent_path()).and_then([&] {
        AtomicFile file(path);
        file.write(bytes.data(), bytes.size());
        return file.commit();
    });
}

/// Waits until a file, or the names in a folder, would survive a power cut.
std::error_code sync_to_disk(const std::filesystem::path& path);

/// What writing to `path` would reach, once its folders had been made. Ask this, and not `path`,
/// whether something is there: `missing/../file` does not exist until `missing` does.
std::filesystem::path resolve_output_path(const std::filesystem::path& path);

/// Equal for all paths to one file. Unlike `std::filesystem::equivalent`, it works for pipes.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t number = 0;
    auto operator<=>(const FileId&) const = default;
};

std::optional<FileId> file_id(const std::filesystem::path& path);

/// Changes whenever the file or folder does; 0 if there is none. An empty path is the current
/// folder.
std::uint64_t file_stamp(const std::filesystem::path& path);

}  // namespace lintel
