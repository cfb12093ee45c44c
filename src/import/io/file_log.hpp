#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>
#include "import/io/source_location.hpp"

namespace lintel {

/// The files and folders that a load looked at, as they then were. It tells when to load again.
class FileLog {
public:
    /// While it lives, what this thread reads is noted in `log`, as well as in any outer logs.
    class Scope {
    public:
        explicit Scope(FileLog& log);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        friend class FileLog;
        FileLog& log_;
        const Scope* outer_;
    };

    /// Each does nothing outside a `Scope`. A file need not exist.
    static void note_file(const std::filesystem::path& file) { note_folder(file, {}); }
    /// Only its files with these extensions count; and with "/" among them, its folders.
    static void note_folder(const std::filesystem::path& folder,
                            std::vector<std::string> extensions);

    /// A path that one file gives, and the file that it was taken to mean.
    struct Link {
        std::string file;
        std::string folder;  ///< What the path is relative to.
        std::string reference;
        std::string target;
        auto operator<=>(const Link&) const = default;
    };
    static void note_link(const SourceLocation& named_at, std::string_view reference,
                          const std::filesystem::path& target);
    const std::set<Link>& links() const { return links_; }

    /// Looks again, and returns whether anything has changed since the last look.
    bool refresh();
    std::size_t size() const { return entries_.size(); }
    /// Those that exist, without the folders.
    std::vector<std::filesystem::path> files() const;
    /// Adds what only `other` has.
    void merge(FileLog other) { entries_.merge(other.entries_); }

private:
    /// A path, and the extensions that count in it; none for a file. Text compares far quicker
    /// than a path does.
    using Key = std::pair<std::string, std::vector<std::string>>;
    struct Snapshot {
        std::uint64_t stamp = 0;  ///< From `file_stamp`, which is cheap.
        std::uint64_t contents =
            0;  ///< Of a folder, a hash of the names that count; else the stamp.
    };

    std::map<Key, Snapshot> entries_;
    std::set<Link> links_;
};

}  // namespace lintel
