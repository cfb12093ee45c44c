// Reading the properties of the objects, tiles and layers of an editor's map.
#pragma once

#include <unordered_map>
#include "core/diagnostics.hpp"
#include "import/cook/outline.hpp"
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"
#include "schema/classes.hpp"

namespace lintel {

/// Reads the properties of `property_table`. An invalid value is reported and counts as unset, so
/// that a map made for another engine still plays.
class PropertyLookup {
public:
    /// Of an object on a layer.
    PropertyLookup(Sources& sources, const doc::Object& object,
                   const doc::Properties* layer = nullptr)
        : PropertyLookup(
              sources,
              {&object.properties,
               object.tile ? &object.tile.set->tile(object.tile.id).properties : nullptr, layer}) {}
    /// Nearest first; the later ones may be null.
    PropertyLookup(Sources& sources, std::array<const doc::Properties*, 3> chain,
                   bool takes_defaults = true)
        : sources_(&sources), chain_(chain), takes_defaults_(takes_defaults) {}

    const doc::Property* find(PropertyId property) const;
    const std::array<const doc::Properties*, 3>& chain() const { return chain_; }
    /// A copy that ignores the defaults of the editor's classes.
    PropertyLookup stated() const { return {*sources_, chain_, false}; }

    /// Unset if the property is unset or invalid.
    template <typename T>
    std::optional<T> get(PropertyId property) const {
        const doc::Property* given = find(property);
        std::optional<T> value;
        if (given != nullptr && !parse_value(given->value, property->type, value))
            report_invalid(property);
        return value;
    }
    std::optional<bool> flag(PropertyId property) const { return get<bool>(property); }
    /// The tile with that number in the same tileset as `beside`, flipped alike.
    std::optional<doc::TileRef> tile(PropertyId property, const doc::TileRef& beside) const;

    /// `solid`, or else `collides`.
    std::optional<bool> solid() const;
    int z() const { return get<int>("z").value_or(0); }

    /// Says that the property must be made `expected`, and which of `words` may have been meant.
    void report_invalid(PropertyId property, std::string_view expected,
                        std::span<const std::string_view> words = {}) const;

private:
    void report_invalid(PropertyId property) const;

    Sources* sources_;
    std::array<const doc::Properties*, 3> chain_;
    bool takes_defaults_;
};

/// Its own class, or else its tile's.
inline std::string_view class_of(const doc::Object& object) {
    if (!object.type.empty() || !object.tile) return object.type;
    return object.tile.set->tile(object.tile.id).type;
}
inline ObjectKind kind_of(const doc::Object& object) {
    return class_called(class_of(object)).role;
}

struct ObjectRef {
    const doc::Layer* layer = nullptr;
    const doc::Object* object = nullptr;

    doc::Extent extent() const { return extent_of(*object, doc::Affine::shift(layer->offset)); }
};

/// Calls `visit(ObjectRef)` for each object of a map, in the order of its file.
template <typename Visit>
void for_each_object(const doc::Map& map, Visit visit) {
    for (const doc::Layer& layer : map.layers) {
        if (const auto* objects = std::get_if<doc::ObjectLayer>(&layer.body)) {
            for (const doc::Object& object : objects->objects) visit(ObjectRef{&layer, &object});
        }
    }
}

/// Tiled writes 0 for a reference that points at nothing.
inline bool refers_to_nothing(const doc::Property& reference) {
    return trim(reference.value).empty() || trim(reference.value) == "0";
}

/// In quotes. An LDtk reference goes by its id.
std::string name_in_message(const doc::Property& reference);

/// Finds the objects of one map that a property refers to. It costs nothing until it is asked.
class ObjectIndex {
public:
    explicit ObjectIndex(const doc::Map& map) : map_(&map) {}

    /// By Tiled's number, LDtk's reference, or else by a name in any letter case, which many may
    /// share.
    std::span<const ObjectRef> find(const doc::Property& reference);
    /// After `find` has found nothing: the name that was probably meant, for a message.
    std::string hint_for(const doc::Property& reference);

private:
    const doc::Map* map_;
    std::unordered_map<std::string, std::vector<ObjectRef>> by_id_;
    std::unordered_map<std::string, std::vector<ObjectRef>> by_name_;
    Speller speller_;
};

}  // namespace lintel
