#include <fmt/format.h>
#include <algorithm>
#include "import/cook/cook_objects.hpp"

namespace lintel {
namespace {

constexpr Rect all_space = Rect::around({}, {farthest_pixel, farthest_pixel});

std::vector<Point> points_of(ObjectRef ref) {
    const doc::Affine layer = doc::Affine::shift(ref.layer->offset);
    if (ref.object->points.empty())
        return {doc::round_pixel(extent_of(*ref.object, layer).bottom_centre())};
    const doc::Affine placement = layer * placement_of(*ref.object);
    std::vector<Point> points;
    points.reserve(ref.object->points.size());
    for (const doc::Vector point : ref.object->points)
        points.push_back(doc::round_pixel(placement(point)));
    return points;
}

/// An LDtk point names a cell. The actor goes as far as that is from its own.
std::optional<Point> point_in_cell(const PlacedObject& placed, Point foot,
                                   const doc::Property& item) {
    const auto coordinate = [&](std::string_view name, int side) -> std::optional<int> {
        const doc::Property* member = item.parts ? item.parts->members.find(name) : nullptr;
        return member != nullptr
                   ? parse_int(member->value, -farthest_pixel / side, farthest_pixel / side)
                   : std::nullopt;
    };
    const int grid = std::get<doc::ObjectLayer>(placed.layer.body).grid;
    const auto x = coordinate("cx", grid);
    const auto y = coordinate("cy", grid);
    if (!x || !y) return std::nullopt;
    const Point moved = foot + (Point{*x, *y} - placed.object.cell) * grid;
    return all_space.nearest_to(moved);
}

void follow_line(const PlacedObject& placed, Point foot, ObjectRef line,
                 ActorProperties& properties) {
    properties.path = points_of(line);
    properties.path_loops = line.object->shape == doc::Shape::polygon;
    if (has(placed.type.kind, trait::walker)) return;
    const Point shift = foot - properties.path.front();
    for (Point& point : properties.path) point = all_space.nearest_to(point + shift);
}

void follow_list(const PlacedObject& placed, Point foot, const doc::Property& list,
                 ActorProperties& properties) {
    properties.path = {foot};
    for (const doc::Property& item : list.as_list()) {
        if (const auto point = point_in_cell(placed, foot, item)) {
            properties.path.push_back(*point);
        } else if (const auto found = placed.wiring.objects.find(item); found.empty()) {
            placed.error(
                "path {} is no object of this map, so it is left out; choose a polyline here",
                name_in_message(item));
        } else if (found.front().object->points.empty()) {
            properties.path.push_back(points_of(found.front()).front());
        } else {
            return follow_line(placed, foot, found.front(), properties);
        }
    }
}

/// Where an object that is a polyline or a polygon starts.
Point first_point_of(const PlacedObject& placed) {
    return points_of({&placed.layer, &placed.object}).front();
}

/// Fills in the path of an actor that stands at `foot`: its own polyline or polygon, or what its
/// `path` refers to. Unless the actor is a walker, the path is moved to start where it is.
void cook_path(const PlacedObject& placed, Point foot, ActorProperties& properties) {
    const doc::Property* list = placed.lookup.find("path");
    if (list != nullptr && !refers_to_nothing(*list)) {
        follow_list(placed, foot, *list, properties);
    } else if (!placed.object.points.empty()) {
        follow_line(placed, foot, {&placed.layer, &placed.object}, properties);
    }
    placed.context.sources.spend(std::ssize(properties.path) * 8, placed.object.place);
    if (properties.path.size() < 2) properties.path.clear();
    if (!properties.path.empty()) placed.lookup.read("wait", properties.wait);
}

/// Ammunition stands for the weapon that fires it.
ItemId shot_of(const PlacedObject& placed) {
    ItemLibrary& library = placed.context.items;
    const doc::Property* name = placed.lookup.find("shot");
    const doc::Property fallback{std::string(placed.type.default_of("shot"))};
    if (name == nullptr) return library.named(fallback);
    const ItemId named = library.named(*name);
    const std::vector<Item>& items = placed.context.content.items;
    const auto weapon = std::ranges::find_if(
        items, [&](const Item& at) { return at.use == Use::shoot && at.ammo == named; });
    const Item& item = placed.context.content.item(named);
    if (item.damage > 0 && item.use != Use::bomb) return named;
    if (weapon != items.end()) return static_cast<ItemId>(weapon - items.begin());
    placed.error(
        "{} cannot be shot, so a pellet is used; choose an item that has 'damage' and is no bomb",
        in_quotes(name->value));
    return library.named(fallback);
}

/// Sets the actor's built-in behaviours, and returns the name of its scripted one, if it has one.
std::string read_behaviors(const PlacedObject& placed, ActorDef& actor) {
    const doc::Property* listed = placed.lookup.find("behavior");
    if (listed == nullptr) return {};
    const auto& modules = placed.context.content.modules;
    constexpr std::string_view folder = "behaviors.";
    const std::string words = lower(listed->value);
    std::string script;
    for (const std::string_view word : split(words, " +|,")) {
        if (script.empty() && modules.contains(fmt::format("{}{}", folder, word))) script = word;
    }
    std::vector<std::string_view> names(behavior_names.begin(), behavior_names.end());
    if (!script.empty()) names.emplace_back(script);
    // The game's others are listed too, for a message about a misspelt one.
    constexpr std::size_t max_listed = 24;
    for (auto at = modules.lower_bound(folder);
         at != modules.end() && at->first.starts_with(folder) && names.size() < max_listed; ++at) {
        if (const auto name = std::string_view(at->first).substr(folder.size()); name != script)
            names.push_back(name);
    }
    for (const doc::Property& item : listed->as_list()) {
        for (const std::string_view word : split(item.value, " +|")) {
            const std::size_t index = std::ranges::find(names, lower(word)) - names.begin();
            if (index < behavior_names.size()) actor.behavior = actor.behavior | behavior_at(index);
            if (index < names.size()) continue;
            placed.lookup.report_invalid(
                "behavior",
                fmt::format("one of: {}; or several, with commas", fmt::join(names, ", ")), names);
            actor.behavior = Behavior::stand;
            return script;
        }
    }
    return script;
}

void cook_behaviors(const PlacedObject& placed, ActorDef& actor, ActorProperties& properties) {
    properties.script = read_behaviors(placed, actor);
    const bool overrides_path =
        has(actor.behavior, Behavior::wander) || has(actor.behavior, Behavior::march) ||
        (actor.behavior == Behavior::stand && placed.lookup.stated().find("behavior") != nullptr);
    if (!properties.path.empty() && !overrides_path)
        actor.behavior = actor.behavior | Behavior::patrol;
    if (has(actor.behavior, Behavior::patrol) && properties.path.empty())
        placed.warn("this actor has nowhere to patrol; give it a 'path' that refers to a polyline");
    if (!has(actor.behavior, Behavior::shoot)) return;
    properties.shot = shot_of(placed);
    placed.lookup.read("reload", properties.reload);
}

SpriteId class_sprite(const PlacedObject& placed, std::string_view name) {
    SpriteLibrary& sprites = placed.context.sprites;
    return sprites.built_in(sprites.knows(std::string(name)) ? name : placeholder_sprite);
}

/// Leaves `value` as it is if the property is unset.
template <typename T>
void read_property(const PlacedObject& placed, PropertyId property, T& value) {
    CookContext& context = placed.context;
    const doc::Property* given = placed.lookup.find(property);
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
        placed.lookup.read(property, value);
    }
}

/// Reads every property that the object's class takes.
ActorProperties cook_properties(const PlacedObject& placed, ActorDef& actor) {
    CookContext& context = placed.context;
    const ObjectClass& type = placed.type;
    ActorProperties properties = type.default_properties();
    if (type.takes("key")) properties.key = placed.key();
    for (const PropertyInfo& row : property_table) {
        if (row.reading == PropertyInfo::automatic && type.takes(row))
            visit_member(row, properties, [&](auto& value) { read_property(placed, row, value); });
    }
    if (type.takes("item")) {
        read_property(placed, "item", properties.loot);
        if (properties.loot.empty())
            properties.loot = context.items.loot({std::string(type.default_of("item"))});
    }
    if (!type.debris.empty()) properties.debris = class_sprite(placed, type.debris);
    if (type.takes("path")) cook_path(placed, actor.position.floor(), properties);
    if (type.takes("behavior")) cook_behaviors(placed, actor, properties);

    properties.inputs = placed.inputs();
    properties.flag = placed.outputs().on;
    const bool is_once = type.takes("once") &&
                         placed.lookup.flag("once").value_or(type.default_of("once") == "true");
    if (properties.flag == FlagId::none &&
        (is_once || type.is(ObjectClass::persistent) || properties.key != ItemId::none))
        properties.flag = placed.builder.add_flag(placed.object);
    return properties;
}

/// Gives a creature its sprite, and the box that goes with it.
void set_sprite(ActorDef& actor, SpriteId sprite, const Content& content) {
    const Size default_box =
        actor.kind == ActorKind::hero ? content.rules.hero_box : content.rules.actor_box;
    actor.sprite = sprite;
    actor.box = content.sprite(sprite).box.value_or(default_box);
    actor.slim = actor.kind == ActorKind::hero && content.rules.walls == WallRule::probes;
    // Where the box has room, so must the probes' core.
    if (actor.slim) actor.box = {std::max(actor.box.width, 6), std::max(actor.box.height, 8)};
}

SpriteId creature_sprite(const PlacedObject& placed) {
    SpriteLibrary& sprites = placed.context.sprites;
    if (const auto named = placed.named_sprite()) return *named;
    const bool is_hero = placed.type.role == ObjectKind::hero;
    if (placed.object.tile && !(is_hero && sprites.dresses_hero()))
        return sprites.still(placed.whole_tile());
    return is_hero ? sprites.default_for(ActorKind::hero)
                   : class_sprite(placed, placed.type.sprite);
}

void place_creature(const PlacedObject& placed, ActorDef& actor) {
    actor.position = placed.position;
    actor.z = placed.lookup.z();
    actor.facing = placed.facing();
    set_sprite(actor, creature_sprite(placed), placed.context.content);
    if (!placed.builder.has_ground(actor.z)) {
        placed.warn(
            "floor {0} has no tiles, so nothing marks its edges; paint it on a layer with z = {0}",
            actor.z);
    }
    placed.lookup.read("health", actor.health);
}

ActorProperties cook_creature(const PlacedObject& placed, ActorDef& actor) {
    place_creature(placed, actor);
    if (!placed.is_shown()) actor.sprite = SpriteId::invisible;
    if (!placed.object.points.empty()) actor.position = FixedPoint::pixels(first_point_of(placed));
    actor.solid = placed.lookup.solid().value_or(actor.solid);
    placed.lookup.read("flies", actor.flies);
    return cook_properties(placed, actor);
}

/// Fits a thing's box to its tile's collision shapes, or else to the shape that is drawn.
void fit_box(PlacedObject& placed, Size& box) {
    if (placed.object.tile && has(placed.type.kind, trait::furniture)) {
        const Rect shapes =
            placed.context.tiles.for_play(placed.tile_use(), placed.object.place).footprint;
        if (!shapes.empty()) {
            placed.position = FixedPoint::pixels(placed.position.floor() +
                                                 Point{shapes.centre().x, shapes.bottom});
            box = shapes.size();
            return;
        }
    }
    constexpr int max_depth = 16;
    if (!placed.object.points.empty()) {
        placed.position = FixedPoint::pixels(first_point_of(placed));
    } else if (const Rect drawn = placed.extent.rounded(); !drawn.empty()) {
        placed.position = FixedPoint::pixels({drawn.centre().x, drawn.bottom});
        box = drawn.size();
        if (!placed.type.is(ObjectClass::tall)) box.height = std::min(box.height, max_depth);
    }
}

SpriteId thing_sprite(const PlacedObject& placed, const ActorProperties& properties) {
    CookContext& context = placed.context;
    if (!placed.is_shown()) return SpriteId::invisible;
    if (const auto named = placed.named_sprite()) return *named;
    if (placed.object.tile) {
        TileUse on = placed.tile_use();
        const auto other = placed.lookup.tile("on_tile", on.tile);
        on.tile = other.value_or(on.tile);
        return context.sprites.still(placed.whole_tile(),
                                     context.tiles.whole(on, placed.object.place));
    }
    if (placed.type.sprite.empty())
        return context.content
            .item(properties.loot.empty() ? ItemId::none : properties.loot.front().item)
            .sprite;
    const bool has_keyhole = placed.type.kind == ActorKind::gate && properties.key != ItemId::none;
    return class_sprite(placed, has_keyhole ? "lock" : placed.type.sprite);
}

/// A thing is any actor that is no creature.
ActorProperties cook_thing(const PlacedObject& placed, ActorDef& actor) {
    actor.position = placed.position;
    ActorProperties properties = cook_properties(placed, actor);
    properties.repeats = placed.type.is(ObjectClass::tiled) && !placed.object.tile;
    actor.sprite = thing_sprite(placed, properties);
    if (!properties.repeats)
        actor.box = placed.context.content.sprite(actor.sprite).box.value_or(actor.box);
    actor.z = placed.lookup.z();
    actor.facing = placed.facing();
    // A solid layer says nothing of the things on it.
    if (placed.type.takes("solid"))
        actor.solid =
            PropertyLookup(placed.context.sources, placed.object).solid().value_or(actor.solid);
    return properties;
}

}  // namespace

void cook_hero(const PlacedObject& placed) {
    if (placed.builder.map.places_hero) {
        return placed.warn(
            "the map has more than one start for the hero, and the first is used; remove the "
            "others");
    }
    ActorDef hero = default_hero(placed.builder, placed.object.place.line());
    place_creature(placed, hero);
    hero.properties = placed.context.add_properties(cook_properties(placed, hero));
    placed.builder.map.hero = {hero, placed.builder.take_id()};
    placed.builder.map.places_hero = true;
}

void cook_actor(PlacedObject placed) {
    ActorDef actor = placed.type.default_actor(placed.context.content.rules);
    const bool is_creature = has(actor.kind, trait::creature);
    if (!is_creature) fit_box(placed, actor.box);
    if (std::max(actor.box.width, actor.box.height) > limits::thing_side) {
        return placed.error("this {} is {}x{}, and is left out; make each side at most {}",
                            class_of(placed.object), actor.box.width, actor.box.height,
                            limits::thing_side);
    }
    actor.properties = placed.context.add_properties(is_creature ? cook_creature(placed, actor)
                                                                 : cook_thing(placed, actor));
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
                  .kind = ActorKind::hero};
    set_sprite(hero, context.sprites.default_for(ActorKind::hero), context.content);
    return hero;
}

}  // namespace lintel
