#pragma once

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string_view>
#include "content/content.hpp"
#include "content/limits.hpp"
#include "core/geometry.hpp"
#include "import/doc/affine.hpp"
#include "import/doc/properties.hpp"
#include "import/project/project.hpp"

namespace lintel {

/// The value given for one key, read as whichever kind that key takes.
class SettingValue {
public:
    SettingValue(std::string_view key, const doc::Property& given) : key_(key), given_(&given) {}

    const doc::Property& property() const { return *given_; }

    int integer(int low, int high) const {
        return required(parse_int(given_->value, low, high),
                        fmt::format("a whole number from {} to {}", low, high));
    }

    Size size(int longest) const {
        return required(parse_size(given_->value, longest),
                        fmt::format("a size such as \"16x12\", from 1 to {} a side", longest));
    }

    bool flag() const { return required(parse_bool(given_->value), "true or false"); }
    int ticks(int least = 0) const { return integer(least, limits::ticks); }
    int health() const { return integer(0, limits::health); }
    Facing facing() const { return choice<Facing>({"up", "right", "down", "left"}); }

    /// In 256ths, of which `least` is a count.
    Fixed fraction(std::string_view unit, int least, int most) const {
        auto number = parse_number(given_->value);
        if (number && (*number * Fixed::one < least || *number > most)) number.reset();
        const std::string wanted = fmt::format("{}, from {} to {}", unit,
                                               std::ceil(least * 1000.0 / Fixed::one) / 1000, most);
        return {doc::round_pixel(required(number, wanted) * Fixed::one)};
    }
    Fixed speed(int least = 0) const { return fraction("pixels a tick", least, limits::speed); }
    Fixed factor() const { return fraction("a factor", 0, limits::factor); }

    /// `count` of them, or with 0 at least one.
    std::vector<int> integers(int low, int high, std::string_view wanted,
                              std::size_t count = 0) const {
        std::vector<int> numbers;
        for (const std::string_view item : split(given_->value, ", []")) {
            numbers.push_back(required(parse_int(item, low, high), wanted));
        }
        if (numbers.empty() || (count != 0 && numbers.size() != count)) refuse(wanted);
        return numbers;
    }

    Point point() const {
        const std::vector<int> numbers =
            integers(-limits::image_side, limits::image_side, "a point such as [8, 16]", 2);
        return {numbers[0], numbers[1]};
    }

    template <typename Enum = int>
    Enum choice(std::initializer_list<std::string_view> options) const {
        const auto* found = std::find(options.begin(), options.end(), lower(trim(given_->value)));
        if (found == options.end())
            refuse(fmt::format("a supported value: {}", fmt::join(options, ", ")));
        return static_cast<Enum>(found - options.begin());
    }

private:
    [[noreturn]] void refuse(std::string_view wanted) const {
        reject(given_->place, "setting '{}' is {}; make it {}", key_, in_quotes(given_->value),
               wanted);
    }

    template <typename T>
    T required(std::optional<T> value, std::string_view wanted) const {
        if (!value) refuse(wanted);
        return *value;
    }

    std::string_view key_;
    const doc::Property* given_;
};

/// Sets a dotted key such as `rules.speed`. Returns false if there is no such setting, and
/// rejects a value that it cannot take.
bool apply_setting(Project& project, std::string_view key, const doc::Property& value);

/// Applies `KEY=VALUE`. A path in it is relative to the file of `place`.
void apply_override(Project& project, std::string_view assignment, const SourceLocation& place);

/// What is wrong with a `KEY=VALUE` override, if anything.
std::optional<std::string> fault_of_override(std::string_view assignment);

/// Sets a key of `[sprites.NAME]`, `[items.NAME]` or `[terrain.NAME]`. `path` is the key's pieces.
/// Returns false if there is no such setting.
bool apply_table_setting(Project& project, const std::vector<std::string_view>& path,
                         const SettingValue& value);

/// Returns false if `key` is none of a font's.
bool apply_font_setting(FontSettings& font, std::string_view key, const SettingValue& value);

/// Applies `KEY=VALUE` overrides to content whose files are not at hand. Fails, naming `file`, on
/// one that would have it cooked again.
Result<void> override_cooked(Content& content, const std::vector<std::string>& settings,
                             const std::filesystem::path& file);

}  // namespace lintel
