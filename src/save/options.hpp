#pragma once

#include "core/diagnostics.hpp"
#include "core/value.hpp"
#include "platform/files.hpp"
#include "save/bindings.hpp"
#include "sim/device_state.hpp"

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
    int text_size = TextOptions().size;
    int text_speed = TextOptions().speed;
    int game_speed = 100;  ///< Percent.
    bool shake = true;
    bool flashing = true;
    /// The controls that one press holds down and the next lets go, by name, between spaces.
    std::string toggles;
    /// Only what the player has changed, so that the rest follows the game's defaults.
    Bindings keyboard;
    Bindings pad;

    Bindings& chosen(DeviceKind device) { return device == &Control::pad ? pad : keyboard; }
    Bindings in_force(const Content& content, DeviceKind device) const {
        return bindings_in_force(content, device, device == &Control::pad ? pad : keyboard);
    }

    bool operator==(const Preferences&) const = default;
};

/// Of an option that is a number.
struct OptionRange {
    int least = 0;
    int most = 0;
};

/// Calls `visit(name, member, range)` for each preference but the bindings. Scripts and
/// options.toml use that name.
void for_each_option(auto visit) {
    constexpr OptionRange none;
    visit("music", &Preferences::music, OptionRange{0, 100});
    visit("sound", &Preferences::sound, OptionRange{0, 100});
    visit("scale", &Preferences::scale, OptionRange{0, Preferences::largest_scale});
    visit("fullscreen", &Preferences::fullscreen, none);
    visit("language", &Preferences::language, none);
    visit("rumble", &Preferences::rumble, none);
    visit("text_size", &Preferences::text_size, OptionRange{100, TextOptions::largest});
    visit("text_speed", &Preferences::text_speed, OptionRange{0, TextOptions::fastest});
    visit("game_speed", &Preferences::game_speed, OptionRange{25, 100});
    visit("shake", &Preferences::shake, none);
    visit("flashing", &Preferences::flashing, none);
    visit("toggles", &Preferences::toggles, none);
}

/// Whatever is missing or makes no sense keeps its default.
Preferences read_preferences(const std::filesystem::path& file, Warnings& warnings,
                             Disk& disk = Disk::real());
/// Writes only what differs from `before`, since another instance may have changed the rest.
Result<void> write_preferences(const std::filesystem::path& file, const Preferences& before,
                               const Preferences& preferences, Disk& disk = Disk::real());

}  // namespace lintel
