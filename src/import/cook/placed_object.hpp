#pragma once

#include "import/cook/map_builder.hpp"
#include "import/cook/object_index.hpp"
#include "import/cook/traits.hpp"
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
    void flaw(fmt::format_string<Args...> message, Args&&... args) const {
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
    ItemId key(bool by_default = false) const;
    std::vector<Loot> loot(std::string_view name) const;

    /// What actors of every class may have: words, a light and wires. It has a flag if it has a
    /// target or `is_remembered`.
    ActorProperties common_details(bool is_remembered) const;
    int light() const;

    NameId add_label() const;
    /// The same, and keeps its properties for scripts.
    NameId add_actor_label() const;
    /// Keeps an object that is no actor for scripts, and its light.
    void add_marker() const;
    void add_outline_as_wall() const;

    CookContext& context;
    const doc::Layer& layer;
    const LayerRole& role;
    const doc::Object& object;
    MapBuilder& builder;
    Wiring& wiring;
    Traits traits;
    ObjectKind kind;
    doc::Extent extent;
    FixedPoint position;  ///< Its bottom centre.
};

}  // namespace lintel
