#include "save/state_layout.hpp"

#include "content/limits.hpp"
#include "core/direction.hpp"
#include "schema/keys.hpp"
#include "sim/state_hash.hpp"

namespace lintel {
namespace {

constexpr int max_ticks_stored = 1 << 30;
constexpr int farthest_foot = 2 * farthest_pixel;
constexpr int fastest = 4096;

void lay_out_point(Record& record, std::string_view name, Point& at, int reach) {
    record.group(name, [&](Record& inner) {
        inner.number("x", at.x, -reach, reach);
        inner.number("y", at.y, -reach, reach);
    });
}

void lay_out_point(Record& record, std::string_view name, FixedPoint& at, int pixels) {
    Point raw{at.x.raw, at.y.raw};
    lay_out_point(record, name, raw, pixels * Fixed::one);
    at = {{raw.x}, {raw.y}};
}

void lay_out_fixed(Record& record, std::string_view name, Fixed& value, int pixels) {
    record.number(name, value.raw, -pixels * Fixed::one, pixels * Fixed::one);
}

void lay_out_spot(Record& record, Point& foot, int& z, int reach = farthest_foot) {
    lay_out_point(record, "foot", foot, reach);
    record.number("z", z, lowest_z, highest_z);
}

void lay_out_facing(Record& record, std::string_view name, std::optional<Facing>& way) {
    std::string word(way ? name_of(*way) : "");
    record.text(name, word);
    for (const Facing facing : all_facings) {
        if (name_of(facing) == word) way = facing;
    }
}

void lay_out_keys(Record& record, std::string_view name, Keys& held) {
    std::string names;
    for (std::size_t key = 0; key < key_names.size(); ++key) {
        if (held.has(static_cast<Key>(key))) names.append(key_names[key]).append(" ");
    }
    record.text(name, names);
    held = keys_called(names);
}

void lay_out_map_name(Record& record, MapName& name) {
    record.group("map", [&](Record& inner) {
        inner.text("key", name.key);
        inner.text("uid", name.uid);
        inner.bits("fingerprint", name.fingerprint);
        inner.texts("twins", name.twins);
    });
}

void lay_out_holdings(Record& record, SavedProgress& holdings) {
    record.list("items", holdings.items, [](Record& one, SavedProgress::Count& held) {
        one.text("name", held.item);
        one.number("count", held.count, 0, limits::item_count);
    });
    record.list("done", holdings.done, [](Record& one, SavedProgress::Done& done) {
        lay_out_map_name(one, done.map);
        one.texts("objects", done.objects);
    });
    record.list("drops", holdings.drops, [](Record& one, SavedProgress::Drop& drop) {
        lay_out_map_name(one, drop.map);
        lay_out_spot(one, drop.foot, drop.z);
        one.text("item", drop.loot.item);
        one.number("amount", drop.loot.count, 0, limits::item_count);
        one.flag("is_spawned", drop.is_spawned);
    });
}

void lay_out_notes(Record& record, Progress& progress) {
    using Note = std::pair<std::string, Value>;
    std::vector<Note> all(progress.notes().begin(), progress.notes().end());
    record.list("flags", all, [&](Record& one, Note& note) {
        one.text("name", note.first);
        one.value("value", note.second);
        progress.note(note.first, note.second);
    });
}

void lay_out_hero_state(Record& record, HeroState& state) {
    lay_out_keys(record, "held", state.held);
    lay_out_keys(record, "held_before", state.held_before);
    lay_out_point(record, "direction", state.steering.direction, 1);
    record.flag("horizontal_leads", state.steering.horizontal_leads);
    lay_out_point(record, "diagonal", state.diagonal, 1);
    record.number("heading", state.momentum.heading.steps, 0, Heading::count - 1);
    lay_out_fixed(record, "speed", state.momentum.speed, fastest);
    record.choice("state", state.mode, hero_mode_names);
    record.number("ticks", state.ticks, 0, max_ticks_stored);
    record.number("air_ticks", state.air_ticks, 0, max_ticks_stored);
    record.number("stroke", state.stroke, 0, max_ticks_stored);
    record.number("boost", state.boost, 0, max_ticks_stored);
    lay_out_fixed(record, "boost_factor", state.boost_factor, limits::speed);
    lay_out_facing(record, "arrived_facing", state.arrived_facing);
}

}  // namespace

std::optional<Missing> StateLayout::map(Record& record, std::uint32_t& index) {
    MapName name = record.is_reading() ? MapName{} : catalogue_.name_of(index);
    lay_out_map_name(record, name);
    if (!record.is_reading()) return std::nullopt;
    const auto found = catalogue_.find(name);
    if (!found) return missing_map(name);
    index = *found;
    return std::nullopt;
}

std::optional<Missing> StateLayout::destination(Record& record, std::string_view name,
                                                Destination& place) {
    std::optional<Missing> missing;
    record.group(name, [&](Record& inner) {
        Destination stored = inner.is_reading() ? Destination{} : place;
        missing = map(inner, stored.map);
        lay_out_spot(inner, stored.foot, stored.z);
        lay_out_facing(inner, "facing", stored.facing);
        Point from = stored.host_api.corner();
        Point to{stored.host_api.right, stored.host_api.bottom};
        lay_out_point(inner, "doorway_from", from, farthest_foot);
        lay_out_point(inner, "doorway_to", to, farthest_foot);
        stored.host_api = {from.x, from.y, to.x, to.y};
        if (!missing) place = stored;
    });
    return missing;
}

void StateLayout::item(Record& record, std::string_view name, ItemId& id) {
    std::string word = content_.item(id).name;
    record.text(name, word);
    if (record.is_reading()) id = catalogue_.find_item(word).value_or(ItemId::none);
}

/// By name if it has one. A number may be stale after an edit, but only shows the wrong picture for
/// a while.
void StateLayout::sprite(Record& record, SpriteId& id, SpriteId usual) {
    const auto& names = content_.sprite_names;
    const auto named = std::find_if(names.begin(), names.end(),
                                    [&](const auto& entry) { return entry.second == id; });
    std::string name = id == usual            ? ""
                       : named != names.end() ? named->first
                                              : std::to_string(static_cast<unsigned>(id));
    record.text("sprite", name);
    const auto number = parse_int(name, 0, static_cast<int>(content_.sprites.size()) - 1);
    id = names.contains(name) ? names.at(name) : number ? static_cast<SpriteId>(*number) : usual;
}

void StateLayout::language(Record& record, std::size_t& index) {
    std::string code = content_.languages[index].code;
    record.text("language", code);
    index = content_.language_called(code).value_or(content_.first_language);
}

void StateLayout::progress(Record& record, Progress& progress) {
    record.number("max_health", progress.max_health, 1, limits::health);
    SavedProgress holdings =
        record.is_reading() ? SavedProgress{} : saved_progress_of(progress, catalogue_);
    lay_out_holdings(record, holdings);
    if (record.is_reading()) claim(std::move(holdings), progress, catalogue_);
    item(record, "chosen", progress.chosen);
    if (!content_.item(progress.chosen).takes_the_key()) progress.chosen = ItemId::none;
    lay_out_notes(record, progress);

    const ActorDef& start = content_.maps[content_.start_map].hero.def;
    if (record.is_reading())
        progress.checkpoint = {static_cast<std::uint32_t>(content_.start_map),
                               start.position.floor(), start.z};
    destination(record, "checkpoint", progress.checkpoint);
    if (record.is_reading()) progress.respawn = progress.checkpoint;
    destination(record, "respawn", progress.respawn);

    std::uint64_t dice = progress.dice.state();
    record.bits("random", dice);
    progress.dice = Random(dice);
    language(record, progress.language);
    std::string music = content_.sound(progress.music).name;
    record.text("music", music);
    const auto found = content_.sound_names.find(music);
    progress.music = found != content_.sound_names.end() ? found->second : SoundId::none;
}

void StateLayout::actor(Record& record, Actor& actor, bool is_hero) {
    lay_out_point(record, "position", actor.position, farthest_foot);
    record.number("width", actor.box.width, 1, limits::thing_side);
    record.number("height", actor.box.height, 1, limits::thing_side);
    record.number("z", actor.z, lowest_z, highest_z);
    record.number("health", actor.health, 0, limits::health);
    sprite(record, actor.sprite,
           is_hero ? content_.maps[content_.start_map].hero.def.sprite : SpriteId::invisible);
    // Of what is carried, which has left its drops already. A stale one shows other shards.
    auto properties = static_cast<std::uint32_t>(actor.properties);
    record.number("details", properties);
    actor.properties =
        static_cast<PropertiesId>(properties < content_.properties.size() ? properties : 0);
    record.choice("class", actor.kind, class_names);
    record.choice("facing", actor.facing, facing_names);
    record.choice("pose", actor.pose, std::span(pose_names).first(pose_count));
    record.choice("motion", actor.motion, motion_names);
    record.require(is_hero ? actor.kind == ActorKind::hero
                           : actor.motion == Motion::carried &&
                                 (actor.kind == ActorKind::pot || actor.kind == ActorKind::bomb));
    record.flag("solid", actor.solid);
    record.flag("flies", actor.flies);
    record.flag("slim", actor.slim);
    record.flag("on", actor.on);
    record.flag("hostile", actor.hostile);
    record.number("pose_since", actor.pose_since);
    record.number("landing_z", actor.landing_z);
    record.number("invincible", actor.invincible);
    record.number("timer", actor.timer);
    record.number("motion_ticks", actor.motion_ticks);
    item(record, "item", actor.item);
    record.number("count", actor.count, -fastest, fastest);
    lay_out_fixed(record, "altitude", actor.altitude, fastest);
    lay_out_fixed(record, "climb", actor.climb, fastest);
    lay_out_fixed(record, "stride", actor.stride, fastest);
    lay_out_point(record, "velocity", actor.velocity, fastest);
    lay_out_point(record, "origin", actor.origin, farthest_foot);
    lay_out_point(record, "goal", actor.goal, farthest_foot);
}

void StateLayout::transition(Record& record, Transition& transition) {
    record.choice("kind", transition.kind, transition_names);
    record.number("length", transition.length, 0, 4 * farthest_pixel);
    record.require(transition.kind != Transition::Kind::scrolling || transition.length > 0);
    record.number("ticks", transition.ticks, 0, transition.length + 1);
    destination(record, "destination", transition.destination);
    record.flag("revives", transition.revives);
    lay_out_point(record, "camera_from", transition.camera_from, 4 * farthest_pixel);
    record.choice("way", transition.way, facing_names);
}

void StateLayout::serialize(Record& record, Snapshot& snapshot) {
    record.group("progress", [&](Record& inner) { progress(inner, snapshot.progress); });
    const Destination& checkpoint = snapshot.progress.checkpoint;
    if (record.is_reading()) snapshot.place = checkpoint;
    lost_map_ = destination(record, "place", snapshot.place);
    if (record.is_reading())
        snapshot.entry = checkpoint.map == snapshot.place.map ? checkpoint : snapshot.place;
    if (!lost_map_) destination(record, "entry", snapshot.entry);
    record.require(snapshot.entry.map == snapshot.place.map);
    record.number("health", snapshot.health, 1, limits::health);
    record.number("tick", snapshot.tick);
    sprite(record, snapshot.sprite, content_.maps[content_.start_map].hero.def.sprite);
    record.flag("solid", snapshot.is_solid);
    record.flag("flies", snapshot.flies);
    record.flag("has_changed_tiles", snapshot.has_changed_tiles);
}

bool StateLayout::serialize(Record& record, MapEntry& map_entry) {
    record.choice("kind", map_entry.kind, map_entry_names);
    if (map_entry.kind == MapEntry::Kind::start) {
        record.optional("spawn", map_entry.spawn, [](Record& inner, Spot& spot) {
            Point foot{spot.x, spot.y};
            lay_out_spot(inner, foot, spot.z, farthest_pixel);
            spot = {foot.x, foot.y, spot.z};
        });
        language(record, map_entry.progress.language);
        return true;
    }
    if (map(record, map_entry.map)) return false;
    record.group("progress", [&](Record& inner) { progress(inner, map_entry.progress); });
    record.number("tick", map_entry.tick);
    record.number("clock", map_entry.clock);
    lay_out_keys(record, "keys", map_entry.keys);
    record.group("hero", [&](Record& inner) { actor(inner, map_entry.hero, true); });
    record.require(map_entry.hero.kind == ActorKind::hero);
    record.optional("carried", map_entry.load,
                    [&](Record& inner, Actor& load) { actor(inner, load, false); });
    record.group("hero_state",
                 [&](Record& inner) { lay_out_hero_state(inner, map_entry.hero_state); });
    record.group("transition", [&](Record& inner) { transition(inner, map_entry.transition); });
    return true;
}

}  // namespace lintel
