#pragma once

#include "core/file_header.hpp"
#include "platform/files.hpp"
#include "save/save.hpp"

namespace lintel {

/// A game's saves. A slot is `NAME.save`, and the one before it `NAME.save.old`.
class Slots {
public:
    explicit Slots(std::filesystem::path folder, Disk& disk = Disk::real())
        : folder_(std::move(folder)), disk_(&disk) {}

    const std::filesystem::path& folder() const { return folder_; }
    Disk& disk() const { return *disk_; }
    std::filesystem::path file_of(std::string_view slot) const;
    std::filesystem::path options_file() const { return folder_ / "options.toml"; }

    /// Atomic: on failure the slot loads as it did. The old file becomes the backup, unless
    /// `is_expendable` returns true for its bytes.
    Result<void> write(std::string_view slot, std::string_view bytes,
                       const std::function<bool(std::string_view)>& is_expendable = {}) const;

    struct Found {
        std::string bytes;
        std::optional<Diagnostic> problem;  ///< If it is not the slot's latest.
    };
    /// The latest that is intact; or for `NAME.old`, the one before. Unset if there never was one.
    Result<std::optional<Found>> read(std::string_view slot) const;
    /// Of all that have a file, with each `NAME.old`.
    std::vector<std::string> names() const;

private:
    Result<std::optional<Found>> read_unlocked(std::string_view slot) const;

    std::filesystem::path folder_;
    Disk* disk_;
};

/// After a slot's name, it names the save before the latest.
inline constexpr std::string_view earlier_ending = ".old";

/// `name` less any `earlier_ending`.
std::string_view slot_of(std::string_view name);

/// Up to 32 small letters, digits, hyphens and underscores.
bool is_slot_name(std::string_view name);

/// A game's slots in the platform's place for user data. Saves that the game made under an earlier
/// name are copied there first.
Result<Slots> open_user_slots(const Content& content, Disk& disk, Warnings& warnings);

/// What a game's folder of saves may have been named after: its title, before it had an id; or with
/// no title, its first map in another format.
std::vector<std::string> former_save_names(const Content& content);
/// Copies the options, and the slots that `to` lacks, unless they name a game of their own.
Result<void> migrate_saves(const Slots& from, const Slots& to, const Content& content);

/// Safe on any file system. A title in another script keeps its letters.
std::string file_name_for(std::string_view game);

// Whose a save is. The errors name no file.

/// Fails for a save of another game.
Result<SaveHeading> own_heading(const Content& content, std::string_view bytes);
/// Also fails unless the whole save can be loaded.
Result<SaveHeading> check_save(const Content& content, std::string_view bytes);
/// A game with no id is known only by its title, which may have changed.
bool has_other_title(const Content& content, const SaveHeading& heading);

// All of a player's saves as one file, to keep or to carry to another browser.

inline constexpr Format bundle_format{"bundle", 1};

struct BundledSlot {
    std::string name;
    std::string save;     ///< The whole file.
    std::string earlier;  ///< The save before it, or empty.

    bool operator==(const BundledSlot&) const = default;
};

std::string encode_bundle(std::vector<BundledSlot> slots);
/// Each slot has a valid name of its own. The saves are not looked into. The error names no file.
Result<std::vector<BundledSlot>> decode_bundle(std::string_view bytes);

}  // namespace lintel
