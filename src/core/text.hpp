// Nothing here depends on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "core/image.hpp"

namespace lintel {

inline constexpr std::string_view white_space = " \t\r\n";

/// Lowers only ASCII letters, as Lua does. Saves and their folders are named by the result, so it
/// must never change.
std::string lower(std::string_view text);
/// Unicode case folding and composition (NFC), for comparing names only.
std::string fold_case(std::string_view text);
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

/// The editors write `#AARRGGBB`, and scripts `#RRGGBBAA`.
enum class AlphaDigits : std::uint8_t { first, last };
/// Six or eight hexadecimal digits; the `#` may be left out. The alpha is straight.
std::optional<Pixel> parse_colour(std::string_view text, AlphaDigits alpha);

/// The offset of the first byte that is not UTF-8, or `npos`.
std::size_t find_invalid_utf8(std::string_view text);
/// In composed form (NFC). A byte that is not UTF-8 becomes U+FFFD.
std::u32string code_points_of(std::string_view text);
std::string utf8_of(std::u32string_view letters);

/// Its general category in Unicode, such as "Lu" or "Ps".
std::string_view category_of(char32_t letter);

}  // namespace lintel
