// The types of value that settings and properties have, and how they are read from text.
#pragma once

#include <concepts>
#include <limits>
#include <span>
#include "core/direction.hpp"
#include "core/scale.hpp"
#include "core/text.hpp"
#include "schema/ids.hpp"
#include "schema/limits.hpp"

namespace lintel {

struct ValueType {
    enum Form : std::uint8_t {
        text,
        flag,
        integer,
        number,
        size,
        list,
        choice,
        choices,
        object,
        colour
    };

    Form form = text;
    /// The range of each number in the value. For the form `number`, it is in 256ths.
    int min = 0;
    int max = 0;
    std::string_view noun = {};  ///< What an error message calls a number or a list.
    std::span<const std::string_view> names = {};  ///< Of the choices, in the order of their enum.
    std::size_t reserved = 0;  ///< How many names, at the end, only the engine may use.
    bool is_length = false;    ///< Or a speed: `rules.scale` multiplies its default.

    constexpr std::span<const std::string_view> offered() const {
        return names.first(names.size() - reserved);
    }
};

namespace types {

constexpr ValueType integer(int min, int max = std::numeric_limits<int>::max()) {
    return {ValueType::integer, min, max};
}
constexpr ValueType number(std::string_view noun, double min, int max) {
    return {ValueType::number, static_cast<int>(min * Fixed::one), max * Fixed::one, noun};
}
constexpr ValueType length(ValueType type) {
    type.is_length = true;
    return type;
}
constexpr ValueType speed(double min = 0, int max = limits::speed) {
    return length(number("pixels a tick", min, max));
}
constexpr ValueType ticks(int min = 0) {
    return integer(min, limits::ticks);
}
constexpr ValueType health(int min = 0) {
    return integer(min, limits::health);
}
constexpr ValueType size(int max) {
    return length({ValueType::size, 1, max});
}
constexpr ValueType list(std::string_view noun, int min, int max) {
    return {ValueType::list, min, max, noun};
}
constexpr ValueType one_of(std::span<const std::string_view> names, std::size_t reserved = 0) {
    return {.form = ValueType::choice, .names = names, .reserved = reserved};
}
/// The type lasts only as long as `names`: until the end of the statement.
constexpr ValueType one_of(std::initializer_list<std::string_view> names) {
    return one_of(std::span(names.begin(), names.size()));
}

constexpr ValueType some_of(std::span<const std::string_view> names) {
    return {.form = ValueType::choices, .names = names};
}

inline constexpr ValueType text{ValueType::text};
inline constexpr ValueType flag{ValueType::flag};
inline constexpr ValueType object{ValueType::object};
/// Red in the lowest byte, and no alpha.
inline constexpr ValueType colour{ValueType::colour, 0, 0xffffff, "a colour such as #ffa040"};
inline constexpr ValueType factor = number("a factor", 0, limits::factor);
inline constexpr ValueType floor = integer(lowest_z, highest_z);
inline constexpr ValueType facing = one_of(facing_names);

}  // namespace types

/// A row of a table of settings. Its default is the initial value of its field.
struct Setting {
    /// A `baked` setting shapes the cooked maps, so `--set` cannot change it in a pack.
    enum Effect : std::uint8_t { live, baked };

    std::string_view name;
    ValueType type;
    std::string_view description;
    Effect effect = live;
    std::string_view shown_default = {};  ///< For the manual, where the field does not tell it.
};

/// The ticks for which a blow makes its victim invincible, and knocks it back.
struct HitReaction {
    int invincible = 0;
    int knockback = 0;
};

/// Stands for the field of a setting that names a file or an asset. The importer keeps its text.
struct Reference {};
struct Loot;

template <typename T, typename... Types>
concept AnyOf = (std::same_as<T, Types> || ...);
template <typename T>
concept IntPair = AnyOf<T, Point, Size, HitReaction>;
/// What only the importer can work out from text, since it must look up a name.
template <typename T>
concept AssetRef = AnyOf<T, Reference, SpriteId, ItemId, MessageId, std::vector<Loot>>;

/// Such as "true or false", for an error that ends "make it ...".
std::string expected_value(const ValueType& type);

// Each returns false, and leaves `value` as it is, if `text` is no value of `type`.

bool parse_value(std::string_view text, const ValueType& type, bool& value);
/// A whole number, or the position of a choice.
bool parse_value(std::string_view text, const ValueType& type, int& value);
bool parse_value(std::string_view text, const ValueType& type, Fixed& value);
bool parse_value(std::string_view text, const ValueType& type, std::string& value);
bool parse_value(std::string_view text, const ValueType& type, std::vector<int>& value);

template <typename T>
bool parse_value(std::string_view text, const ValueType& type, T& value) {
    if constexpr (std::same_as<T, Size>) {
        const std::optional<Size> size = parse_size(text, type.max);
        if (!size) return false;
        value = *size;
    } else if constexpr (AnyOf<T, Point, HitReaction, std::array<int, 3>>) {
        std::vector<int> numbers;
        if (!parse_value(text, type, numbers) || numbers.size() != (IntPair<T> ? 2 : 3))
            return false;
        value = {numbers[0], numbers[1]};
        if constexpr (!IntPair<T>) value[2] = numbers[2];
    } else if constexpr (!AssetRef<T>) {
        static_assert(std::is_enum_v<T>);
        int index = 0;
        if (!parse_value(text, type, index)) return false;
        value = static_cast<T>(index);
    }
    return true;
}

template <typename T>
bool parse_value(std::string_view text, const ValueType& type, std::optional<T>& value) {
    T parsed{};
    if (!parse_value(text, type, parsed)) return false;
    value = parsed;
    return true;
}

}  // namespace lintel
