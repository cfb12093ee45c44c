#pragma once

#include <compare>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>
#include <system_error>
#include <vector>
#include "lintel/result.hpp"
#include "platform/stored_bytes.hpp"

namespace lintel {

/// Reads a whole regular file. Pipes and devices are refused, since they may never end.
Result<std::string> read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// The same, for a caller that words the error itself.
std::error_code read_file(const std::filesystem::path& path, std::uintmax_t max_bytes,
                          std::string& bytes);

/// A regular file that can be read, which stays on the disk unless it is small.
std::error_code open_stored(const std::filesystem::path& path, std::uintmax_t max_bytes,
                            StoredBytes& stored);
Result<StoredBytes> open_stored(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// Reads up to `count` bytes from the start of a file.
std::error_code read_start(const std::filesystem::path& path, std::size_t count,
                           std::string& bytes);

/// Whether it is a symbolic link, or on Windows a junction, which `std::filesystem` does not see.
bool is_link(const std::filesystem::path& path);

/// False for a pipe, device or link, which is written in place since renaming would replace it.
bool can_replace(const std::filesystem::path& path);

/// What to do about a file that could not be written.
std::string_view advice_on(std::error_code error);

/// A file that appears whole or not at all: until `commit`, any earlier one is left as it was. It
/// does not wait for the disk; `replace_file` does, for what a player cannot make again.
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
    std::error_code error_;
};

/// Writes a whole `AtomicFile`, and makes its folder if need be.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

/// The file operations behind saves, options and recordings. The web player has its own, and a test
/// can make each one fail.
class Disk {
public:
    virtual ~Disk() = default;

    virtual std::error_code read(const std::filesystem::path& file, std::string& bytes);
    virtual std::error_code make_folder(const std::filesystem::path& folder);
    virtual std::error_code write(const std::filesystem::path& file, std::string_view bytes);
    /// Waits until a file, or the names in a folder, would outlast a power cut.
    virtual std::error_code flush(const std::filesystem::path& path);
    virtual std::error_code rename(const std::filesystem::path& from,
                                   const std::filesystem::path& to);
    virtual void remove(const std::filesystem::path& file);

    /// The names of the files in a folder, sorted.
    virtual std::vector<std::string> list(const std::filesystem::path& folder);
    /// Runs `work` while no other instance of the game holds the lock of the folder.
    virtual void with_lock(const std::filesystem::path& folder, const std::function<void()>& work);

    /// Whether all that has been written will outlast the program. A browser learns that later.
    struct SyncStatus {
        bool is_pending = false;
        std::string failure;
    };
    virtual SyncStatus sync_status() const { return {}; }

    static Disk& real();
};

/// Writes beside `file`, flushes and renames, so that it is always whole. With a `backup`, the old
/// file becomes that.
std::error_code replace_file(Disk& disk, const std::filesystem::path& file, std::string_view bytes,
                             const std::filesystem::path& backup = {});

/// The file beside it whose name goes on with `ending`.
inline std::filesystem::path with_ending(std::filesystem::path file, std::string_view ending) {
    return file += ending;
}

/// The temporary file that `replace_file` writes. Its name is one that no author would use.
std::filesystem::path draft_of(const std::filesystem::path& file);

/// What writing to `path` would reach, once its folders had been made. Ask this, and not `path`,
/// whether something is there: `missing/../file` does not exist until `missing` does.
std::filesystem::path resolve_output_path(const std::filesystem::path& path);

/// The nearest folder that is `path` or lies above it, and has an entry called `name`.
std::optional<std::filesystem::path> find_folder_with(std::string_view name,
                                                      const std::filesystem::path& path);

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
