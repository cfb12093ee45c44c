#include "import/cook/traits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/map.hpp"

namespace lintel {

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
auto Traits::read(std::string_view name, Parse parse, Describe wanted) const
    -> decltype(parse("")) {
    const doc::Property* property = find(name);
    if (property == nullptr) return std::nullopt;
    const auto value = parse(property->value);
    if (!value) {
        sources_->warn(property->place, "property '{}' is {}, so its default is used; make it {}",
                       name, in_quotes(property->value), wanted());
    }
    return value;
}

std::optional<bool> Traits::flag(std::string_view name) const {
    return read(name, parse_bool, [] { return "true or false"; });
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
    return read(name, parse, [&] { return fmt::format("one of: {}", fmt::join(options, ", ")); });
}

std::optional<bool> Traits::solid() const {
    for (const auto& value : {stated_solid(), flag("solid"), flag("collides")}) {
        if (value) return value;
    }
    return std::nullopt;
}

std::optional<bool> Traits::stated_solid() const {
    Traits stated = *this;
    stated.takes_defaults_ = false;
    const auto solid = stated.flag("solid");
    return solid ? solid : stated.flag("collides");
}

int Traits::z() const {
    return number("z", lowest_z, highest_z).value_or(0);
}

}  // namespace lintel
