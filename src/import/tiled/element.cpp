#include "import/tiled/element.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "import/io/codecs.hpp"
#include "import/tiled/from_json.hpp"

namespace lintel::tiled {
namespace {

/// The name counts only for text that starts like neither, to choose which error it gets.
bool is_json(const std::filesystem::path& path, std::string_view text) {
    if (text.starts_with('<')) return false;
    const std::string extension = extension_of(path);
    return text.starts_with('{') || text.starts_with('[') || extension == ".json" ||
           extension.ends_with('j') || extension == ".tiled-project";
}

}  // namespace

File::File(const std::filesystem::path& path, std::string_view root_tag)
    : place_(path), text_(read_text(path)) {
    const std::string_view text = trim(text_);
    if (text.empty()) reject(place_.on_line(1), "the file is empty; save it again from Tiled");
    if (is_json(path, text)) {
        json_lines_ =
            build_from_json(JsonFile(std::exchange(text_, {}), place_).root(), root_tag, document_);
    } else {
        parse_xml();
    }
    if (root().tag() != root_tag) {
        reject(root().place(), "expected a Tiled {}, but this file holds {}; check the path",
               root_tag, in_quotes(root().tag()));
    }
}

void File::parse_xml() {
    lines_ = LineIndex(text_);
    const pugi::xml_parse_result parsed = document_.load_buffer_inplace(
        text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        reject(place_.on_line(lines_.line_of(parsed.offset)),
               "the XML is broken ({}); mend it here, or save it again from Tiled",
               lower(parsed.description()));
    }
}

SourceLocation File::place_of(pugi::xml_node node) const {
    const auto& lines = json_lines_.of_elements;
    if (const auto found = lines.find(node.internal_object()); found != lines.end())
        return place_.on_line(found->second);
    const std::ptrdiff_t offset = node.offset_debug();
    return offset < 0 ? place_ : place_.on_line(lines_.line_of(offset));
}

SourceLocation File::place_of(pugi::xml_node node, const char* attribute) const {
    const void* wanted = node.attribute(attribute).internal_object();
    for (const auto& [candidate, line] : json_lines_.of_attributes) {
        if (candidate == wanted) return place_.on_line(line);
    }
    return place_of(node);
}

std::string class_of(const Element& element) {
    const std::string_view name = trim(element.text("class"));
    return lower(name.empty() ? trim(element.text("type")) : name);
}

SourceLocation Element::place() const {
    return file_->place_of(node_);
}

SourceLocation Element::place_in_content(std::size_t offset) const {
    const std::string_view before = content().substr(0, offset);
    const SourceLocation start = place();
    return start.on_line(start.line() +
                         static_cast<int>(std::count(before.begin(), before.end(), '\n')));
}

std::string_view Element::text(const char* name, std::string_view fallback) const {
    const pugi::xml_attribute attribute = node_.attribute(name);
    return attribute.empty() ? fallback : attribute.value();
}

void Element::reject_value(const char* name, std::string_view wanted) const {
    if (!has(name)) reject(place(), "the {} has no '{}'; give it {}", tag(), name, wanted);
    reject(file_->place_of(node_, name), "the {}'s '{}' is {}; make it {}", tag(), name,
           in_quotes(text(name)), wanted);
}

int Element::integer(const char* name, int low, int high, std::optional<int> fallback) const {
    const std::optional<int> value = has(name) ? parse_int(text(name), low, high) : fallback;
    if (!value)
        reject_value(name, fmt::format("a whole number within the limits of {} to {}", low, high));
    return *value;
}

double Element::number(const char* name, double limit, double fallback) const {
    if (!has(name)) return fallback;
    const auto value = parse_number(text(name));
    if (!value || std::abs(*value) > limit) {
        reject_value(name, fmt::format("a number within the limits of -{0} to {0}", limit));
    }
    return *value;
}

bool Element::flag(const char* name, bool fallback) const {
    const std::optional<bool> value = has(name) ? parse_bool(text(name)) : fallback;
    if (!value) reject_value(name, "1 or 0");
    return *value;
}

std::uint32_t Element::gid() const {
    const auto value = parse_number(text("gid", "0"));
    if (!value || *value < 0 || *value > std::numeric_limits<std::uint32_t>::max() ||
        *value != std::floor(*value)) {
        reject_value("gid", "the number of a tile");
    }
    return static_cast<std::uint32_t>(*value);
}

std::optional<Pixel> Element::colour(const char* name) const {
    if (trim(text(name)).empty()) return std::nullopt;
    const auto colour = parse_colour(text(name));
    if (!colour) reject_value(name, "a colour such as #80c0ff");
    return colour;
}

int Element::choice(const char* name, std::initializer_list<std::string_view> options) const {
    const std::string value = lower(trim(text(name)));
    if (value.empty()) return 0;
    const auto* found = std::find(options.begin(), options.end(), value);
    if (found == options.end())
        reject_value(name, fmt::format("one of: {}", fmt::join(options, ", ")));
    return static_cast<int>(found - options.begin());
}

}  // namespace lintel::tiled
