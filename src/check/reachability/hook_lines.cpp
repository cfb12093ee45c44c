#include "check/reachability/hook_lines.hpp"

#include "check/reachability/abilities.hpp"
#include "sim/collision/collision.hpp"
#include "sim/collision/flood_fill.hpp"

namespace lintel::check {
namespace {

bool has_hurt_boxes(const MapModel& model, const Actor& thing) {
    return !model.world.content().sprite(thing.sprite).hurt_boxes_by_picture.empty();
}

/// All of a thing that a hook may meet.
Rect exposed_area(const MapModel& model, const Actor& thing) {
    if (!has_hurt_boxes(model, thing)) return thing.body();
    return thing.body().united(
        model.world.content().sprite(thing.sprite).box_reach.moved(thing.foot()));
}

/// Traces each flight backward, from where it first touches the target.
struct HookTracer {
    const Logic& logic;
    const MapModel& model;
    const Actor& target;
    int range;
    Budget& steps;
    /// The hook, from the foot point of a hero who has not yet thrown it.
    Point middle{0, -(model.hero.box.height / 2)};
    Rect head = Rect::around(middle, model.world.scaled(Size{3, 3}));
    Rect hits = anchors_touching(exposed_area(model, target), head);
    std::vector<std::size_t> nearby;
    std::vector<HookLine> lines;

    void run() {
        steps.spend(4 * std::ssize(model.things));
        const Rect around = exposed_area(model, target).grown(range + head.width());
        for (std::size_t index = 0; index < model.things.size(); ++index) {
            const Actor& thing = model.things[index];
            if (thing.id != target.id && thing.z == target.z && !thing.is(trait::lies_flat) &&
                !thing.roams() && exposed_area(model, thing).overlaps(around))
                nearby.push_back(index);
        }
        for (const Facing back : all_facings)
            for_each_pixel(ground_ahead(hits, back, 1).moved(-step_toward(back)),
                           [&](Point end) { trace(end, back); });
    }

    /// What it takes for a hook to fly through the middle of a thing's place.
    Condition lets_it_by(std::size_t index) const {
        const Actor& thing = model.things[index];
        const ActorProperties& properties = model.properties(thing);
        if (has_hurt_boxes(model, thing) && thing.kind != ActorKind::gate)
            return Condition::always();
        Condition is_open = barrier_of(logic, model, index).open;
        // He may be standing on its plate.
        if (thing.kind == ActorKind::gate && is_held_by_plate(model.world, properties))
            is_open |=
                logic.has_been_live(properties.inputs) & logic.luck(Doubt::aim, model, target);
        return is_open;
    }

    void trace(Point end, Facing back) {
        steps.spend(200 + 4 * std::ssize(nearby));
        const Rect tip = Rect::pixel(end + middle);
        const int limit = model.map().floors[target.z].clearance(tip, back, range + 1);
        const Rect path = ground_ahead(tip, back, limit);
        const Rect last = head.moved(end + step_toward(back));
        const Rect swept = last.united(ground_ahead(last, back, limit));
        // By the distance from beyond which each is in the way. With none, his range runs out.
        std::multimap<int, std::optional<std::size_t>> stops{
            {range - logic.content.rules.speed.ceil(), std::nullopt}};
        for (const std::size_t index : nearby) {
            const Rect area = exposed_area(model, model.things[index]);
            if (area.overlaps(swept))
                stops.emplace(std::max(gap_between(last, area, back) + 1, 0) + 1, index);
        }
        bool is_sure =
            ground_ahead(tip, opposite(back), head.width()).overlaps(target.body()) &&
            !model.map().floors[target.z].blocks(
                tip.united(ground_ahead(tip, opposite(back), head.width() / 2))) &&
            !has_hurt_boxes(model, target) && !target.roams() &&
            stairs_under(model.map(), swept.grown(model.hero.box.height), target.z) == nullptr;
        Condition is_clear = Condition::always();
        int done = 0;
        const auto add_as_far_as = [&](int pixels) {
            pixels = std::min(pixels, limit);
            if (pixels <= done || is_clear.is_never()) return;
            lines.push_back(
                {opposite(back),
                 ground_ahead(Rect::pixel(end + step_toward(back) * done), back, pixels - done),
                 is_sure ? is_clear : is_clear & logic.luck(Doubt::aim, model, target)});
            done = pixels;
        };
        for (const auto& [distance, index] : stops) {
            add_as_far_as(distance);
            const Actor* thing = index ? &model.things[*index] : nullptr;
            const bool is_in_line = index && thing->body().overlaps(path);
            if (is_in_line && !is_clear.is_never()) is_clear &= lets_it_by(*index);
            is_sure = is_sure && is_in_line && thing->kind == ActorKind::gate &&
                      !model.properties(*thing).is_passable;
        }
        add_as_far_as(limit);
    }
};

}  // namespace

std::vector<HookLine> hook_lines_to(const Logic& logic, const MapModel& model, const Actor& target,
                                    int range, Budget& steps) {
    HookTracer tracer{logic, model, target, range, steps};
    tracer.run();
    return std::move(tracer.lines);
}

bool holds_a_hook(const Actor& thing) {
    return thing.solid && thing.is(trait::furniture) && thing.kind != ActorKind::lever &&
           thing.kind != ActorKind::gate;
}

bool may_hold_elsewhere(const Logic& logic, const MapModel& model, const Actor& thing) {
    const auto carries_it = [&](const Actor& at) {
        return at.kind == ActorKind::platform && at.z == thing.z &&
               (thing.is(trait::rides_platforms) || at.body().contains(thing.sole()));
    };
    return can_be_pushed(logic, model, thing) || has_hurt_boxes(model, thing) ||
           (thing.is(trait::rides_platforms) && ground_under(model.world, thing).pushes) ||
           (model.has_platforms && std::ranges::any_of(model.things, carries_it));
}

}  // namespace lintel::check
