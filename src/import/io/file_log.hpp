#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace lintel {

/// The files and folders that a load looked at, as they then were. It tells when to load again.
class FileLog {
public:
    /// While it lasts, this thread's reading goes into a log, and any that was being kept before.
    class Keeping {
    public:
        explicit Keeping(FileLog& log);
        Keeping(const Keeping&) = delete;
        Keeping& operator=(const Keeping&) = delete;
        ~Keeping();
    };

    /// Each does nothing unless a log is being kept. A file need not exist.
    static void note_file(const std::filesystem::path& file);
    /// Only its files with these extensions count; and with "/" among them, its folders.
    static void note_folder(const std::filesystem::path& folder,
                            std::vector<std::string> extensions);

    /// Looks again, and returns whether anything has changed since the last look.
    bool refresh();
    std::size_t size() const { return entries_.size(); }
    /// Those that exist, without the folders.
    std::vector<std::filesystem::path> files() const;
    /// Adds what only `other` has.
    void merge(FileLog other) { entries_.merge(other.entries_); }

private:
    using Key =
        std::pair<std::filesystem::path, std::vector<std::string>>;  ///< No extensions for a file.
    struct Look {
        std::uint64_t stamp = 0;
        std::uint64_t contents = 0;
    };

    static void note(const Key& key);

    std::map<Key, Look> entries_;
};

}  // namespace lintel
