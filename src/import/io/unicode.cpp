#include "import/io/unicode.hpp"

#include <iconv.h>

#include <algorithm>
#include <optional>

#include "core/text.hpp"

namespace lintel {
namespace {

std::optional<std::string> converted(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 3, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread != 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

bool is_ascii(std::string_view bytes) {
    return std::all_of(bytes.begin(), bytes.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

const char* utf16_kind(std::string_view bytes) {
    if (bytes.size() < 2) return nullptr;
    if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
    return nullptr;
}

}  // namespace

std::string to_utf8(std::string bytes) {
    const char* encoding = utf16_kind(bytes);
    if (encoding == nullptr && !is_ascii(bytes) && !converted(bytes, "UTF-8")) encoding = "CP1252";
    if (encoding != nullptr) bytes = converted(bytes, encoding).value_or(bytes);
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
    return bytes;
}

std::string fold_case(std::string_view text) {
    std::string folded = lower(text);
    // U+00C0 to U+00DE are the capitals, 0x20 below their small letters.
    for (std::size_t at = 1; at < folded.size(); ++at) {
        const auto byte = static_cast<unsigned char>(folded[at]);
        if (folded[at - 1] == '\xc3' && byte >= 0x80 && byte <= 0x9e) {
            folded[at] = static_cast<char>(byte + 0x20);
        }
    }
    return folded;
}

}  // namespace lintel
