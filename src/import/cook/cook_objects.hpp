#pragma once

#include "import/cook/map_builder.hpp"
#include "import/cook/outline.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel {

/// Which objects of a map act on which, by their `target` properties. It is worked out before any
/// object is cooked, since a reference may point forward.
class Wiring {
public:
    explicit Wiring(MapBuilder& builder);

    /// The flags of a source. They are none if it has no target.
    struct Outputs {
        FlagId on = FlagId::none;
        FlagId exits_open = FlagId::none;  ///< Holds open the exits of a room that `traps`.
    };

    ObjectIndex objects;
    std::map<const doc::Object*, Outputs> outputs;
    std::map<const doc::Object*, std::vector<FlagId>> inputs;

private:
    void connect(MapBuilder& builder, ObjectRef source, const doc::Property& reference);
};

/// An object on its layer: what the cooks of every class of object share.
struct PlacedObject {
    MapBuilder& builder;
    Wiring& wiring;
    const doc::Layer& layer;
    const LayerRole& role;
    const doc::Object& object;
    Rect area;            ///< Around its shape, in the map.
    FixedPoint position;  ///< Its bottom centre.

    CookContext& context = builder.context;
    PropertyLookup lookup{context.sources, object, &layer.properties};
    const ObjectClass& type = class_called(class_of(object));

    template <typename... Args>
    void warn(fmt::format_string<Args...> message, Args&&... args) const {
        context.sources.warn(object.place, message, std::forward<Args>(args)...);
    }
    template <typename... Args>
    void error(fmt::format_string<Args...> message, Args&&... args) const {
        context.sources.flaw(object.place, message, std::forward<Args>(args)...);
    }

    /// As the map gives it, or else the default of its class.
    doc::Property property(PropertyId id) const {
        const doc::Property* given = lookup.find(id);
        return given != nullptr ? *given
                                : doc::Property{std::string(type.default_of(id)), object.place};
    }
    bool is_shown() const { return role.drawn && object.visible; }
    Facing facing() const { return lookup.get<Facing>("facing").value_or(Facing::down); }
    TileUse tile_use() const { return TileUse::as_object(object, layer, position.floor()); }
    /// Its tile in one piece, anchored at its position.
    ClipId whole_tile() const { return context.tiles.whole(tile_use(), object.place); }
    std::optional<SpriteId> named_sprite() const {
        const doc::Property* name = lookup.find("sprite");
        return name != nullptr ? context.sprites.named(name->value, name->place) : std::nullopt;
    }
    NameId add_label(const std::string& suffix = "") const {
        const std::string name = object.name.empty() ? fmt::format("#{}", object.id) : object.name;
        return builder.add_label(name + suffix, object.place.line());
    }
    /// Its properties, if a script may read them.
    std::vector<Field> script_fields() const {
        return builder.keeps_fields ? context.fields_of(lookup.chain()) : std::vector<Field>{};
    }
    Wiring::Outputs outputs() const {
        return wiring.outputs.contains(&object) ? wiring.outputs.at(&object) : Wiring::Outputs{};
    }
    Inputs inputs() const {
        if (!wiring.inputs.contains(&object)) return {};
        return {wiring.inputs.at(&object), lookup.get<Needs>("needs") != Needs::any};
    }
    /// The item that its `key` asks for; `true` means a plain key.
    ItemId key() const;
};

/// Turns an object layer into actors, props, stairs and walls.
void cook_objects(MapBuilder& builder, const doc::Layer& layer, const LayerRole& role,
                  Wiring& wiring);
void warn_of_text(Sources& sources, const doc::Object& text);

// In cook_actors.cpp.

void cook_hero(const PlacedObject& placed);
void cook_actor(const PlacedObject& placed);
/// The hero as he is where no map says otherwise. `line` is that of his object.
ActorDef default_hero(MapBuilder& builder, int line);

}  // namespace lintel
