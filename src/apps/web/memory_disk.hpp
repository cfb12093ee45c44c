#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>
#include "save/options.hpp"
#include "save/save.hpp"
#include "save/slots.hpp"

namespace lintel {

/// A game's files, held in memory because a browser's storage cannot be waited for. The page fills
/// it at the start, and stores what has changed after each frame.
class MemoryDisk final : public Disk {
public:
    struct Change {
        std::string name;
        std::optional<std::string> bytes;  ///< Unset if the file has gone.
    };

    /// Takes a file as it is in storage, which is no change. Returns false if it has a newer one.
    bool mirror(const std::string& name, std::string bytes) {
        if (changed_.contains(name)) return false;
        files_[name] = std::move(bytes);
        return true;
    }
    std::vector<Change> take_changes() {
        std::vector<Change> changes;
        for (const std::string& name : std::exchange(changed_, {})) {
            const auto found = files_.find(name);
            changes.push_back(
                {name, found != files_.end() ? std::optional(found->second) : std::nullopt});
        }
        return changes;
    }

    /// How storing the changes that have been taken is going.
    void report(bool is_pending, std::string failure) {
        reported_ = {is_pending, std::move(failure)};
    }

    /// For a file that was stored over another tab's `theirs`, in the belief that storage held
    /// `expected`. It makes the changes that the engine would have made, had it known.
    void reconcile(const std::string& name, const std::string& expected,
                   const std::string& theirs) {
        if (name.ends_with(".save") && is_intact(save_format, theirs))
            write(name + std::string(earlier_ending), theirs);
        if (name != Slots("", *this).options_file()) return;
        Warnings ignored;
        const Preferences ours = read_preferences(name, ignored, *this);
        write(name, expected);
        const Preferences before = read_preferences(name, ignored, *this);
        write(name, theirs);
        // Writing to memory cannot fail.
        std::ignore = write_preferences(name, before, ours, *this);
    }

    // There is one folder, so a file is known by the last part of its path.
    std::error_code read(const std::filesystem::path& file, std::string& bytes) override {
        const auto found = files_.find(file.filename());
        if (found == files_.end())
            return std::make_error_code(std::errc::no_such_file_or_directory);
        bytes = found->second;
        return {};
    }
    std::error_code make_folder(const std::filesystem::path&) override { return {}; }
    std::error_code write(const std::filesystem::path& file, std::string_view bytes) override {
        files_[file.filename()] = bytes;
        changed_.insert(file.filename());
        return {};
    }
    std::error_code flush(const std::filesystem::path&) override { return {}; }
    std::error_code rename(const std::filesystem::path& from,
                           const std::filesystem::path& to) override {
        std::string bytes;
        if (const std::error_code error = read(from, bytes)) return error;
        remove(from);
        return write(to, bytes);
    }
    void remove(const std::filesystem::path& file) override {
        if (files_.erase(file.filename()) > 0) changed_.insert(file.filename());
    }
    std::vector<std::string> list(const std::filesystem::path&) override {
        std::vector<std::string> names;
        names.reserve(files_.size());
        for (const auto& [name, bytes] : files_) names.push_back(name);
        return names;
    }

    /// A page cannot wait for another tab, so a clash is mended afterwards, by `reconcile`.
    void alone_in(const std::filesystem::path&, const std::function<void()>& work) override {
        work();
    }
    Keeping keeping() const override {
        return changed_.empty() ? reported_ : Keeping{.is_pending = true};
    }

private:
    std::map<std::string, std::string> files_;
    std::set<std::string> changed_;
    Keeping reported_;
};

}  // namespace lintel
