#pragma once

#include "core/diagnostics.hpp"
#include "core/value.hpp"
#include "platform/files.hpp"
#include "save/bindings.hpp"

namespace lintel {

/// What the player has chosen in the options.
struct Preferences {
    static constexpr int largest_scale = 16;

    int music = 70;  ///< Percent.
    int sound = 100;
    int scale = 0;  ///< 0 picks the largest that sits well on the desktop.
    bool fullscreen = false;
    std::string language;  ///< Empty for the game's own choice.
    bool rumble = true;
    /// Only what the player has changed, so that the rest follows the game's defaults.
    Bindings keyboard;
    Bindings pad;

    Bindings& chosen(DeviceKind device) { return device == &Control::pad ? pad : keyboard; }
    Bindings in_force(const Content& content, DeviceKind device) const {
        return bindings_in_force(content, device, device == &Control::pad ? pad : keyboard);
    }

    bool operator==(const Preferences&) const = default;
};

/// Calls `visit(name, member, max)` for each preference but the bindings. Scripts and options.toml
/// use that name, and a number goes from 0 to `max`.
void for_each_option(auto visit) {
    visit("music", &Preferences::music, 100);
    visit("sound", &Preferences::sound, 100);
    visit("scale", &Preferences::scale, Preferences::largest_scale);
    visit("fullscreen", &Preferences::fullscreen, 0);
    visit("language", &Preferences::language, 0);
    visit("rumble", &Preferences::rumble, 0);
}

/// Whatever is missing or makes no sense keeps its default.
Preferences read_preferences(const std::filesystem::path& file, Warnings& warnings,
                             Disk& disk = Disk::real());
/// Writes only what differs from `before`, since another instance may have changed the rest.
Result<void> write_preferences(const std::filesystem::path& file, const Preferences& before,
                               const Preferences& preferences, Disk& disk = Disk::real());

}  // namespace lintel
