#include "import/io/file_log.hpp"

#include <utility>
#include "core/hash.hpp"
#include "import/io/sources.hpp"
#include "platform/files.hpp"

namespace lintel {
namespace {

thread_local std::vector<FileLog*> active_logs;

std::uint64_t hash_of_names(const std::filesystem::path& folder,
                            const std::vector<std::string>& extensions) {
    Hasher hasher;
    for (const std::filesystem::path& name : names_in(folder)) {
        std::error_code ignored;
        const auto is_listed = [&](const std::string& ending) {
            return ending == "/" ? std::filesystem::is_directory(folder / name, ignored)
                                 : ending == extension_of(name);
        };
        if (!name.string().starts_with('.') && std::ranges::any_of(extensions, is_listed))
            hasher.add_text(name.string());
    }
    return hasher.digest();
}

}  // namespace

FileLog::Scope::Scope(FileLog& log) {
    active_logs.push_back(&log);
}

FileLog::Scope::~Scope() {
    active_logs.pop_back();
}

void FileLog::note_folder(const std::filesystem::path& folder,
                          std::vector<std::string> extensions) {
    if (active_logs.empty()) return;
    const Key key{folder.string(), std::move(extensions)};
    const auto has_it = [&](const FileLog* log) { return log->entries_.contains(key); };
    if (std::ranges::all_of(active_logs, has_it)) return;
    const std::uint64_t stamp = file_stamp(key.first);
    const Snapshot seen{stamp, key.second.empty() ? stamp : hash_of_names(key.first, key.second)};
    for (FileLog* log : active_logs) log->entries_.emplace(key, seen);
}

void FileLog::note_link(const SourceLocation& named_at, std::string_view reference,
                        const std::filesystem::path& target) {
    for (FileLog* log : active_logs)
        log->links_.insert(
            {named_at.file(), named_at.folder().string(), std::string(reference), target.string()});
}

std::vector<std::filesystem::path> FileLog::files() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [key, seen] : entries_) {
        std::error_code ignored;
        if (key.second.empty() && std::filesystem::is_regular_file(key.first, ignored))
            files.emplace_back(key.first);
    }
    return files;
}

bool FileLog::refresh() {
    bool has_changed = false;
    for (auto& [key, seen] : entries_) {
        const std::uint64_t stamp = file_stamp(key.first);
        if (std::exchange(seen.stamp, stamp) == stamp) continue;
        const std::uint64_t contents =
            key.second.empty() ? stamp : hash_of_names(key.first, key.second);
        has_changed = std::exchange(seen.contents, contents) != contents || has_changed;
    }
    return has_changed;
}

}  // namespace lintel
