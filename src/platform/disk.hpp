#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <system_error>
#include <vector>

namespace lintel {

/// The steps by which files are kept, each of which a test can make fail.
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
    /// Runs `work` while no other instance of the game is at work in the folder.
    virtual void alone_in(const std::filesystem::path& folder, const std::function<void()>& work);

    /// Whether all that has been written will outlast the program. A browser learns that later.
    struct Keeping {
        bool is_pending = false;
        std::string failure;
    };
    virtual Keeping keeping() const { return {}; }

    static Disk& real();
};

std::error_code read_whole_file(const std::filesystem::path& file, std::uintmax_t largest,
                                std::string& bytes);

/// Writes beside `file`, flushes and renames, so that it is always whole. With a `backup`, the old
/// file becomes that.
std::error_code replace_file(Disk& disk, const std::filesystem::path& file, std::string_view bytes,
                             const std::filesystem::path& backup = {});

/// Where it is written first. Among a maker's files, that has a name that he would not use.
std::filesystem::path draft_of(const std::filesystem::path& file);

}  // namespace lintel
