#include "apps/common/play/options_key_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "schema/keys.hpp"

namespace lintel {
tl::expected<KeyScript, std::string> KeyScript::parse(std::string_view text) {
    KeyScript script;
    for (const std::string_view hold : split(text, white_space)) {
        const std::size_t colon = hold.find(':');
        const auto names = split(hold.substr(0, colon), "+");
        const int room = most_ticks - static_cast<int>(script.length());
        const auto ticks = colon == std::string_view::npos
                               ? std::nullopt
                               : parse_int(hold.substr(colon + 1), 0, room);
        if (!ticks || names.empty()) {
            return tl::unexpected(fmt::format(
                "{} is not KEYS:TICKS; write it like right+up:30, with at most {} ticks in all",
                in_quotes(hold), most_ticks));
        }
        Keys keys;
        for (const std::string_view name : names) {
            const auto* found = std::find(key_names.begin(), key_names.end(), lower(name));
            if (found != key_names.end()) {
                keys.set(static_cast<Key>(found - key_names.begin()), true);
            } else if (lower(name) != "none") {
                return tl::unexpected(fmt::format("there is no key {}; use one of: {}, none",
                                                  in_quotes(name), fmt::join(key_names, ", ")));
            }
        }
        script.holds_.push_back({keys, script.length() + *ticks});
    }
    return script;
}

Keys KeyScript::after(std::uint32_t tick) const {
    const auto hold = std::partition_point(
        holds_.begin(), holds_.end(), [&](const Hold& earlier) { return earlier.until <= tick; });
    return hold == holds_.end() ? Keys{} : hold->keys;
}

}  // namespace lintel
