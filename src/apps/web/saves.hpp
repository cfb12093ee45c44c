// Saves in a browser: where they are held, and their way out as a file and back in.
#pragma once

#include "core/text.hpp"
#include "game/session.hpp"
#include "save/slots.hpp"

namespace lintel {

/// A game's files, held in memory because a browser's storage cannot be waited for. The page fills
/// it at the start, and stores what has changed after each frame.
class MemoryDisk final : public Disk {
public:
    /// Takes a file as it is in storage, which is no change. Returns false if it has a newer one.
    bool mirror(const std::string& name, std::string bytes) {
        if (changed_.contains(name)) return false;
        files_[name] = std::move(bytes);
        return true;
    }
    /// The names of the files that have been written or removed since the last call.
    std::set<std::string> take_changes() { return std::exchange(changed_, {}); }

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
    void with_lock(const std::filesystem::path&, const std::function<void()>& work) override {
        work();
    }
    SyncStatus sync_status() const override {
        return changed_.empty() ? reported_ : SyncStatus{.is_pending = true};
    }

private:
    std::map<std::string, std::string> files_;
    std::set<std::string> changed_;
    SyncStatus reported_;
};

/// All the saves that this game can load, as a bundle. Empty if there are none.
inline std::string bundle_of_saves(const Session& session) {
    const SaveManager& saves = session.services().saves();
    const auto loadable = [&](const std::string& name) {
        return saves.read(session.content(), name).value_or(Slots::Found{}).bytes;
    };
    std::vector<BundledSlot> slots;
    for (const std::string& name : saves.slots()->names()) {
        if (name != slot_of(name)) continue;
        BundledSlot slot{name, loadable(name), loadable(name + std::string(earlier_ending))};
        if (slot.save.empty()) std::swap(slot.save, slot.earlier);
        if (!slot.save.empty()) slots.push_back(std::move(slot));
    }
    return slots.empty() ? "" : encode_bundle(std::move(slots));
}

/// What importing a file would do.
struct ImportPlan {
    struct Slot {
        BundledSlot files;
        SaveHeading heading;
        /// Of a different save that is there now. It is blank if that one cannot be read.
        std::optional<SaveHeading> replaced;
    };

    std::vector<Slot> slots;  ///< At least one, from the newest.
    std::string doubt;        ///< Why the saves may be another game's, if they have no id.
};

/// Empty if there is none.
inline std::string save_in(const Slots& slots, std::string_view name) {
    const auto found = slots.read(name);
    return found && *found ? (*found)->bytes : "";
}

/// Fails unless it is an intact file of that format, in a version that can be read.
inline Result<void> check_header(Format format, std::string_view bytes) {
    if (!is_intact(format, bytes))
        return fail("", "it is damaged or cut short; use another copy of it");
    if (!without_header(format, bytes))
        return fail("", "it was made by a newer version of the game; import it in that one");
    return {};
}

/// A file may have been renamed, and the menus show only some slots.
inline std::string slot_for_file(const Slots& slots, const std::string& file) {
    std::string stem = lower(file.substr(0, file.find_first_of(". (")));
    const std::vector<std::string> used = slots.names();
    const auto is_used = [&](std::string_view name) { return std::ranges::count(used, name) > 0; };
    if (std::ranges::count(menu_slots, stem) > 0 || is_used(stem)) return stem;
    const auto numbered = std::span(menu_slots).first(numbered_slot_count);
    const auto empty = std::ranges::find_if_not(numbered, is_used);
    return std::string(empty != numbered.end() ? *empty : numbered.back());
}

inline Result<std::vector<BundledSlot>> slots_in_file(const Slots& slots, std::string_view bytes,
                                                      const std::string& file) {
    const auto begins_as = [&](Format format) {
        return bytes.starts_with(fmt::format("lintel {} ", format.kind).substr(0, bytes.size()));
    };
    if (bytes.empty()) return fail("", "it is empty; use another copy of it");
    if (begins_as(save_format))
        return std::vector<BundledSlot>{{slot_for_file(slots, file), std::string(bytes)}};
    if (!begins_as(bundle_format))
        return fail("", "it is not a file of saves; choose one that ends in .saves or .save");
    return check_header(bundle_format, bytes).and_then([&] { return decode_bundle(bytes); });
}

/// Puts a save to the same tests as loading does.
inline Result<SaveHeading> validate_save(const Content& content, const std::string& bytes,
                                         std::string& doubt) {
    Result<SaveHeading> heading =
        check_header(save_format, bytes).and_then([&] { return check_save(content, bytes); });
    if (heading && has_other_title(content, *heading)) {
        doubt = fmt::format("it was made in a game called {}", in_quotes(heading->game_title));
    } else if (heading && heading->game_id.empty() && heading->game_title.empty()) {
        doubt = "it is too old to say which game it was made in";
    }
    return heading;
}

/// What a slot held becomes its earlier save.
inline Result<void> write_import(const Slots& slots, const ImportPlan& plan) {
    for (const ImportPlan::Slot& slot : plan.slots) {
        const auto& [name, save, earlier] = slot.files;
        const std::string own = save_in(slots, name);
        // Importing a file twice must not push out what the first time put aside.
        if (own == save) continue;
        Result<void> written;
        if (own.empty() && !earlier.empty()) written = slots.write(name, earlier);
        if (written) written = slots.write(name, save);
        if (!written) return written;
    }
    return {};
}

/// For a bundle, or for a single save, whose slot follows from the name of its `file`. It fails
/// unless every save is intact and of this game. The error is for a player, and names no file.
inline Result<ImportPlan> plan_import(const Content& content, const Slots& slots,
                                      std::string_view bytes, const std::string& file) {
    Result<std::vector<BundledSlot>> bundled = slots_in_file(slots, bytes, file);
    if (!bundled) return tl::unexpected(bundled.error());
    if (bundled->empty()) return fail("", "it holds no saves; choose another file");
    ImportPlan plan;
    for (BundledSlot& files : *bundled) {
        Result<SaveHeading> heading = SaveHeading{};
        if (!files.earlier.empty()) heading = validate_save(content, files.earlier, plan.doubt);
        if (heading) heading = validate_save(content, files.save, plan.doubt);
        if (!heading) return tl::unexpected(heading.error());
        std::optional<SaveHeading> replaced;
        if (const std::string own = save_in(slots, files.name); !own.empty() && own != files.save)
            replaced = decode_heading(own).value_or(SaveHeading{});
        plan.slots.push_back({std::move(files), std::move(*heading), std::move(replaced)});
    }
    std::ranges::stable_sort(plan.slots, std::greater{},
                             [](const auto& slot) { return slot.heading.time; });
    return plan;
}

}  // namespace lintel
