#pragma once

#include "content/controls.hpp"
#include "core/diagnostics.hpp"
#include "lintel/input.hpp"

namespace lintel {

inline constexpr int max_ticks = 2'000'000'000;

/// The input of `--keys "right:30 right+up:10 pointer=120,64+click:1 none:5"`.
class KeyScript {
public:
    /// The error says what is wrong with the text. Only the built-in keys work until `fit_to`.
    static tl::expected<KeyScript, std::string> parse(std::string_view text);

    /// Looks up the game's own keys, and fails on a name that it lacks.
    tl::expected<void, std::string> fit_to(const GameControls& controls);

    std::uint32_t length() const { return holds_.empty() ? 0 : holds_.back().until; }

    /// For the step that leaves `tick`. Past the end, nothing is held.
    PlayerInput input_after(std::uint32_t tick) const;
    Keys after(std::uint32_t tick) const { return input_after(tick).keys; }

private:
    struct Hold {
        PlayerInput input;
        std::uint32_t until = 0;
        std::vector<std::string> own_keys;
    };

    /// Each returns what is wrong, or nothing.
    std::string add_hold(std::string_view text);
    static std::string add_part(std::string_view part, Hold& hold, std::string& typed);

    std::vector<Hold> holds_;
};

}  // namespace lintel
