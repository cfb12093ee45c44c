#include <fmt/format.h>
#include "import/cook/cook_objects.hpp"

namespace lintel {
namespace {

constexpr Rect all_space = Rect::around({}, {farthest_pixel, farthest_pixel});

/// The corners of a polyline or polygon, in the map. Any other object has only its foot point.
std::vector<Point> points_of(ObjectRef ref) {
    if (ref.object->points.empty()) return {doc::round_pixel(ref.extent().bottom_centre())};
    const doc::Affine placement = doc::Affine::shift(ref.layer->offset) * placement_of(*ref.object);
    std::vector<Point> points;
    points.reserve(ref.object->points.size());
    for (const doc::Vector point : ref.object->points)
        points.push_back(doc::round_pixel(placement(point)));
    return points;
}

/// Gives a creature its sprite, and the box that goes with it.
void set_sprite(ActorDef& actor, SpriteId sprite, const Content& content) {
    const Size default_box =
        actor.kind == ActorKind::hero ? content.rules.hero_box : content.rules.actor_box;
    actor.sprite = sprite;
    actor.box = content.sprite(sprite).box.value_or(default_box);
    actor.slim = actor.kind == ActorKind::hero && content.rules.walls == WallRule::probes;
    // A slim hero meets walls with a core, which must fit wherever his box does.
    const Size core = content.rules.scale(Size{6, 8});
    if (actor.slim)
        actor.box = {std::max(actor.box.width, core.width),
                     std::max(actor.box.height, core.height)};
}

/// Works out one actor from its object. A "thing" is any actor that is no creature.
struct ActorCook : PlacedObject {
    ActorDef actor;
    ActorProperties properties = type.default_properties();

    /// Reads every property that the object's class takes.
    void read_properties() {
        if (type.takes("key")) properties.key = key();
        for (const PropertyInfo& row : property_table) {
            if (row.reading == PropertyInfo::automatic && type.takes(row))
                visit_member(row, properties, [&](auto& value) { read(row, value); });
        }
        if (type.takes("item")) {
            read("item", properties.loot);
            if (properties.loot.empty())
                properties.loot = context.items.loot({std::string(type.default_of("item"))});
        }
        if (!type.debris.empty()) properties.debris = class_sprite(type.debris);
        if (!properties.voice.empty()) context.sounds.check_voice(*lookup.find("voice"));
        if (type.takes("path")) cook_path();
        if (type.takes("behavior")) cook_behaviors();

        properties.inputs = inputs();
        properties.flag = outputs().on;
        const bool is_once =
            type.takes("once") && lookup.flag("once").value_or(type.default_of("once") == "true");
        const bool is_remembered =
            is_once || type.is(ObjectClass::persistent) || properties.key != ItemId::none;
        if (is_remembered && properties.flag == FlagId::none)
            properties.flag = builder.add_flag(object);
        if (type.takes("restocks") && !properties.restocks && properties.flag == FlagId::none)
            add_loot_flags();
    }

    void add_loot_flags() {
        for (Loot& loot : properties.loot) {
            if (may_be_key_item(context.content, loot.item))
                loot.given = builder.add_flag(object, "/" + context.content.item(loot.item).name);
        }
    }

    /// Leaves `value` as it is if the property is unset or invalid.
    template <typename T>
    void read(PropertyId id, T& value) const {
        const doc::Property* given = lookup.find(id);
        if (given == nullptr) return;
        if constexpr (std::same_as<T, MessageId>) {
            value = context.add_message(*given);
        } else if constexpr (std::same_as<T, SpriteId>) {
            value = context.sprites.named(given->value, given->place).value_or(value);
        } else if constexpr (std::same_as<T, ItemId>) {
            value = context.items.named(*given);
        } else if constexpr (std::same_as<T, std::vector<Loot>>) {
            value = context.items.loot(*given);
        } else {
            value = lookup.get<T>(id).value_or(value);
        }
    }

    SpriteId class_sprite(std::string_view name) const {
        return context.sprites.built_in(
            context.sprites.knows(std::string(name)) ? name : placeholder_sprite);
    }

    // Paths.

    /// The path is what `path` refers to, or else the object's own polyline or polygon.
    void cook_path() {
        if (const doc::Property* list = lookup.find("path"); list && !refers_to_nothing(*list)) {
            follow_list(*list);
        } else if (!object.points.empty()) {
            follow_line({&layer, &object});
        }
        context.sources.spend(std::ssize(properties.path) * 8, object.place);
        check_limit(object.place, std::ssize(properties.path), limits::path_points,
                    "this path passes the limit of {} points; use fewer");
        if (properties.path.size() < 2) properties.path.clear();
        if (!properties.path.empty()) read("wait", properties.wait);
    }

    void follow_list(const doc::Property& list) {
        properties.path = {actor.position.floor()};
        for (const doc::Property& item : list.as_list()) {
            if (const auto point = ldtk_point(item)) {
                properties.path.push_back(*point);
            } else if (const auto found = wiring.objects.find(item); found.empty()) {
                error("path {} is no object of this map, so it is left out; choose a polyline here",
                      name_in_message(item));
            } else if (found.front().object->points.empty()) {
                properties.path.push_back(points_of(found.front()).front());
            } else {
                return follow_line(found.front());
            }
        }
    }

    /// A walker goes to the line. For a platform, the line is moved to start where the platform is.
    void follow_line(ObjectRef line) {
        properties.path = points_of(line);
        properties.path_loops = line.object->shape == doc::Shape::polygon;
        if (has(type.kind, trait::walker)) return;
        const Point shift = actor.position.floor() - properties.path.front();
        for (Point& point : properties.path) point = all_space.nearest_to(point + shift);
    }

    /// An LDtk point names a cell. The actor goes to the same spot in it as it has in its own cell.
    std::optional<Point> ldtk_point(const doc::Property& item) const {
        const int grid = std::get<doc::ObjectLayer>(layer.body).grid;
        const auto coordinate = [&](std::string_view name) -> std::optional<int> {
            const doc::Property* member = item.parts ? item.parts->members.find(name) : nullptr;
            if (member == nullptr) return std::nullopt;
            return parse_int(member->value, -farthest_pixel / grid, farthest_pixel / grid);
        };
        const auto x = coordinate("cx");
        const auto y = coordinate("cy");
        if (!x || !y) return std::nullopt;
        return all_space.nearest_to(actor.position.floor() + (Point{*x, *y} - object.cell) * grid);
    }

    // Behaviours.

    void cook_behaviors() {
        if (const doc::Property* listed = lookup.find("behavior")) read_behaviors(*listed);
        const bool overrides_path =
            has(actor.behavior, Behavior::wander | Behavior::march) ||
            (actor.behavior == Behavior::stand && lookup.stated().find("behavior") != nullptr);
        if (!properties.path.empty() && !overrides_path)
            actor.behavior = actor.behavior | Behavior::patrol;
        if (has(actor.behavior, Behavior::patrol) && properties.path.empty())
            warn("this actor has nowhere to patrol; give it a 'path' that refers to a polyline");
        if (!has(actor.behavior, Behavior::shoot)) return;
        properties.shot = shot();
        read("reload", properties.reload);
    }

    /// Any number of built-in behaviours, and at most one that is scripted.
    void read_behaviors(const doc::Property& listed) {
        const auto& modules = context.content.modules;
        const std::string folder = "behaviors.";
        const std::string words = lower(listed.value);
        std::string& script = properties.script;
        for (const std::string_view word : split(words, " +|,")) {
            if (script.empty() && modules.contains(folder + std::string(word))) script = word;
        }
        std::vector<std::string_view> names(behavior_names.begin(), behavior_names.end());
        if (!script.empty()) names.emplace_back(script);
        // The game's others are listed too, for a message about a misspelt one.
        constexpr std::size_t max_listed = 24;
        for (auto at = modules.lower_bound(folder);
             at != modules.end() && at->first.starts_with(folder) && names.size() < max_listed;
             ++at) {
            if (const auto name = std::string_view(at->first).substr(folder.size()); name != script)
                names.push_back(name);
        }
        Behavior all = Behavior::stand;
        for (const doc::Property& item : listed.as_list()) {
            for (const std::string_view word : split(item.value, " +|")) {
                const std::size_t index = std::ranges::find(names, lower(word)) - names.begin();
                if (index < behavior_names.size()) all = all | behavior_at(index);
                if (index < names.size()) continue;
                return lookup.report_invalid(
                    "behavior",
                    fmt::format("one of: {}; or several, with commas", fmt::join(names, ", ")),
                    names);
            }
        }
        actor.behavior = all;
    }

    /// `shot` may name a weapon or its ammunition: "arrow" means the bow.
    ItemId shot() const {
        const doc::Property name = property("shot");
        const ItemId named = context.items.named(name);
        const Item& item = context.content.item(named);
        if (lookup.find("shot") == nullptr || (item.damage > 0 && item.use != Use::bomb))
            return named;
        const std::vector<Item>& items = context.content.items;
        const auto weapon = std::ranges::find_if(
            items, [&](const Item& at) { return at.use == Use::shoot && at.ammo == named; });
        if (weapon != items.end()) return static_cast<ItemId>(weapon - items.begin());
        error(
            "{} cannot be shot, so a pellet is used; choose an item that has 'damage' and is no "
            "bomb",
            in_quotes(name.value));
        return context.items.named({std::string(type.default_of("shot"))});
    }

    // Creatures.

    SpriteId creature_sprite() const {
        if (const auto named = named_sprite()) return *named;
        const bool is_hero = type.role == ObjectKind::hero;
        if (object.tile && !(is_hero && context.sprites.dresses_hero()))
            return context.sprites.still(whole_tile());
        return is_hero ? context.sprites.default_for(ActorKind::hero) : class_sprite(type.sprite);
    }

    /// The hero too.
    void cook_creature() {
        actor.position = position;
        actor.z = lookup.z();
        actor.facing = facing();
        set_sprite(actor, creature_sprite(), context.content);
        if (!builder.has_ground(actor.z))
            warn(
                "floor {0} has no tiles, so nothing marks its edges; paint it on a layer with z = "
                "{0}",
                actor.z);
        read("health", actor.health);
        if (type.role != ObjectKind::hero) {
            if (!is_shown()) actor.sprite = SpriteId::invisible;
            if (!object.points.empty()) actor.position = first_point();
            actor.solid = lookup.solid().value_or(actor.solid);
            read("flies", actor.flies);
        }
        read_properties();
    }

    FixedPoint first_point() const { return FixedPoint::pixels(points_of({&layer, &object})[0]); }

    // Things.

    /// Fits a thing's box to its tile's collision shapes, or else to the shape that is drawn.
    void fit_box() {
        const bool has_shapes = object.tile && has(type.kind, trait::furniture);
        const Rect shapes =
            has_shapes ? context.tiles.for_play(tile_use(), object.place).footprint : Rect{};
        if (!shapes.empty()) {
            position =
                FixedPoint::pixels(position.floor() + Point{shapes.centre().x, shapes.bottom});
            actor.box = shapes.size();
        } else if (!object.points.empty()) {
            position = first_point();
        } else if (!area.empty()) {
            position = FixedPoint::pixels({area.centre().x, area.bottom});
            actor.box = area.size();
        }
    }

    SpriteId thing_sprite() const {
        if (!is_shown()) return SpriteId::invisible;
        if (const auto named = named_sprite()) return *named;
        if (object.tile) {
            TileUse on = tile_use();
            on.tile = lookup.tile("on_tile", on.tile).value_or(on.tile);
            return context.sprites.still(whole_tile(), context.tiles.whole(on, object.place));
        }
        const ItemId held = properties.loot.empty() ? ItemId::none : properties.loot.front().item;
        if (type.sprite.empty()) return context.content.item(held).sprite;
        const bool has_keyhole = type.kind == ActorKind::gate && properties.key != ItemId::none;
        return class_sprite(has_keyhole ? "lock" : type.sprite);
    }

    /// A rock or a block with room for two of its class's picture, which would leave it mostly
    /// bare.
    bool is_heap() const {
        const Sprite& sprite = context.content.sprite(actor.sprite);
        const bool is_rubble = actor.kind == ActorKind::pot && !properties.lifts;
        return (is_rubble || actor.kind == ActorKind::block) && !lookup.find("sprite") &&
               !sprite.box && !sprite.reach.empty() &&
               (actor.box.width >= 2 * sprite.reach.width() ||
                actor.box.height >= 2 * sprite.reach.height());
    }

    void cook_thing() {
        actor.position = position;
        read_properties();
        actor.sprite = thing_sprite();
        properties.repeats = !object.tile && (type.is(ObjectClass::tiled) || is_heap());
        if (!properties.repeats)
            actor.box = context.content.sprite(actor.sprite).box.value_or(actor.box);
        actor.z = lookup.z();
        actor.facing = facing();
        // A solid layer says nothing of the things on it.
        if (type.takes("solid"))
            actor.solid = PropertyLookup(context.sources, object).solid().value_or(actor.solid);
        properties.is_passable = actor.kind == ActorKind::gate && !actor.solid;
    }
};

}  // namespace

void cook_hero(const PlacedObject& placed) {
    if (placed.builder.map.places_hero) {
        return placed.warn(
            "the map has more than one start for the hero, and the first is used; remove the "
            "others");
    }
    ActorCook cook{placed, default_hero(placed.builder, placed.object.place.line())};
    cook.cook_creature();
    cook.actor.properties = placed.context.add_properties(std::move(cook.properties));
    placed.builder.map.hero = {cook.actor, placed.builder.take_id()};
    placed.builder.map.places_hero = true;
}

void cook_actor(const PlacedObject& placed) {
    ActorCook cook{placed, placed.type.default_actor(placed.context.content.rules)};
    ActorDef& actor = cook.actor;
    if (has(actor.kind, trait::creature)) {
        cook.cook_creature();
    } else {
        cook.fit_box();
        if (std::max(actor.box.width, actor.box.height) > limits::thing_side)
            return placed.error("this {} is {}x{}, and is left out; make each side at most {}",
                                class_of(placed.object), actor.box.width, actor.box.height,
                                limits::thing_side);
        cook.cook_thing();
    }
    actor.properties = placed.context.add_properties(std::move(cook.properties));
    actor.name = placed.add_label();
    Map& map = placed.builder.map;
    if (auto fields = placed.script_fields(); !fields.empty())
        map.fields_of_actors[actor.name] = std::move(fields);
    map.actors.push_back({actor, placed.builder.take_id()});
    if (placed.wiring.inputs.contains(&placed.object)) map.wired.push_back(map.actors.back().id);
}

ActorDef default_hero(MapBuilder& builder, int line) {
    CookContext& context = builder.context;
    ActorDef hero{.health = context.project.hero_health,
                  .name = builder.add_label("hero", line),
                  .kind = ActorKind::hero,
                  .tile = tile_side(context.content.rules)};
    set_sprite(hero, context.sprites.default_for(ActorKind::hero), context.content);
    return hero;
}

}  // namespace lintel
