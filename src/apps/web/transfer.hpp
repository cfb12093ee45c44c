#pragma once

#include "game/session.hpp"
#include "save/bundle.hpp"

// Saves on their way out of a browser as a file, and back in.
namespace lintel {

/// Of all that this game can load. Empty if there are none.
std::string bundle_of_saves(const Session& session);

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
    bool loses_play = false;  ///< The game in hand has progress that no save holds.
};

/// For a bundle, or for a single save, whose slot follows from the name of its `file`. It fails
/// unless every save is intact and of this game. The error is for a player, and names no file.
Result<ImportPlan> plan_of_import(const Session& session, std::string_view bytes,
                                  const std::string& file);

/// What a slot held becomes its earlier save.
Result<void> write_import(const Slots& slots, const ImportPlan& plan);

}  // namespace lintel
