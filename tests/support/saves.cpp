#include "support/saves.hpp"

#include <set>
#include "core/text.hpp"
#include "sim/collision/collision.hpp"

namespace lintel::test {

std::string without_tail(Session& session) {
    Save save = session.game().make_save();
    save.tail.reset();
    return encoded(std::move(save));
}

void load(Session& session, const std::string& save) {
    if (const Result<void> begun = session.start_loading(save); !begun)
        session.game().stop(begun.error());
    session.finish_loading();
    if (session.fault()) throw std::runtime_error(describe(*session.fault(), "error"));
}

Session open_save(const std::string& path, const std::string& save, const GameOptions& options) {
    Session session = open_session(path, options);
    load(session, save);
    return session;
}

int lying(const World& world, std::string_view item) {
    const ItemId id = world.content().item_called(item).value();
    int count = 0;
    for (const Actor& actor : world.actors)
        count += actor.kind == ActorKind::pickup && actor.is_present() && actor.item == id
                     ? actor.amount
                     : 0;
    for (const PersistentDrop& at : world.progress.persistent_drops)
        count += at.loot.item == id ? at.loot.amount : 0;
    return count;
}

std::string holdings_in(const World& world) {
    const Content& content = world.content();
    std::string text = fmt::format("{} of {};", world.hero().health, world.progress.max_health);
    for (std::size_t index = 1; index < content.items.size(); ++index) {
        if (const int count = world.progress.count(static_cast<ItemId>(index)); count > 0)
            text += fmt::format(" {}:{}", content.items[index].name, count);
    }
    for (const Map& map : content.maps) {
        for (const auto& [def, id] : map.actors) {
            if (def.kind != ActorKind::plate && world.progress[content.properties_of(def).flag])
                text += fmt::format(" {}#{}", map.name, static_cast<int>(id));
        }
    }
    for (const auto& [name, value] : world.progress.script_flags()) {
        if (!name.starts_with("visited_")) text += " " + name;
    }
    return text;
}

std::string warnings_of(Session& session) {
    std::string lines;
    for (const Diagnostic& warning : session.warnings().take()) lines += warning.message + "\n";
    return lines;
}

std::string question_in(const Session& session) {
    const Dialogue& dialogue = session.world().dialogue;
    std::string text;
    for (const std::u32string& line : dialogue.lines) text += utf8_of(line) + " ";
    if (dialogue.choices.empty()) return text;
    return fmt::format("{}[{}]", text, utf8_of(dialogue.choices[dialogue.choice]));
}

bool can_reach_a_way_out(const World& world) {
    const Map& map = world.map();
    std::vector<Actor> places{world.hero()};
    std::set<std::tuple<int, int, int>> seen;
    while (!places.empty()) {
        const Actor hero = places.back();
        places.pop_back();
        const auto leads_away = [&](const Door& door) { return door.to.has_value(); };
        if (!map.bounds.contains(hero.body()) ||
            map.doors.first_in(hero.body().grown(2), leads_away) != nullptr)
            return true;
        for (const Facing way : all_facings) {
            Reach reach = reach_of(world, hero, way, 2, Obstacles::walls);
            if (reach.pixels == 0) reach = plan_hop(world, hero, way).value_or(reach);
            const Actor next = moved_by(hero, way, reach);
            bool is_barred = false;
            world.actors.for_each_in(next.body(), [&](ActorIndex index) {
                const Actor& thing = world.actors[index];
                is_barred |= thing.solid && thing.z == next.z &&
                             (thing.kind == ActorKind::gate || thing.kind == ActorKind::block);
            });
            if (!is_barred && seen.emplace(next.foot().x, next.foot().y, next.z).second)
                places.push_back(next);
        }
    }
    return false;
}

}  // namespace lintel::test
