#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lintel/keys.hpp"
#include "lintel/result.hpp"

namespace lintel {

inline constexpr int most_ticks = 2'000'000'000;

/// The keys of `--keys "right:30 right+up:10 none:5"`.
class KeyScript {
public:
    /// The error says what is wrong with the text.
    static tl::expected<KeyScript, std::string> parse(std::string_view text);

    std::uint32_t length() const { return holds_.empty() ? 0 : holds_.back().until; }

    /// The keys for the step that leaves `tick`. Past the end, none.
    Keys after(std::uint32_t tick) const;

private:
    struct Hold {
        Keys keys;
        std::uint32_t until = 0;
    };

    std::vector<Hold> holds_;
};

}  // namespace lintel
