#include "import/io/file_log.hpp"

#include <utility>
#include "core/hash.hpp"
#include "import/io/sources.hpp"
#include "platform/files.hpp"

namespace lintel {
namespace {

thread_local const FileLog::Scope* innermost = nullptr;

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

FileLog::Scope::Scope(FileLog& log) : log_(log), outer_(std::exchange(innermost, this)) {}

FileLog::Scope::~Scope() {
    innermost = outer_;
}

void FileLog::note_folder(const std::filesystem::path& folder,
                          std::vector<std::string> extensions) {
    if (innermost == nullptr) return;
    const Key key{folder.generic_string(), std::move(extensions)};
    std::optional<Snapshot> seen;
    for (const Scope* scope = innermost; scope != nullptr; scope = scope->outer_) {
        if (scope->log_.entries_.contains(key)) continue;
        if (!seen) {
            const std::uint64_t stamp = file_stamp(key.first);
            seen = {stamp, key.second.empty() ? stamp : hash_of_names(key.first, key.second)};
        }
        scope->log_.entries_.emplace(key, *seen);
    }
}

void FileLog::note_link(const SourceLocation& named_at, std::string_view reference,
                        const std::filesystem::path& target) {
    for (const Scope* scope = innermost; scope != nullptr; scope = scope->outer_)
        scope->log_.links_.insert({named_at.file(), named_at.folder().generic_string(),
                                   std::string(reference), target.generic_string()});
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
