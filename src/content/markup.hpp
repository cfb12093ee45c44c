#pragma once

#include "content/content.hpp"
#include "content/rich_text.hpp"

namespace lintel {

struct MarkedUpText {
    RichText text;
    std::string
        fault;  ///< Of the first bad tag, if there is one. Such a tag shows as it is written.
};

/// Reads the hints in a text; and its tags, if the game has `text.markup`.
MarkedUpText read_markup(const Content& content, const Font& font, std::string_view text);

/// What is wrong with the markup of a text that `tr` may still put its arguments into; or empty.
std::string fault_in_markup(const Content& content, std::string_view text);

/// The names in its `icon` tags, in lower case.
std::vector<std::string> icons_named_in(std::string_view text);

/// Whether `{1}` or the like is at `at`.
inline bool is_placeholder(std::string_view text, std::size_t at) {
    return at + 2 < text.size() && text[at] == '{' && text[at + 1] >= '0' && text[at + 1] <= '9' &&
           text[at + 2] == '}';
}

}  // namespace lintel
