#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <unordered_map>
#include "import/io/sources.hpp"

namespace lintel::tiled {

class File;

/// An element of a Tiled file, be it XML or JSON. Each reader takes a fallback for an absent
/// attribute, and rejects a value of the wrong kind, naming its line.
class Element {
public:
    Element(const File& file, pugi::xml_node node) : file_(&file), node_(node) {}

    explicit operator bool() const { return !node_.empty(); }
    std::string_view tag() const { return node_.name(); }
    SourceLocation place() const;

    Element child(const char* tag) const { return {*file_, node_.child(tag)}; }

    /// Calls `visit(element)` for each child element.
    template <typename Visit>
    void for_each(Visit visit) const {
        for (const pugi::xml_node child : node_.children()) {
            if (child.type() == pugi::node_element) visit(Element(*file_, child));
        }
    }
    template <typename Visit>
    void for_each(const char* tag, Visit visit) const {
        for (const pugi::xml_node child : node_.children(tag)) visit(Element(*file_, child));
    }

    /// The text between its tags.
    std::string_view content() const { return node_.text().get(); }
    /// The place of a byte of `content()`.
    SourceLocation place_in_content(std::size_t offset) const;

    bool has(const char* name) const { return !node_.attribute(name).empty(); }
    std::string_view text(const char* name, std::string_view fallback = {}) const {
        const pugi::xml_attribute attribute = node_.attribute(name);
        return attribute.empty() ? fallback : attribute.value();
    }
    /// With no fallback, the attribute must be there.
    int integer(const char* name, int low, int high, std::optional<int> fallback = {}) const;
    double number(const char* name, double limit, double fallback) const;
    bool flag(const char* name, bool fallback) const;
    std::uint32_t gid() const;
    /// `#RRGGBB` or `#AARRGGBB`; the `#` may be left out.
    std::optional<Pixel> colour(const char* name) const;
    /// The position of the value among `options`, the first of which is the default.
    int choice(const char* name, std::initializer_list<std::string_view> options) const;

private:
    [[noreturn]] void reject_value(const char* name, std::string_view wanted) const;

    const File* file_;
    pugi::xml_node node_;
};

/// In lower case. Tiled 1.9 calls it `class`; the versions before and after, `type`.
std::string class_of(const Element& element);

/// The lines of JSON that the elements and attributes made from it stood on.
struct JsonLines {
    std::unordered_map<const void*, int> of_elements;
    std::vector<std::pair<const void*, int>> of_attributes;  ///< Searched only for an error.
};

/// A parsed map, tileset, template or project. JSON takes the shape that it would have as XML.
class File {
public:
    /// Rejects the file unless its outermost element is `root_tag`.
    File(const std::filesystem::path& path, std::string_view root_tag);

    Element root() const { return {*this, document_.document_element()}; }

    SourceLocation place_of(pugi::xml_node node, const char* attribute = nullptr) const;

private:
    SourceLocation place_at(std::ptrdiff_t offset) const;

    SourceLocation place_;
    std::string text_;
    /// Only for XML in UTF-8: pugixml's offsets count the bytes of that encoding.
    std::optional<LineIndex> lines_;
    JsonLines json_lines_;
    pugi::xml_document document_;
};

}  // namespace lintel::tiled
