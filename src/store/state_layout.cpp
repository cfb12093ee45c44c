#include "store/state_layout.hpp"

#include "core/key_names.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

constexpr int most_health_stored = 1'000'000;
constexpr int most_ticks_stored = 1 << 30;

template <typename Things, typename Test>
std::optional<std::size_t> place_among(const Things& things, Test test) {
    const auto found = std::find_if(things.begin(), things.end(), test);
    return found == things.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - things.begin());
}

}  // namespace

bool StateLayout::map(std::uint32_t& index) {
    std::string key = content_.maps[index].key;
    std::string name = content_.maps[index].name;
    archive_.text(key);
    archive_.text(name);
    if (!archive_.is_reading()) return true;
    const auto has_name = [&](const Map& at) { return at.name == name; };
    auto found = place_among(content_.maps, [&](const Map& at) { return at.key == key; });
    // It may have moved to another folder.
    if (!found && std::count_if(content_.maps.begin(), content_.maps.end(), has_name) == 1)
        found = place_among(content_.maps, has_name);
    if (!found) lost_.insert("map " + in_quotes(name));
    index = static_cast<std::uint32_t>(found.value_or(content_.start_map));
    return found.has_value();
}

void StateLayout::item(ItemId& id, bool is_missed) {
    std::string name = content_.item(id).name;
    archive_.text(name);
    const auto found = place_among(content_.items, [&](const Item& at) { return at.name == name; });
    if (!found && is_missed) lost_.insert("item " + in_quotes(name));
    id = static_cast<ItemId>(found.value_or(0));
}

/// By name if it has one. A number may be stale after an edit, but only shows the wrong picture for
/// a while.
void StateLayout::sprite(SpriteId& id, SpriteId usual) {
    const auto& names = content_.sprite_names;
    const auto named = std::find_if(names.begin(), names.end(),
                                    [&](const auto& entry) { return entry.second == id; });
    std::string name = id == usual            ? ""
                       : named != names.end() ? named->first
                                              : std::to_string(static_cast<unsigned>(id));
    archive_.text(name);
    const auto number = parse_int(name, 0, static_cast<int>(content_.sprites.size()) - 1);
    id = names.contains(name) ? names.at(name) : number ? static_cast<SpriteId>(*number) : usual;
}

void StateLayout::music(SoundId& id) {
    std::string name = content_.sound(id).name;
    archive_.text(name);
    id = content_.sound_names.contains(name) ? content_.sound_names.at(name) : SoundId::none;
}

void StateLayout::language(std::size_t& index) {
    std::string code = content_.languages[index].code;
    archive_.text(code);
    index = content_.language_called(code).value_or(content_.first_language);
}

void StateLayout::point(Point& at, int reach) {
    archive_.number(at.x, -reach, reach);
    archive_.number(at.y, -reach, reach);
}

void StateLayout::fixed(Fixed& value, int pixels) {
    archive_.number(value.raw, -pixels * Fixed::one, pixels * Fixed::one);
}

void StateLayout::keys(Keys& held) {
    unsigned bits = bits_of(held);
    archive_.number(bits, 0, (1U << key_names.size()) - 1);
    held = keys_of(bits);
}

void StateLayout::destination(Destination& place) {
    const bool is_known = map(place.map);
    point(place.foot, 2 * farthest_pixel);
    floor(place.z);
    archive_.optional(place.facing, [&](Facing& way) { facing(way); });
    Point corner = place.doorway.corner();
    Point far_corner{place.doorway.right, place.doorway.bottom};
    point(corner, 2 * farthest_pixel);
    point(far_corner, 2 * farthest_pixel);
    place.doorway = {corner.x, corner.y, far_corner.x, far_corner.y};
    const ActorDef& start = content_.maps[content_.start_map].hero.def;
    if (!is_known) place = {place.map, start.position.floor(), start.z};
}

void StateLayout::holdings(Progress& progress) {
    std::vector<Loot> held;
    for (std::size_t index = 1; index < content_.items.size() && !archive_.is_reading(); ++index)
        held.push_back({static_cast<ItemId>(index), progress.count(static_cast<ItemId>(index))});
    archive_.list(held, [&](Loot& loot) {
        archive_.number(loot.amount, 0, most_health_stored);
        item(loot.item, loot.amount > 0);
        if (archive_.is_reading() && loot.item != ItemId::none)
            progress.set_count(loot.item, loot.amount);
    });
    item(progress.chosen, false);
    if (!content_.item(progress.chosen).takes_the_key()) progress.chosen = ItemId::none;
    archive_.list(progress.keepsakes, [&](Keepsake& keepsake) {
        const bool is_known = map(keepsake.map);
        point(keepsake.foot, 2 * farthest_pixel);
        floor(keepsake.z);
        archive_.number(keepsake.loot.amount, 1, most_health_stored);
        item(keepsake.loot.item, true);
        if (!is_known) keepsake.loot.item = ItemId::none;
    });
    std::erase_if(progress.keepsakes,
                  [](const Keepsake& at) { return at.loot.item == ItemId::none; });
}

void StateLayout::flags(Progress& progress) {
    using Names = std::pair<std::uint32_t, std::vector<std::string>>;
    std::vector<Names> by_map;
    std::map<std::pair<std::uint32_t, std::string_view>, FlagId> known;
    for (std::size_t index = 1; index < content_.flag_names.size(); ++index) {
        const auto& [on_map, object] = content_.flag_names[index];
        const auto flag = static_cast<FlagId>(index);
        if (archive_.is_reading()) {
            known[{on_map, object}] = flag;
        } else if (progress[flag]) {
            if (by_map.empty() || by_map.back().first != on_map) by_map.push_back({on_map, {}});
            by_map.back().second.push_back(object);
        }
    }
    archive_.list(by_map, [&](Names& names) {
        const bool is_known = map(names.first);
        archive_.list(names.second, [&](std::string& object) {
            archive_.text(object);
            if (const auto found = known.find({names.first, object});
                is_known && found != known.end())
                progress.set(found->second, true);
        });
    });
}

void StateLayout::notes(Progress& progress) {
    std::vector<std::pair<std::string, Value>> all(progress.notes().begin(),
                                                   progress.notes().end());
    archive_.list(all, [&](std::pair<std::string, Value>& note) {
        archive_.text(note.first);
        archive_.value(note.second);
        if (archive_.is_reading()) progress.note(note.first, note.second);
    });
}

void StateLayout::progress(Progress& progress) {
    archive_.number(progress.most_health, 1, most_health_stored);
    holdings(progress);
    flags(progress);
    notes(progress);
    destination(progress.respawn);
    destination(progress.checkpoint);
    std::uint64_t dice = progress.dice.state();
    archive_.bits(dice);
    progress.dice = Random(dice);
    language(progress.language);
    music(progress.music);
}

void StateLayout::actor(Actor& actor, bool is_hero) {
    constexpr int longest_side = 1024;
    constexpr int fastest = 4096;
    fixed(actor.position.x, 2 * farthest_pixel);
    fixed(actor.position.y, 2 * farthest_pixel);
    archive_.number(actor.box.width, 1, longest_side);
    archive_.number(actor.box.height, 1, longest_side);
    floor(actor.z);
    archive_.number(actor.health, 0, most_health_stored);
    sprite(actor.sprite,
           is_hero ? content_.maps[content_.start_map].hero.def.sprite : SpriteId::invisible);
    auto details = static_cast<std::uint32_t>(actor.details);
    archive_.number(details);
    actor.details = static_cast<DetailsId>(details < content_.details.size() ? details : 0);
    archive_.number(actor.role, Role::hero, Role::gate);
    facing(actor.facing);
    archive_.number(actor.pose, Pose::idle, Pose::slant);
    archive_.number(actor.motion, Motion::free, Motion::sliding);
    archive_.require(is_hero ? actor.role == Role::hero
                             : actor.motion == Motion::carried &&
                                   (actor.role == Role::pot || actor.role == Role::bomb));
    for (bool* flag : {&actor.solid, &actor.flies, &actor.slim, &actor.on, &actor.hostile})
        archive_.number(*flag);
    archive_.number(actor.pose_since);
    archive_.number(actor.landing_z);
    for (std::uint16_t* ticks : {&actor.invincible, &actor.timer, &actor.motion_ticks})
        archive_.number(*ticks);
    item(actor.item, true);
    archive_.number(actor.count, -fastest, fastest);
    for (Fixed* length :
         {&actor.altitude, &actor.climb, &actor.stride, &actor.velocity.x, &actor.velocity.y})
        fixed(*length, fastest);
    point(actor.origin, 2 * farthest_pixel);
    point(actor.goal, 2 * farthest_pixel);
}

void StateLayout::hero_state(HeroState& state) {
    keys(state.held);
    keys(state.held_before);
    point(state.steering.direction, 1);
    archive_.number(state.steering.horizontal_leads);
    point(state.diagonal, 1);
    archive_.number(state.momentum.heading.steps, 0, Heading::count - 1);
    fixed(state.momentum.speed, 4096);
    archive_.number(state.mode, HeroMode::walking, HeroMode::dying);
    for (int* ticks : {&state.ticks, &state.air_ticks, &state.stroke, &state.boost})
        archive_.number(*ticks, 0, most_ticks_stored);
    fixed(state.boost_factor, 4);
    archive_.optional(state.arrived_facing, [&](Facing& way) { facing(way); });
}

void StateLayout::interlude(Interlude& interlude) {
    archive_.number(interlude.kind, Interlude::Kind::none, Interlude::Kind::scrolling);
    archive_.number(interlude.length, interlude.kind == Interlude::Kind::scrolling ? 1 : 0,
                    4 * farthest_pixel);
    archive_.number(interlude.ticks, 0, interlude.length + 1);
    destination(interlude.destination);
    archive_.number(interlude.revives);
    point(interlude.camera_from, 4 * farthest_pixel);
    facing(interlude.way);
}

void StateLayout::lay_out(Bookmark& bookmark) {
    destination(bookmark.place);
    archive_.number(bookmark.health, 1, most_health_stored);
    archive_.number(bookmark.tick);
    progress(bookmark.progress);
    sprite(bookmark.sprite, content_.maps[content_.start_map].hero.def.sprite);
}

void StateLayout::lay_out(Passage& passage) {
    archive_.number(passage.kind, Passage::Kind::start, Passage::Kind::resume);
    if (passage.kind == Passage::Kind::start) {
        archive_.optional(passage.spawn, [&](Spot& spot) {
            archive_.number(spot.x, -farthest_pixel, farthest_pixel);
            archive_.number(spot.y, -farthest_pixel, farthest_pixel);
            floor(spot.z);
        });
        return language(passage.progress.language);
    }
    map(passage.map);
    progress(passage.progress);
    archive_.number(passage.tick);
    archive_.number(passage.clock);
    keys(passage.keys);
    actor(passage.hero, true);
    archive_.optional(passage.load, [&](Actor& load) { actor(load, false); });
    hero_state(passage.hero_state);
    interlude(passage.interlude);
}

}  // namespace lintel
