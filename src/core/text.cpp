#include "core/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>

namespace lintel {
namespace {

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

const utf8proc_uint8_t* utf8_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::string lower(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lowered;
}

std::string fold_case(std::string_view text) {
    if (std::ranges::all_of(text, is_ascii)) return lower(text);
    utf8proc_uint8_t* folded = nullptr;
    const auto length =
        utf8proc_map(utf8_bytes(text), std::ssize(text), &folded,
                     static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, decltype(&std::free)> owner(folded, std::free);
    return length < 0 ? lower(text) : std::string(folded, folded + length);
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::size_t end = std::min(text.size(), longest);
    // A cut before a continuation byte would split a letter.
    while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) --end;
    std::string shown(text.substr(0, end));
    for (char& letter : shown) {
        if (static_cast<unsigned char>(letter) < ' ') letter = ' ';
    }
    return fmt::format("'{}{}'", shown, text.size() > longest ? "..." : "");
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
#ifdef __EMSCRIPTEN__
    // Its `from_chars` reads only integers. There, `strtod` knows no other locale.
    if (text.empty() || text.starts_with('+') ||
        text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    const std::string terminated(text);
    char* stop = nullptr;
    errno = 0;
    const double value = std::strtod(terminated.c_str(), &stop);
    if (*stop != '\0' || (errno == ERANGE && value == 0)) return std::nullopt;
#else
    double value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
#endif
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> parse_int(std::string_view text, int low, int high) {
    const auto value = parse_number(text);
    if (!value || *value < low || *value > high || *value != std::floor(*value)) return {};
    return static_cast<int>(*value);
}

std::optional<bool> parse_bool(std::string_view text) {
    const std::string word = lower(trim(text));
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    if (const auto number = parse_int(word, 0, 1)) return *number == 1;
    return std::nullopt;
}

std::optional<Size> parse_size(std::string_view text, int longest) {
    const std::size_t cross = text.find_first_of("xX,");
    if (cross == std::string_view::npos) return std::nullopt;
    const auto width = parse_int(text.substr(0, cross), 1, longest);
    const auto height = parse_int(text.substr(cross + 1), 1, longest);
    if (!width || !height) return std::nullopt;
    return Size{*width, *height};
}

std::optional<Pixel> parse_colour(std::string_view text, AlphaDigits alpha) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.data(), end, value, 16).ptr != end)
        return std::nullopt;
    if (text.size() == 6) value |= 0xff000000U;
    if (text.size() == 8 && alpha == AlphaDigits::last) value = std::rotr(value, 8);
    return rgba(channel(value, 2), channel(value, 1), channel(value, 0), channel(value, 3));
}

std::size_t find_invalid_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_ascii(text[at])) continue;
        utf8proc_int32_t letter = 0;
        const std::string_view rest = text.substr(at);
        const auto length = utf8proc_iterate(utf8_bytes(rest), std::ssize(rest), &letter);
        if (length < 0) return at;
        at += length - 1;
    }
    return std::string_view::npos;
}

std::u32string code_points_of(std::string_view text) {
    if (std::ranges::all_of(text, is_ascii)) return {text.begin(), text.end()};
    std::vector<utf8proc_int32_t> points;
    while (!text.empty()) {
        const auto length =
            utf8proc_iterate(utf8_bytes(text), std::ssize(text), &points.emplace_back());
        if (length < 0) points.back() = 0xfffd;
        text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
    }
    const auto count = utf8proc_normalize_utf32(
        points.data(), std::ssize(points),
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    return {points.begin(), points.begin() + std::max<utf8proc_ssize_t>(count, 0)};
}

std::string utf8_of(std::u32string_view letters) {
    std::string text;
    for (const char32_t letter : letters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(),
                    bytes.begin() +
                        utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data()));
    }
    return text;
}

std::string_view category_of(char32_t letter) {
    return utf8proc_category_string(static_cast<utf8proc_int32_t>(letter));
}

}  // namespace lintel
