#include "import/project/toml_file.hpp"

#include <fmt/format.h>
#include "core/text.hpp"
#include "import/io/source_location.hpp"
#include "import/io/sources.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

/// The end of the comment or string that starts at `at`; `at` if none does.
std::size_t end_of_literal(std::string_view text, std::size_t at) {
    const char opener = text[at];
    if (opener == '#') return std::min(text.find('\n', at), text.size());
    if (opener != '"' && opener != '\'') return at;
    const std::string_view start = text.substr(at);
    const bool is_long = start.starts_with(std::string(3, opener));
    const std::string_view quotes = start.substr(0, is_long ? 3 : 1);
    for (at += quotes.size(); at < text.size() && !text.substr(at).starts_with(quotes); ++at) {
        if (opener == '"' && text[at] == '\\') ++at;
    }
    // A long string may end in quotes of its own.
    return std::min(is_long ? text.find_first_not_of(opener, at) : at + 1, text.size());
}

// toml++ 3.3 limits how deeply values nest, but overflows the stack on a very long dotted key.
void check_key_depth(std::string_view text, const SourceLocation& file) {
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const std::size_t end = end_of_literal(text, at); end > at) {
            at = end - 1;
            continue;
        }
        if (text[at] == '\n' || text[at] == ',') dots = 0;
        if (text[at] == '.' && ++dots > limits::nesting) {
            reject(file.on_line(LineIndex(text).line_of(at)),
                   "keys nest deeper than the limit of {}; flatten them", limits::nesting);
        }
    }
}

}  // namespace

toml::table read_toml(const std::filesystem::path& path) {
    const std::string text = read_text(path);
    check_key_depth(text, SourceLocation(path));
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        reject(SourceLocation(path).on_line(static_cast<int>(error.source().begin.line)),
               "the TOML is broken ({}); mend it here", error.description());
    }
}

void check_format(const toml::table& table, const SourceLocation& file, int newest) {
    const toml::node* format = table.get("format");
    if (format == nullptr || parse_int(as_text(*format), 1, newest)) return;
    reject(place_of(*format, file),
           "the settings are in format {}, and this Lintel reads format {}; use a newer Lintel",
           in_quotes(as_text(*format)), newest);
}

std::string as_text(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return fmt::format("{}", whole->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    const toml::array* items = node.as_array();
    if (items == nullptr) return "?";
    std::vector<std::string> texts;
    for (const toml::node& item : *items) texts.push_back(as_text(item));
    return fmt::format("{}", fmt::join(texts, ","));
}

std::string unquoted(std::string_view text) {
    if (!text.starts_with('"') && !text.starts_with("[\"")) return std::string(text);
    check_key_depth(text, {});
    try {
        return as_text(*toml::parse(fmt::format("value = {}", text)).get("value"));
    } catch (const toml::parse_error&) {
        return std::string(text);
    }
}

SourceLocation place_of(const toml::node& node, const SourceLocation& file) {
    return file.on_line(static_cast<int>(node.source().begin.line));
}

}  // namespace lintel
