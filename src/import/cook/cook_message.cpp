#include "import/cook/cook_message.hpp"

#include "import/io/unicode.hpp"

namespace lintel {
namespace {

/// What the font has for the marks that editors like to put in.
std::u32string_view plain_form_of(const char32_t& letter) {
    switch (letter) {
        case U'\r': return U"";
        case U'\t': return U" ";
        case U'\u2018':
        case U'\u2019': return U"'";
        case U'\u201c':
        case U'\u201d': return U"\"";
        case U'\u2013':
        case U'\u2014': return U"-";
        case U'\u2026': return U"...";
        default: return {&letter, 1};
    }
}

/// Breaks at the last space that fits, or else within the word.
void wrap(std::u32string_view paragraph, const Font& font, int width, Message& message) {
    do {
        std::size_t end = 0;
        for (int used = 0; end < paragraph.size(); ++end) {
            used += font.glyph(paragraph[end]).advance;
            if (used > width && end > 0) break;
        }
        const std::size_t space = paragraph.substr(0, end + 1).rfind(U' ');
        const bool breaks_at_space = end < paragraph.size() && space != std::u32string_view::npos;
        message.lines.emplace_back(paragraph.substr(0, breaks_at_space ? space : end));
        paragraph.remove_prefix(breaks_at_space ? space + 1 : end);
    } while (!paragraph.empty());
}

}  // namespace

MessageId cook_message(Kitchen& kitchen, const doc::Property* says) {
    const Font& font = kitchen.content.kit.font;
    if (says == nullptr) return MessageId::none;
    kitchen.sources.spend(std::ssize(says->value) / 8, says->place);
    const auto [entry, is_new] = kitchen.messages.try_emplace(says->value);
    if (!is_new) return entry->second;

    std::u32string text;
    for (const char32_t& letter : code_points_of(trim(says->value))) text += plain_form_of(letter);
    const auto is_missing = [&](char32_t letter) { return letter != U'\n' && !font.has(letter); };
    if (const auto missing = std::find_if(text.begin(), text.end(), is_missing);
        missing != text.end()) {
        kitchen.sources.warn(
            says->place,
            "the font has no U+{:04X}, so it shows as '?'; keep to Western European letters",
            static_cast<std::uint32_t>(*missing));
        std::replace_if(missing, text.end(), is_missing, U'?');
    }
    Message& message = kitchen.content.messages.emplace_back();
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(U'\n', start), text.size());
        wrap(std::u32string_view(text).substr(start, end - start), font,
             kitchen.content.view.width - 2 * Message::margin, message);
        start = end + 1;
    }
    return entry->second = static_cast<MessageId>(kitchen.content.messages.size() - 1);
}

}  // namespace lintel
