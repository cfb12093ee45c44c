#include "apps/common/play/key_script.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include <cmath>
#include "schema/limits.hpp"

namespace lintel {
namespace {

/// "X,Y", with each from `low` to `high`, and then multiplied by `factor`.
std::optional<Point> pair_in(std::string_view text, int low, int high, int factor) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::optional<double> x = parse_number(text.substr(0, comma));
    const std::optional<double> y = parse_number(text.substr(comma + 1));
    if (!x || !y || std::min(*x, *y) < low || std::max(*x, *y) > high) return std::nullopt;
    return Point{static_cast<int>(std::lround(*x * factor)),
                 static_cast<int>(std::lround(*y * factor))};
}

/// With a byte for each `%XX`, as in a web address.
std::optional<std::string> percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '%') {
            const char* digits = text.data() + at + 1;
            if (at + 2 >= text.size() ||
                std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2)
                return std::nullopt;
            at += 2;
        }
        bytes += static_cast<char>(byte);
    }
    return find_invalid_utf8(bytes) == std::string::npos ? std::optional(bytes) : std::nullopt;
}

}  // namespace

tl::expected<KeyScript, std::string> KeyScript::parse(std::string_view text) {
    KeyScript script;
    for (const std::string_view hold : split(text, white_space)) {
        if (std::string error = script.add_hold(hold); !error.empty())
            return tl::unexpected(std::move(error));
    }
    return script;
}

std::string KeyScript::add_hold(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const auto parts = split(text.substr(0, colon), "+");
    const int room = max_ticks - static_cast<int>(length());
    const auto ticks =
        colon == std::string_view::npos ? std::nullopt : parse_int(text.substr(colon + 1), 0, room);
    if (!ticks || parts.empty())
        return fmt::format(
            "{} is not KEYS:TICKS; write it like right+up:30, with at most {} ticks in all",
            in_quotes(text), max_ticks);
    Hold hold{.until = length() + *ticks};
    std::string typed;
    for (const std::string_view part : parts) {
        if (std::string error = add_part(part, hold, typed); !error.empty()) return error;
    }
    // Text is typed once, in as few of the ticks as it takes.
    for (std::string_view rest = typed; !rest.empty();) {
        if (length() == hold.until)
            return fmt::format("{} has too few ticks for its text; allow one for each {} bytes",
                               in_quotes(text), TypedText::capacity);
        holds_.push_back({hold.input, length() + 1, hold.own_keys});
        rest = holds_.back().input.text.append(rest);
    }
    holds_.push_back(std::move(hold));
    return {};
}

std::string KeyScript::add_part(std::string_view part, Hold& hold, std::string& typed) {
    const std::size_t equals = part.find('=');
    const std::string name = lower(part.substr(0, equals));
    if (equals == std::string_view::npos) {
        if (const auto key = key_table.find(name)) {
            hold.input.keys.set(*key, true);
        } else if (name != "none") {
            hold.own_keys.push_back(name);
        }
        return {};
    }
    const std::string_view value = part.substr(equals + 1);
    const auto complain = [&](std::string_view remedy) {
        return fmt::format("{} makes no sense; {}", in_quotes(part), remedy);
    };
    if (name == "pointer") {
        hold.input.pointer = pair_in(value, 0, longest_view_side, 1);
        return hold.input.pointer ? "" : complain("give a pixel of the view, like pointer=120,64");
    }
    if (name == "stick") {
        const std::optional<Point> lean = pair_in(value, -1, 1, Stick::full);
        if (lean) hold.input.stick = {lean->x, lean->y};
        return lean ? "" : complain("give two numbers from -1 to 1, like stick=0.5,-1");
    }
    if (name != "text") return complain("only pointer, stick and text take a value");
    const std::optional<std::string> text = percent_decoded(value);
    typed += text.value_or("");
    return text ? "" : complain("give UTF-8, with %20 for a space, %2B for + and %25 for %");
}

tl::expected<void, std::string> KeyScript::fit_to(const GameControls& controls) {
    for (Hold& hold : holds_) {
        for (const std::string& name : hold.own_keys) {
            const std::optional<Key> key = controls.key_called(name);
            if (!key) return tl::unexpected(controls.unknown_key(name));
            hold.input.keys.set(*key, true);
        }
    }
    return {};
}

PlayerInput KeyScript::input_after(std::uint32_t tick) const {
    const auto hold = std::ranges::upper_bound(holds_, tick, {}, &Hold::until);
    return hold == holds_.end() ? PlayerInput{} : hold->input;
}

}  // namespace lintel
