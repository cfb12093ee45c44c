#pragma once

#include "import/doc/map.hpp"
#include "import/io/sources.hpp"
#include "schema/properties.hpp"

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
    PropertyLookup(Sources& sources, std::array<const doc::Properties*, 3> chain)
        : sources_(&sources), chain_(chain) {}

    const doc::Property* find(PropertyId property) const;
    const std::array<const doc::Properties*, 3>& chain() const { return chain_; }
    /// A copy that ignores the defaults of the editor's classes.
    PropertyLookup stated() const;

    /// Returns false, and leaves `value` as it is, if the property is unset.
    template <typename T>
    bool read(PropertyId property, T& value) const {
        const doc::Property* given = find(property);
        if (given == nullptr) return false;
        if (parse_value(given->value, property->type, value)) return true;
        report_invalid(property);
        return false;
    }
    template <typename T>
    std::optional<T> get(PropertyId property) const {
        T value{};
        return read(property, value) ? std::optional(value) : std::nullopt;
    }
    std::optional<bool> flag(PropertyId property) const { return get<bool>(property); }
    /// The tile with that number in the same tileset as `beside`, flipped alike.
    std::optional<doc::TileRef> tile(PropertyId property, const doc::TileRef& beside) const;

    /// `solid`, or else `collides`.
    std::optional<bool> solid() const;
    std::optional<bool> stated_solid() const;
    int z() const { return get<int>("z").value_or(0); }

    /// Says that the property must be made `expected`, and which of `words` may have been meant.
    void report_invalid(PropertyId property, std::string_view expected,
                        std::span<const std::string_view> words = {}) const;

private:
    void report_invalid(PropertyId property) const;

    Sources* sources_;
    std::array<const doc::Properties*, 3> chain_;
    bool takes_defaults_ = true;
};

}  // namespace lintel
