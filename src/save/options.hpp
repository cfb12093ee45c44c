#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>
#include "core/diagnostics.hpp"
#include "core/value.hpp"
#include "platform/disk.hpp"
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

/// A preference other than the bindings, by its name in scripts and in options.toml.
struct Option {
    std::string_view name;
    std::variant<int Preferences::*, bool Preferences::*, std::string Preferences::*> member;
    int max = 0;  ///< Of a number. The least is 0.

    Value value_in(const Preferences& preferences) const;
};

inline constexpr auto stored_options = std::to_array<Option>({
    {"music", &Preferences::music, 100},
    {"sound", &Preferences::sound, 100},
    {"scale", &Preferences::scale, Preferences::largest_scale},
    {"fullscreen", &Preferences::fullscreen},
    {"language", &Preferences::language},
});

/// Null if there is none.
const Option* find_option(std::string_view name);

/// Makes `name` the one way to work a control. Another that it leaves with none takes over the old.
void bind_control(Bindings& bindings, std::size_t control, const std::string& name);

/// Whatever is missing or makes no sense keeps its default.
Preferences read_preferences(const std::filesystem::path& file, Warnings& warnings,
                             Disk& disk = Disk::real());
/// Writes only what differs from `before`, since another instance may have changed the rest.
Result<void> write_preferences(const std::filesystem::path& file, const Preferences& before,
                               const Preferences& preferences, Disk& disk = Disk::real());

}  // namespace lintel
