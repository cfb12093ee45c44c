#pragma once

#include <map>
#include <memory>
#include <optional>

#include "import/doc/properties.hpp"
#include "import/tiled/element.hpp"

namespace lintel::tiled {

/// Reads custom properties, with the classes and enums of the Tiled project around the map.
class PropertyReader {
public:
    /// The project is looked for only once a class or a custom type is met.
    PropertyReader(Sources& sources, std::filesystem::path map)
        : sources_(&sources), map_(std::move(map)) {}

    /// `class_name` is in lower case, and may be empty.
    doc::Properties read(const Element& owner, const std::string& class_name);

private:
    struct Type {
        Element definition;
        std::vector<std::string_view> enum_values;
        std::map<std::string, std::string> member_types;
        std::optional<doc::Properties> defaults;
        bool is_being_read = false;
    };

    void open_project();
    void add_types(const std::filesystem::path& file);
    Type* type_called(const std::string& name);
    const doc::Properties& defaults_of(Type& type);

    /// `owner_type` tells the types of members that do not state their own.
    doc::Properties read_members(const Element& owner, const Type* owner_type);
    doc::Property read_value(const Element& holder, const std::string& declared_type);

    Sources* sources_;
    std::filesystem::path map_;
    bool has_looked_for_project_ = false;
    std::vector<std::unique_ptr<const File>> files_;
    std::map<std::string, Type> types_;
    int depth_ = 0;
};

}  // namespace lintel::tiled
