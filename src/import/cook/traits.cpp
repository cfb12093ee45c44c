#include "import/cook/traits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/limits.hpp"
#include "content/map.hpp"
#include "core/spelling.hpp"

namespace lintel {
namespace {

constexpr std::array<std::string_view, 2> truth_names{"true", "false"};

/// For the first word of `value` that is not among `words`.
std::string hint_among(std::span<const std::string_view> words, std::string_view value) {
    for (const std::string_view word : split(value, " ,+|")) {
        if (std::find(words.begin(), words.end(), lower(word)) == words.end())
            return did_you_mean(word, {words.begin(), words.end()});
    }
    return {};
}

}  // namespace

const doc::Property* Traits::find(std::string_view name) const {
    // A class's default gives way to a value stated anywhere.
    for (const auto search : {&doc::Properties::find_stated, &doc::Properties::find}) {
        for (const doc::Properties* properties : chain_) {
            const doc::Property* found =
                properties != nullptr ? (properties->*search)(name) : nullptr;
            if (found != nullptr) return found;
        }
        if (!takes_defaults_) break;
    }
    return nullptr;
}

template <typename Parse, typename Describe>
auto Traits::read(std::string_view name, Parse parse, Describe wanted,
                  std::span<const std::string_view> words) const -> decltype(parse("")) {
    const doc::Property* property = find(name);
    if (property == nullptr) return std::nullopt;
    auto value = parse(property->value);
    if (!value) {
        sources_->flaw(property->place, "property '{}' is {}{}, so its default is used; make it {}",
                       name, in_quotes(property->value), hint_among(words, property->value),
                       wanted());
    }
    return value;
}

std::optional<bool> Traits::flag(std::string_view name) const {
    return read(
        name, parse_bool, [] { return "true or false"; }, truth_names);
}

std::optional<int> Traits::number(std::string_view name, int low, int high) const {
    return read(
        name, [&](std::string_view text) { return parse_int(text, low, high); },
        [&] { return fmt::format("a whole number from {} to {}", low, high); });
}

std::optional<int> Traits::index_among(std::string_view name,
                                       std::span<const std::string_view> options) const {
    const auto parse = [&](std::string_view text) -> std::optional<int> {
        const auto found = std::find(options.begin(), options.end(), lower(trim(text)));
        if (found == options.end()) return std::nullopt;
        return static_cast<int>(found - options.begin());
    };
    return read(
        name, parse, [&] { return fmt::format("one of: {}", fmt::join(options, ", ")); }, options);
}

std::optional<int> Traits::share(std::string_view name) const {
    const auto parse = [](std::string_view text) -> std::optional<int> {
        const auto number = parse_number(text);
        if (!number || *number < 0 || *number > 1) return std::nullopt;
        return doc::round_pixel(*number * 255);
    };
    return read(name, parse, [] { return "a number from 0 to 1"; });
}

std::optional<Fixed> Traits::speed(std::string_view name) const {
    const auto parse = [](std::string_view text) -> std::optional<Fixed> {
        const auto pixels = parse_number(text);
        if (!pixels || *pixels < 0 || *pixels > limits::speed) return std::nullopt;
        return Fixed{doc::round_pixel(*pixels * Fixed::one)};
    };
    return read(name, parse,
                [] { return fmt::format("pixels a tick, from 0 to {}", limits::speed); });
}

std::optional<doc::TileRef> Traits::tile(std::string_view name, const doc::TileRef& beside) const {
    const auto parse = [&](std::string_view text) -> std::optional<doc::TileRef> {
        const auto id = parse_int(text, 0, doc::last_tile_id);
        if (!id || !beside.set->has(*id)) return std::nullopt;
        return doc::TileRef{beside.set, *id, beside.flips, beside.turn};
    };
    return read(name, parse, [] { return "the ID of a tile in the same tileset"; });
}

std::optional<unsigned> Traits::set_of(std::string_view name,
                                       std::span<const std::string_view> options) const {
    const auto parse = [&](std::string_view) -> std::optional<unsigned> {
        unsigned bits = 0;
        for (const doc::Property& item : find(name)->as_list()) {
            for (const std::string_view word : split(item.value, " +|")) {
                const auto found = std::find(options.begin(), options.end(), lower(word));
                if (found == options.end()) return std::nullopt;
                bits |= (1U << (found - options.begin())) >> 1U;
            }
        }
        return bits;
    };
    return read(
        name, parse,
        [&] {
            return fmt::format("one of: {}; or several, with commas", fmt::join(options, ", "));
        },
        options);
}

Traits Traits::stated() const {
    Traits blind = *this;
    blind.takes_defaults_ = false;
    return blind;
}

std::optional<bool> Traits::solid() const {
    for (const auto& value : {stated_solid(), flag("solid"), flag("collides")}) {
        if (value) return value;
    }
    return std::nullopt;
}

std::optional<bool> Traits::stated_solid() const {
    const auto solid = stated().flag("solid");
    return solid ? solid : stated().flag("collides");
}

int Traits::z() const {
    return number("z", lowest_z, highest_z).value_or(0);
}

}  // namespace lintel
