// Nothing here depends on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "core/geometry.hpp"

namespace lintel {

inline constexpr std::string_view white_space = " \t\r\n";

/// Lowers ASCII letters and leaves the rest alone.
std::string lower(std::string_view text);
std::string_view trim(std::string_view text);

/// The non-empty pieces between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// `text` in single quotes, cut short and free of control characters, to show in a message.
std::string in_quotes(std::string_view text);

/// A finite number.
std::optional<double> parse_number(std::string_view text);
/// A whole number from `low` to `high`; "3.0" counts.
std::optional<int> parse_int(std::string_view text, int low, int high);
/// true, yes, on or 1, or their opposites, in any letter case.
std::optional<bool> parse_bool(std::string_view text);
/// "WxH", each side from 1 to `longest`.
std::optional<Size> parse_size(std::string_view text, int longest);

/// With accents joined to their letters. A byte that is not UTF-8 becomes U+FFFD.
std::u32string code_points_of(std::string_view text);
std::string utf8_of(std::u32string_view letters);

}  // namespace lintel
