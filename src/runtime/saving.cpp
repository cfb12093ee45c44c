#include "runtime/saving.hpp"

#include "core/text.hpp"
#include "sim/ground.hpp"
#include "sim/loot.hpp"
#include "sim/travel.hpp"

namespace lintel {
namespace {

bool enter_by(Session& session, const Passage& passage) {
    Result<World> world = world_after(*session.content, passage, session.warnings);
    if (!world) return false;
    session.world = std::move(*world);
    session.left_behind.reset();
    session.fault.reset();
    session.errands = {};
    session.begin_visit(passage);
    return true;
}

/// Returns false if it leads anywhere else.
bool retrace(Session& session, const Retracing& retracing) {
    auto recording = std::exchange(session.recording, std::nullopt);
    const auto playback = std::exchange(session.playback, Playback{&retracing.journal, {}, true});
    Warnings warnings = session.warnings;
    const bool has_entered = enter_by(session, retracing.passage);
    while (has_entered && !session.fault && !session.playback->is_over()) {
        session.errands = {};
        session.step({});
    }
    session.recording = std::move(recording);
    session.playback = playback;
    const bool has_arrived =
        has_entered && !session.fault && hash_of(session.world) == retracing.hash;
    if (!has_arrived) session.warnings = std::move(warnings);
    return has_arrived;
}

}  // namespace

void note_calm(Session& session, bool is_vouched_for) {
    const World& world = session.world;
    const Actor& hero = world.hero();
    const bool is_in_scene =
        world.stands_still() || world.stage.cutscenes > 0 || !world.events.empty();
    if ((is_in_scene && !is_vouched_for) || hero.health == 0 || session.fault) return;
    Bookmark& calm = session.visit->calm;
    calm.progress = world.progress;
    calm.health = hero.health;
    calm.sprite = hero.sprite;
    calm.tick = world.tick;
    if (world.trap != nullptr) calm.progress.set(world.trap->calm, true);
    const bool is_on_firm_ground = !hero.is_airborne() && !world.hero_state.is_out_of_play() &&
                                   !has_hazard(world.map(), Rect::pixel(hero.sole()), hero.z);
    if (is_on_firm_ground) calm.place = {world.map_index(), hero.foot(), hero.z, hero.facing};
}

Save save_of(Session& session, std::string label) {
    note_calm(session);
    const World& world = session.world;
    const Visit& visit = *session.visit;
    if (label.empty()) label = std::filesystem::path(world.map().name).stem().string();
    Save save{{std::move(label), world.tick, world.hero().health, world.progress.most_health},
              visit.calm};
    note_keepsakes(world, save.bookmark.progress);
    if (!session.fault && visit.journal.end().ticks <= Retracing::most_ticks &&
        visit.work <= Retracing::most_work)
        save.retracing = {*visit.passage, visit.journal, hash_of(world)};
    return save;
}

Result<void> save_to_slot(Session& session, std::string_view slot, std::string label) {
    if (!session.desk.slots) return fail("", "saves are off; give --save-dir");
    if (!is_slot_name(slot))
        return fail("", "{} cannot name a slot; use up to 32 small letters, digits, - and _",
                    in_quotes(slot));
    return session.desk.slots->write(slot,
                                     encoded(*session.content, save_of(session, std::move(label))));
}

Result<void> resume_from(Session& session, const Save& save) {
    const Content& content = *session.content;
    session.desk.last_save = "loaded";
    if (save.retracing && retrace(session, *save.retracing)) return {};
    Bookmark bookmark = save.bookmark;
    bookmark.health = std::min(bookmark.health, bookmark.progress.most_health);
    if (bookmark.place.z > 0 &&
        !content.maps[bookmark.place.map].floors.has_own_walls(bookmark.place.z))
        bookmark.place.z = 0;
    const ActorDef& start = content.maps[content.start_map].hero.def;
    const Destination first{static_cast<std::uint32_t>(content.start_map), start.position.floor(),
                            start.z};
    for (const Destination& place : {bookmark.place, bookmark.progress.checkpoint, first}) {
        bookmark.place = place;
        if (enter_by(session, passage_to(content, bookmark))) return {};
    }
    return fail(content.maps[content.start_map].file,
                "the hero fits nowhere; leave some ground free of walls");
}

}  // namespace lintel
