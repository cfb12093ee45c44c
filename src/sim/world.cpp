#include "sim/world.hpp"

namespace lintel {

World::World(const Content& content, std::size_t map_index, const ActorDef& hero)
    : level(content, map_index),
      actors(content, map(), hero),
      progress(content, hero.health),
      missing_verbs(VerbSet::called(content.hero_cannot)) {
    for (const VerbInfo& verb : verb_table)
        replaced_verbs.set(verb.id, content.modules.contains("verbs." + std::string(verb.name)));
    scene.darkness = map().darkness;
    for (const auto& [def, id] : map().actors) {
        if (def.kind == ActorKind::platform) level.platforms.push_back(id);
    }
}

int World::number_of(ActorId id) const {
    const auto found =
        std::ranges::find_if(players, [&](const Player& at) { return hero(at).id == id; });
    return found == players.end() ? 0 : found->number;
}

void World::emit(Event event) {
    if (!outbox.has_listener) return;
    event.player = event.actor.kind == ActorKind::hero ? number_of(event.actor.id) : current;
    outbox.events.push_back(std::move(event));
}

const Player* first_standing(const World& world) {
    for (const Player& player : world.party()) {
        if (world.hero(player).health > 0) return &player;
    }
    return nullptr;
}

std::optional<int> ticks_since_defeat(const World& world) {
    int ticks = std::numeric_limits<int>::max();
    for (const Player& player : world.party()) {
        if (player.state != HeroState::dying) return std::nullopt;
        ticks = std::min(ticks, player.state_ticks);
    }
    return ticks;
}

Rect party_span(const World& world) {
    Rect span;
    for (const Player& player : world.party())
        span = span.united(Rect::pixel(world.hero(player).foot()));
    return span;
}

Point party_reach(const World& world) {
    const Size view = world.content().view;
    const Size room = world.level.camera_bounds.size();
    // The margins leave room for the heroes' pictures.
    const auto reach = [&](int side, int room_side, int margin) {
        return room_side <= side ? 4 * farthest_pixel
                                 : std::max(side - 2 * world.scaled(margin), side / 4);
    };
    return {reach(view.width, room.width, 12), reach(view.height, room.height, 20)};
}

std::size_t World::bytes() const {
    constexpr std::size_t per_cell_of_a_layer = 12;
    constexpr std::size_t per_search_step = 32;
    const std::size_t cells =
        area(map().bounds.size()) / std::max<std::int64_t>(area(map().cell), 1);
    const std::size_t whole_map =
        cells * per_cell_of_a_layer * map().layers.size() + map().actors.size() * sizeof(Actor);
    return sizeof(World) + actors.bytes() + scene.canvas.size() * sizeof(Mark) + looks.bytes() +
           std::min<std::size_t>(paths.steps_taken, 4 * cells) * per_search_step +
           (level.is_edited() ? whole_map : 0);
}

void World::show(SpriteId sprite, Rect box, int z, int altitude) {
    constexpr std::uint32_t ticks_of_a_still = 12;
    const ClipId clip = content().sprite(sprite).clip(Pose::idle, Facing::down);
    const Clip& shown = content().atlas[clip];
    const std::uint32_t ticks =
        (shown.play_ms > 0 ? shown.play_ms : shown.length_ms) * ticks_per_second / 1000;
    scene.effects.add({.clip = clip,
                       .foot = {box.centre().x, box.bottom},
                       .z = z,
                       .height = box.height() / 2 + shown.bounds.centre().y + altitude,
                       .since = clock,
                       .ticks = ticks == 0 ? ticks_of_a_still : ticks});
}

ActorInfo info_of(const World& world, const Actor& actor) {
    return {.name = world.actors.name_of(actor),
            .x = actor.foot().x,
            .y = actor.foot().y,
            .z = actor.z,
            .facing = actor.facing,
            .altitude = actor.altitude.ceil(),
            .health = actor.health};
}

std::vector<ActorInfo> info_of_others(const World& world) {
    std::vector<ActorInfo> actors;
    for (const Actor& actor : world.actors) {
        if (actor.kind != ActorKind::hero && actor.is_present())
            actors.push_back(info_of(world, actor));
    }
    return actors;
}

Rect room_at(const World& world, Point pixel) {
    const Map& map = world.map();
    if (map.camera == CameraMode::follow) return map.bounds;
    const Rect middle = Rect::pixel(map.bounds.nearest_to(pixel));
    const Room* smallest = nullptr;
    map.rooms.for_each_in(middle, [&](const Room& room) {
        if (smallest == nullptr || std::pair(area(room.area.size()), &room) <
                                       std::pair(area(smallest->area.size()), smallest)) {
            smallest = &room;
        }
    });
    if (smallest != nullptr) return smallest->area;
    const Size size = world.content().camera.room.value_or(world.content().view);
    const Point corner = map.bounds.corner();
    return pixels_of(cells_under(middle.moved(-corner), size), size)
        .moved(corner)
        .clipped(map.bounds);
}

}  // namespace lintel
