// A step of a run tests only for bodies. One who rests or is not solid also coasts: for as long as
// it meets no furniture and stays in its bucket of the unit map, it takes no turns at all.
#include "sim/actor_store.hpp"

namespace lintel {
namespace {

/// The fraction of a pixel at which a chaser's run stands for that much credit, and the reverse.
int fraction_for(int credit, const Run& run) {
    return run.x + run.y > 0 ? credit : Fixed::one - 1 - credit;
}

}  // namespace

void ActorStore::start_run(ActorIndex index, const RunPlan& plan) {
    Actor& actor = actors_[index];
    LINTEL_DEBUG_ASSERT(actor.is(trait::walker) && !actor.is_running);
    if (plan.ticks == 0) return;
    if (index >= runs_.size()) runs_.resize(index + 1);
    const Point step = step_toward(plan.way) * plan.speed.raw;
    const auto ticks = static_cast<std::uint8_t>(std::min(plan.ticks, TurnSchedule::longest_wait));
    Run& run = runs_[index] = {.end = actor.position,
                               .x = static_cast<std::int16_t>(step.x),
                               .y = static_cast<std::int16_t>(step.y),
                               .length = ticks,
                               .ticks = ticks,
                               .gait = plan.gait,
                               .is_plain = !plan.may_wade && !actor.flies && !actor.slim &&
                                           actor.sprite != SpriteId::invisible,
                               .width = static_cast<std::uint16_t>(actor.box.width),
                               .height = static_cast<std::uint16_t>(actor.box.height),
                               .clip = actor.clip_in(content_->sprite(actor.sprite)),
                               .pose_since = actor.pose_since,
                               .z = static_cast<std::int8_t>(actor.z),
                               .facing = plan.way,
                               .solid = actor.solid};
    actor.is_running = true;
    if (plan.gait == Run::Gait::chasing) {
        const Fixed fraction{fraction_for(actor.step_credit.raw, run)};
        run.end = FixedPoint::pixels(actor.foot()) + FixedPoint{fraction, fraction};
    }
    if (plan.speed.raw == 0) return coast(index, ticks);
    if (actor.solid) return units_.expect_solid_traffic();
    const int room = units_.room_in_bucket(actor.foot(), step);
    coast_for(index, furniture_.clearance(actor.body(), run.facing, room));
}

void ActorStore::catch_up(Actor& actor, ActorIndex index) const {
    const Run& run = runs_[index];
    const int steps_to_coast = turns_.wait_of(index);
    const FixedPoint position = run.position(steps_to_coast);
    if (run.gait == Run::Gait::chasing) {
        actor.position = actor.position + FixedPoint::pixels(position.floor() - actor.foot());
        actor.step_credit = {fraction_for((run.x != 0 ? position.x : position.y).fraction(), run)};
    } else {
        actor.position = position;
    }
    const int elapsed = run.length - run.ticks - steps_to_coast;
    if (run.gait != Run::Gait::marching)
        actor.think_ticks = static_cast<std::uint16_t>(actor.think_ticks - elapsed);
    actor.is_running = false;
}

void ActorStore::finish_run(ActorIndex index) {
    catch_up(actors_[index], index);
    runs_[index].length = 0;
    turns_.end_wait(index);
}

void ActorStore::end_all_runs() {
    for (const ActorIndex index : awake_) end_run(index);
}

[[gnu::flatten]] bool ActorStore::take_run_step(ActorIndex index) {
    Run& run = runs_[index];
    if (run.ticks == 0) return false;
    const FixedPoint next = run.position(-1);
    const Point from = run.end.floor();
    const Point step = next.floor() - from;
    const int pixels = std::abs(step.x + step.y);
    const Rect body = run.body_at(from);
    int clear = pixels;
    if (run.solid) {
        if (pixels > 0 && may_meet_a_body(ground_ahead(body, run.facing, pixels))) return false;
        actors_[index].position = next;
    } else {
        // One look serves both this step and the coasting after it.
        const int room = units_.room_in_bucket(next.floor(), {run.x, run.y});
        clear = furniture_.clearance(body, run.facing, pixels + room);
        if (clear < pixels) return false;
    }
    units_.move(index, from, next.floor());
    run.end = next;
    --run.ticks;
    if (clear > pixels) coast_for(index, clear - pixels);
    return true;
}

/// On any floor.
bool ActorStore::may_meet_a_body(Rect ahead) const {
    bool found = false;
    furniture_.for_each_in(ahead, [&](ActorIndex, Rect) { found = true; });
    units_.solid_actors_near(
        ahead, [&](ActorIndex index) { found = found || actors_[index].body().overlaps(ahead); });
    return found;
}

void ActorStore::coast(ActorIndex index, int steps) {
    Run& run = runs_[index];
    run.end = run.position(-steps);
    run.ticks = static_cast<std::uint8_t>(run.ticks - steps);
    turns_.set_wait(index, steps);
}

void ActorStore::coast_for(ActorIndex index, int pixels) {
    const Run& run = runs_[index];
    coast(index, std::min<int>(run.ticks, pixels * Fixed::one / std::abs(run.x + run.y)));
}

void ActorStore::stop_coasting_into(ActorIndex furniture) {
    if (!actors_[furniture].is_solid_furniture() || awake_.empty()) return;
    const Rect piece = actors_[furniture].body();
    units_.walkers_near(piece, [&](ActorIndex index) {
        if (!is_coasting(index)) return;
        const Run& run = runs_[index];
        const int pixels = ceil_div(std::abs(run.x + run.y) * turns_.wait_of(index), Fixed::one);
        if (ground_ahead(run.body_at(foot_of(index)), run.facing, pixels).overlaps(piece))
            end_run(index);
    });
}

}  // namespace lintel
