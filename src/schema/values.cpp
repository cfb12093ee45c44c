#include "schema/values.hpp"

#include <fmt/format.h>
#include <cmath>

namespace lintel {

std::string expected_value(const ValueType& type) {
    switch (type.form) {
        case ValueType::flag: return "true or false";
        case ValueType::integer:
            return fmt::format("a whole number from {} to {}", type.min, type.max);
        case ValueType::number:
            return fmt::format("{}, from {} to {}", type.noun,
                               std::ceil(type.min * 1000.0 / Fixed::one) / 1000,
                               type.max / Fixed::one);
        case ValueType::size:
            return fmt::format("a size such as \"16x12\", from 1 to {} a side", type.max);
        case ValueType::choice:
            return fmt::format("a supported value: {}", fmt::join(type.offered(), ", "));
        case ValueType::choices: return fmt::format("a list of: {}", fmt::join(type.names, ", "));
        default: return std::string(type.noun);
    }
}

bool parse_value(std::string_view text, const ValueType& /*type*/, bool& value) {
    const std::optional<bool> parsed = parse_bool(text);
    value = parsed.value_or(value);
    return parsed.has_value();
}

bool parse_value(std::string_view text, const ValueType& type, int& value) {
    std::optional<int> parsed;
    if (type.form == ValueType::choice) {
        const auto names = type.offered();
        const auto found = std::ranges::find(names, lower(trim(text)));
        if (found != names.end()) parsed = static_cast<int>(found - names.begin());
    } else if (type.form == ValueType::colour) {
        if (const auto colour = parse_colour(trim(text), AlphaDigits::last))
            parsed = static_cast<int>(*colour & ~black);
    } else {
        parsed = parse_int(text, type.min, type.max);
    }
    value = parsed.value_or(value);
    return parsed.has_value();
}

bool parse_value(std::string_view text, const ValueType& type, Fixed& value) {
    const std::optional<double> number = parse_number(text);
    if (!number || *number * Fixed::one < type.min || *number * Fixed::one > type.max) return false;
    value.raw = static_cast<int>(std::floor(*number * Fixed::one + 0.5));
    return true;
}

bool parse_value(std::string_view text, const ValueType& type, std::vector<int>& value) {
    std::vector<int> numbers;
    for (const std::string_view item : split(text, ", []")) {
        if (!parse_value(item, type, numbers.emplace_back())) return false;
    }
    if (numbers.empty()) return false;
    value = std::move(numbers);
    return true;
}

bool parse_value(std::string_view text, const ValueType& type, std::string& value) {
    const auto is_known = [&](std::string_view word) {
        return std::ranges::count(type.names, lower(word)) > 0;
    };
    if (type.form == ValueType::choices && !std::ranges::all_of(split(text, " ,"), is_known))
        return false;
    value = text;
    return true;
}

}  // namespace lintel
