#include "support/arena.hpp"

#include <fmt/format.h>

#include "apps/common/play/play.hpp"

namespace lintel::test {

Arena::Arena(Size cells) : scene(cells), cells_(cells) {
    scene.filled_layer("Ground", scene.plain_tile(ground_colour));
}

Arena& Arena::terrain(const std::string& name, Rect cells, int z) {
    scene.layer("Terrain",
                cells_of(cells, scene.plain_tile(green, properties({{"terrain", name}}))),
                {{"z", std::to_string(z)}});
    return *this;
}

Arena& Arena::floor(int z, Rect cells, Pixel colour) {
    scene.layer("Deck", cells_of(cells, scene.plain_tile(colour)), {{"z", std::to_string(z)}});
    return *this;
}

Arena& Arena::add(const std::string& objects) {
    objects_ += objects;
    return *this;
}

std::string Arena::save() {
    if (!objects_.empty()) scene.objects(std::exchange(objects_, ""));
    return scene.save();
}

GameOptions Arena::options(Spot hero, const Settings& settings) const {
    Settings all{"maps.walls=[]"};
    all.insert(all.end(), settings.begin(), settings.end());
    return {hero, Size{cells_.width * 16, cells_.height * 16}, all};
}

Game Arena::open(Spot hero, const Settings& settings) {
    return open_game(save(), options(hero, settings));
}

Session Arena::open_session(Spot hero, const Settings& settings) {
    return test::open_session(save(), options(hero, settings));
}

std::vector<Cell> cells_of(Rect cells, Gid gid) {
    std::vector<Cell> all(area(cells.size()));
    for (int index = 0; index < std::ssize(all); ++index)
        all[index] = {cells.left + index % cells.width(), cells.top + index / cells.width(), gid};
    return all;
}

std::string polyline(std::string_view type, std::string_view name, std::string_view points,
                     const Props& props, std::string_view shape) {
    return fmt::format(R"(<object name="{}" type="{}" x="0" y="0">{}<{} points="{}"/></object>{})",
                       name, type, properties(props), shape, points, '\n');
}

void hold(Session& session, std::string_view script) {
    KeyScript keys = KeyScript::parse(script).value();
    if (const auto fitted = keys.fit_to(session.content().controls); !fitted)
        throw std::runtime_error(fitted.error());
    for (std::uint32_t tick = 0; tick < keys.length(); ++tick)
        session.step_with(keys.input_after(tick));
}

void hold_together(Session& session, std::string_view scripts) {
    const std::size_t bar = scripts.find('|');
    if (bar == std::string_view::npos) return hold(session, scripts);
    const KeyScript first = KeyScript::parse(scripts.substr(0, bar)).value();
    const KeyScript second = KeyScript::parse(scripts.substr(bar + 1)).value();
    for (std::uint32_t tick = 0; tick < std::max(first.length(), second.length()); ++tick)
        session.step_together(first.input_after(tick), {second.input_after(tick)});
}

bool has_actor(const Game& game, std::string_view name) {
    const std::vector<ActorInfo> actors = game.actors();
    return std::ranges::any_of(actors, [&](const ActorInfo& at) { return at.name == name; });
}

Actor actor_named(const Session& session, std::string_view name) {
    const ActorStore& actors = session.world().actors;
    for (const Actor& actor : actors) {
        if (!actor.removed && actors.name_of(actor) == name) return actor;
    }
    throw std::runtime_error(fmt::format("no actor is called {}", name));
}

int count_of(const Session& session, std::string_view item) {
    const std::vector<Item>& items = session.content().items;
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Item& at) { return at.name == item; });
    if (found == items.end()) throw std::runtime_error(fmt::format("no item is called {}", item));
    return session.world().progress.count(static_cast<ItemId>(found - items.begin()));
}

int ticks_until(Game& game, Keys keys, const std::function<bool()>& done, int limit) {
    for (int ticks = 1; ticks <= limit; ++ticks) {
        game.step(keys);
        if (done()) return ticks;
    }
    return -1;
}

}  // namespace lintel::test
