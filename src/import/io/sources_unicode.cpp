#include "import/io/sources_unicode.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>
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
    if (is_ascii(text)) return lower(text);
    utf8proc_uint8_t* folded = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &folded, static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, decltype(&std::free)> owner(folded, std::free);
    return length < 0 ? lower(text) : std::string(folded, folded + length);
}

}  // namespace lintel
