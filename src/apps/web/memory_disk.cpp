#include "apps/web/memory_disk.hpp"

#include <utility>
#include "save/options.hpp"
#include "save/save.hpp"
#include "save/slots.hpp"

namespace lintel {

bool MemoryDisk::mirror(const std::string& name, std::string bytes) {
    if (changed_.contains(name)) return false;
    files_[name] = std::move(bytes);
    return true;
}

std::vector<MemoryDisk::Change> MemoryDisk::take_changes() {
    std::vector<Change> changes;
    for (const std::string& name : std::exchange(changed_, {})) {
        const auto found = files_.find(name);
        changes.push_back(
            {name, found != files_.end() ? std::optional(found->second) : std::nullopt});
    }
    return changes;
}

void MemoryDisk::report(bool is_pending, std::string failure) {
    reported_ = {is_pending, std::move(failure)};
}

Disk::Keeping MemoryDisk::keeping() const {
    return changed_.empty() ? reported_ : Keeping{.is_pending = true};
}

void MemoryDisk::reconcile(const std::string& name, const std::string& expected,
                           const std::string& theirs) {
    if (name.ends_with(".save") && is_intact(save_format, theirs))
        write(name + std::string(earlier_ending), theirs);
    if (name != Slots("", *this).options_file()) return;
    Warnings unheard;
    const Preferences ours = read_preferences(name, unheard, *this);
    write(name, expected);
    const Preferences before = read_preferences(name, unheard, *this);
    write(name, theirs);
    // Writing to memory cannot fail.
    std::ignore = write_preferences(name, before, ours, *this);
}

std::error_code MemoryDisk::read(const std::filesystem::path& file, std::string& bytes) {
    const auto found = files_.find(file.filename());
    if (found == files_.end()) return std::make_error_code(std::errc::no_such_file_or_directory);
    bytes = found->second;
    return {};
}

std::error_code MemoryDisk::write(const std::filesystem::path& file, std::string_view bytes) {
    files_[file.filename()] = bytes;
    changed_.insert(file.filename());
    return {};
}

std::error_code MemoryDisk::rename(const std::filesystem::path& from,
                                   const std::filesystem::path& to) {
    std::string bytes;
    if (const std::error_code error = read(from, bytes)) return error;
    remove(from);
    return write(to, bytes);
}

void MemoryDisk::remove(const std::filesystem::path& file) {
    if (files_.erase(file.filename()) > 0) changed_.insert(file.filename());
}

std::vector<std::string> MemoryDisk::list(const std::filesystem::path&) {
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (const auto& [name, bytes] : files_) names.push_back(name);
    return names;
}

}  // namespace lintel
