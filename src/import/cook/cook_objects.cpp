#include "import/cook/cook_objects.hpp"

#include "core/facing.hpp"
#include "import/cook/outline.hpp"
#include "import/cook/traits.hpp"

namespace lintel {
namespace {

constexpr int hero_health = 12;
constexpr int most_health = 1'000'000;
constexpr std::array<std::string_view, 3> behavior_names{"stand", "march", "wander"};
constexpr std::array<std::string_view, 1> footprint_names{"none"};

const doc::Properties* tile_properties(const doc::Object& object) {
    return object.tile ? &object.tile.set->tile(object.tile.id).properties : nullptr;
}

FixedPoint to_fixed(doc::Vector position) {
    const auto convert = [](double value) {
        const int whole = doc::round_pixel(value - 0.5);
        return Fixed::pixels(whole) +
               Fixed{std::clamp(doc::round_pixel((value - whole) * Fixed::one), 0, Fixed::one)};
    };
    return {convert(position.x), convert(position.y)};
}

void dress(ActorDef& actor, SpriteId sprite, Size usual_box, const Content& content) {
    actor.sprite = sprite;
    actor.box = content.sprite(sprite).box.value_or(usual_box);
}

class ObjectCook {
public:
    ObjectCook(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
               const doc::Object& object, MapBuilder& builder)
        : kitchen_(kitchen),
          layer_(layer),
          role_(role),
          object_(object),
          builder_(builder),
          traits_(kitchen.sources,
                  {&object.properties, tile_properties(object), &layer.properties}),
          kind_(kind_of(object)),
          extent_(extent_of(object, doc::Affine::shift(layer.offset))),
          position_(to_fixed(extent_.bottom_centre())) {}

    /// Pictures that stay out of the depth order go to `flat`.
    void cook(std::vector<Decal>& flat) {
        if (kind_ == ObjectKind::hero) return cook_hero();
        if (kind_ == ObjectKind::npc || kind_ == ObjectKind::enemy) return cook_actor();
        if (kind_ == ObjectKind::stairs) return cook_stairs(flat);
        if (kind_ == ObjectKind::unsupported) {
            warn("objects of class '{}' are not supported yet, and do nothing", class_of(object_));
        }
        if (object_.tile) return cook_tile_prop(flat);
        if (kind_ == ObjectKind::prop) cook_sprite_prop();
        if (object_.shape == doc::Shape::text && is_shown())
            warn_of_text(kitchen_.sources, object_);
        if (is_solid()) add_outline_as_wall();
    }

private:
    template <typename... Args>
    void warn(fmt::format_string<Args...> message, Args&&... args) {
        kitchen_.sources.warn(object_.place, message, std::forward<Args>(args)...);
    }

    bool is_shown() const { return role_.drawn && object_.visible; }

    bool is_solid() const {
        const bool by_default =
            kind_ == ObjectKind::wall || (role_.blocks && kind_ != ObjectKind::unsupported);
        const Traits own(kitchen_.sources, {&object_.properties, tile_properties(object_)});
        return own.stated_solid().value_or(by_default || own.solid().value_or(false));
    }

    NameId add_label() {
        return builder_.add_label(
            object_.name.empty() ? fmt::format("#{}", object_.id) : object_.name, object_.place);
    }

    void add_outline_as_wall() {
        const auto walls = rasterise(kitchen_.sources, object_, doc::Affine::shift(layer_.offset),
                                     builder_.bounds());
        builder_.add_walls(traits_.z(), walls, {}, object_.place);
    }

    TileUse tile_use() const { return TileUse::as_object(object_, layer_, position_.floor()); }

    std::optional<SpriteId> named_sprite() {
        const doc::Property* name = traits_.find("sprite");
        return name != nullptr ? kitchen_.sprites.named(name->value, name->place) : std::nullopt;
    }

    std::optional<SpriteId> chosen_sprite() {
        if (const auto named = named_sprite()) return named;
        if (!object_.tile || (kind_ == ObjectKind::hero && kitchen_.sprites.dresses_hero()))
            return std::nullopt;
        return kitchen_.sprites.still(kitchen_.tiles.whole(tile_use(), object_.place));
    }

    void place(ActorDef& actor) {
        actor.position = position_;
        actor.z = traits_.z();
        actor.facing = traits_.choice<Facing>("facing", facing_names).value_or(Facing::down);
        if (!builder_.has_ground(actor.z)) {
            warn(
                "floor {0} has no tiles, so nothing marks its edges; paint it on a layer with z = "
                "{0}",
                actor.z);
        }
    }

    void cook_hero() {
        if (builder_.places_hero()) {
            return warn(
                "the map has more than one start for the hero, and the first is used; remove the "
                "others");
        }
        ActorDef hero = default_hero(kitchen_, builder_, object_.place);
        place(hero);
        if (const auto chosen = chosen_sprite())
            dress(hero, *chosen, kitchen_.content.rules.hero_box, kitchen_.content);
        builder_.set_hero(hero, true);
    }

    void cook_actor() {
        const bool is_enemy = kind_ == ObjectKind::enemy;
        ActorDef actor{.box = kitchen_.content.rules.actor_box,
                       .name = add_label(),
                       .role = is_enemy ? Role::enemy : Role::npc};
        place(actor);
        actor.solid = traits_.solid().value_or(!is_enemy);
        actor.health = traits_.number("health", 1, most_health).value_or(actor.health);
        actor.behavior =
            traits_.choice<Behavior>("behavior", behavior_names).value_or(Behavior::stand);
        const auto chosen = chosen_sprite();
        dress(actor, chosen ? *chosen : kitchen_.sprites.default_for(actor.role), actor.box,
              kitchen_.content);
        if (!is_shown()) actor.sprite = SpriteId::invisible;
        if (traits_.find("says") != nullptr)
            warn("property 'says' is not supported yet, and does nothing");
        if (is_enemy && traits_.number("damage", 0, most_health) != 0) {
            warn("damage is not supported yet, so enemies do not hurt");
        }
        builder_.add_actor(actor);
    }

    /// Stairs placed as a tile object show that tile, flat on the floor.
    void cook_stairs(std::vector<Decal>& flat) {
        if (object_.tile && is_shown())
            flat.push_back({position_.floor(), kitchen_.tiles.whole(tile_use(), object_.place)});
        Stairs stairs{.area = extent_.rounded(), .z = traits_.z()};
        stairs.top_z = traits_.number("top_z", lowest_z, highest_z).value_or(stairs.z + 1);
        stairs.rises = traits_.choice<Facing>("rises", facing_names).value_or(Facing::up);
        if (stairs.area.empty())
            return warn("these stairs have no size, and are left out; draw them as a rectangle");
        if (stairs.top_z <= stairs.z || stairs.top_z > highest_z) {
            return warn(
                "these stairs lead from floor {} to {}, and are left out; make 'top_z' the higher",
                stairs.z, stairs.top_z);
        }
        builder_.add_stairs(stairs, object_.place);
        for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
            const int z = stairs.floor_toward(way);
            if (builder_.has_ground(z)) continue;
            warn(
                "these stairs lead to floor {0}, which has no tiles; paint it on a layer with z = "
                "{0}",
                z);
            const Rect end = ground_ahead(stairs.area, way, 1);
            builder_.add_walls(z, {&end, 1}, {}, object_.place);
        }
    }

    /// `footprint` is in the map's space, and empty if the prop has no collision shapes.
    Scenery prop_body(ClipId clip, Rect footprint) {
        Scenery body{
            .anchor = position_.floor(), .clip = clip, .z = traits_.z(), .name = add_label()};
        if (!traits_.choice<int>("footprint", footprint_names)) {
            body.box = footprint.empty() ? extent_.rounded() : footprint;
            constexpr int usual_depth = 12;
            body.foot = body.box.bottom;
            body.base = {footprint.empty() ? body.foot - usual_depth : footprint.top, body.foot,
                         body.z};
        }
        return body;
    }

    void cook_tile_prop(std::vector<Decal>& flat) {
        const CookedTile& tile = kitchen_.tiles.for_play(tile_use(), object_.place);
        const auto worn = named_clip();
        const Scenery body =
            prop_body(worn.value_or(tile.body), tile.footprint.moved(position_.floor()));

        const bool opts_out =
            Traits(kitchen_.sources, {&object_.properties}).stated_solid() == false;
        if (body.foot != no_foot && !opts_out) {
            builder_.add_walls(body.z, tile.walls, body.anchor, object_.place);
            if (tile.walls.empty() && is_solid()) add_outline_as_wall();
        }
        if (!is_shown()) return;
        if (layer_.parallax != doc::Vector{1, 1}) {
            flat.push_back(
                {body.anchor, worn ? *worn : kitchen_.tiles.whole(tile_use(), object_.place)});
            return;
        }
        builder_.add_scenery(body);
        if (!worn) builder_.add_parts(tile, body);
    }

    std::optional<ClipId> named_clip() {
        const auto sprite = named_sprite();
        if (!sprite) return std::nullopt;
        const Facing facing = traits_.choice<Facing>("facing", facing_names).value_or(Facing::down);
        return kitchen_.content.sprite(*sprite).clip(Pose::idle, facing);
    }

    void cook_sprite_prop() {
        const auto clip = named_clip();
        if (!clip)
            return warn(
                "this prop has no picture; place it as a tile object, or give it a 'sprite'");
        if (is_shown()) builder_.add_scenery(prop_body(*clip, {}));
    }

    Kitchen& kitchen_;
    const doc::Layer& layer_;
    const LayerRole& role_;
    const doc::Object& object_;
    MapBuilder& builder_;
    Traits traits_;
    ObjectKind kind_;
    doc::Extent extent_;
    FixedPoint position_;
};

}  // namespace

void cook_objects(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder) {
    std::vector<Decal> flat;
    for (const doc::Object& object : std::get<doc::ObjectLayer>(layer.body).objects) {
        ObjectCook(kitchen, layer, role, object, builder).cook(flat);
    }
    builder.add_decals(layer, role, std::move(flat));
}

void warn_of_text(Sources& sources, const doc::Object& text) {
    sources.warn(text.place,
                 "text objects are not drawn; draw the words into a tile or an image layer");
}

ActorDef default_hero(Kitchen& kitchen, MapBuilder& builder, const Place& place) {
    ActorDef hero{
        .health = hero_health, .name = builder.add_label("hero", place), .role = Role::hero};
    dress(hero, kitchen.sprites.default_for(Role::hero), kitchen.content.rules.hero_box,
          kitchen.content);
    return hero;
}

}  // namespace lintel
