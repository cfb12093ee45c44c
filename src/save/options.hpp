#pragma once

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <vector>
#include "core/diagnostics.hpp"
#include "core/value.hpp"
#include "platform/files.hpp"
#include "schema/keys.hpp"

namespace lintel {

/// The keys of the game, in the order of `Key`, and then the one that rewinds.
inline constexpr auto control_names = [] {
    std::array<std::string_view, key_names.size() + 1> names;
    std::copy(key_names.begin(), key_names.end(), names.begin());
    names.back() = "rewind";
    return names;
}();
inline constexpr std::size_t rewind_control = control_names.size() - 1;

/// For each control, the keys or buttons that work it, by SDL's names. A key is named for its place
/// on a US keyboard.
using Bindings = std::array<std::vector<std::string>, control_names.size()>;

/// What the player has chosen in the options.
struct Preferences {
    static constexpr int largest_scale = 16;

    int music = 70;  ///< Percent.
    int sound = 100;
    int scale = 0;  ///< 0 picks the largest that sits well on the desktop.
    bool fullscreen = false;
    std::string language;  ///< Empty for the game's own choice.
    Bindings keyboard{{{"Left", "A"},
                       {"Right", "D"},
                       {"Up", "W"},
                       {"Down", "S"},
                       {"X", "J"},
                       {"Z", "K", "E", "Return"},
                       {"Space"},
                       {"C", "L"},
                       {"P", "Tab"},
                       {"R"}}};
    Bindings pad{{{"dpleft"},
                  {"dpright"},
                  {"dpup"},
                  {"dpdown"},
                  {"x"},
                  {"a"},
                  {"b"},
                  {"y"},
                  {"start"},
                  {"leftshoulder"}}};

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
