#pragma once

#include "core/diagnostics.hpp"
#include "core/value.hpp"
#include "platform/files.hpp"
#include "schema/keys.hpp"

namespace lintel {

/// For each row of `control_table`, the keys or buttons that work it, by SDL's names. A key is
/// named for its place on a US keyboard.
using Bindings = std::array<std::vector<std::string>, control_table.size()>;

/// `device` is the keyboard or the pad.
Bindings default_bindings(std::string_view ControlInfo::*device);

/// What the player has chosen in the options.
struct Preferences {
    static constexpr int largest_scale = 16;

    int music = 70;  ///< Percent.
    int sound = 100;
    int scale = 0;  ///< 0 picks the largest that sits well on the desktop.
    bool fullscreen = false;
    std::string language;  ///< Empty for the game's own choice.
    Bindings keyboard = default_bindings(&ControlInfo::keyboard);
    Bindings pad = default_bindings(&ControlInfo::pad);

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
}

/// Makes `name` a control's only binding. If that leaves another control with none, the two swap.
void bind_control(Bindings& bindings, std::size_t control, const std::string& name);

/// Whatever is missing or makes no sense keeps its default.
Preferences read_preferences(const std::filesystem::path& file, Warnings& warnings,
                             Disk& disk = Disk::real());
/// Writes only what differs from `before`, since another instance may have changed the rest.
Result<void> write_preferences(const std::filesystem::path& file, const Preferences& before,
                               const Preferences& preferences, Disk& disk = Disk::real());

}  // namespace lintel
