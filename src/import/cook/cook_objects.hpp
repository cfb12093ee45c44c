#pragma once

#include "import/cook/map_builder.hpp"
#include "import/cook/object_index.hpp"
#include "import/cook/property_lookup.hpp"
#include "import/cook/wiring.hpp"

namespace lintel {

/// An object on its layer: what the cooks of every class of object share.
struct PlacedObject {
    PlacedObject(CookContext& shared, const doc::Layer& on, const LayerRole& role_of_layer,
                 const doc::Object& source, MapBuilder& map, Wiring& wires);

    template <typename... Args>
    void warn(fmt::format_string<Args...> message, Args&&... args) const {
        context.sources.warn(object.place, message, std::forward<Args>(args)...);
    }

    template <typename... Args>
    void error(fmt::format_string<Args...> message, Args&&... args) const {
        context.sources.flaw(object.place, message, std::forward<Args>(args)...);
    }

    bool is_shown() const { return role.drawn && object.visible; }
    /// Whether its own outline blocks.
    bool is_solid() const;
    Facing facing() const;
    TileUse tile_use() const { return TileUse::as_object(object, layer, position.floor()); }
    /// Its tile in one piece, anchored at its position.
    ClipId whole_tile() const { return context.tiles.whole(tile_use(), object.place); }
    std::optional<SpriteId> named_sprite() const;

    /// What is wired to it.
    Inputs inputs() const;
    /// The item that its `key` asks for; `true` means a plain key.
    ItemId key() const;

    NameId add_label() const;
    /// Its properties, if a script may read them.
    std::vector<Field> script_fields() const;
    void add_outline_as_wall() const;

    CookContext& context;
    const doc::Layer& layer;
    const LayerRole& role;
    const doc::Object& object;
    MapBuilder& builder;
    Wiring& wiring;
    PropertyLookup lookup;
    const ObjectClass& type;
    doc::Extent extent;
    FixedPoint position;  ///< Its bottom centre.
};

/// Turns an object layer into actors, props, stairs and walls.
void cook_objects(CookContext& context, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder, Wiring& wiring);
void warn_of_text(Sources& sources, const doc::Object& text);

// In cook_actors.cpp.

void cook_hero(const PlacedObject& placed);
void cook_actor(PlacedObject placed);
/// The hero as he is where no map says otherwise.
ActorDef default_hero(CookContext& context, MapBuilder& builder, const SourceLocation& place);

}  // namespace lintel
