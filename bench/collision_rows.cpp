#include <box2d/box2d.h>
#include <fmt/core.h>
#include "core/direction.hpp"
#include "crowd.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

// Box2D is tuned for things about a unit across.
constexpr float unit = Crowd::tile;

void add_box(b2Body& body, Rect box, Point origin) {
    b2PolygonShape shape;
    const Point corner = box.corner() - origin;
    const b2Vec2 half(static_cast<float>(box.width()) / unit / 2,
                      static_cast<float>(box.height()) / unit / 2);
    // Less its skin, so that boxes side by side do not drag on each other.
    shape.SetAsBox(
        half.x - b2_polygonRadius, half.y - b2_polygonRadius,
        b2Vec2(static_cast<float>(corner.x) / unit, static_cast<float>(corner.y) / unit) + half, 0);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    body.CreateFixture(&fixture);
}

void add_walls(const Crowd& crowd, b2World& world) {
    const b2BodyDef still;
    b2Body& walls = *world.CreateBody(&still);
    for (int cell = 0; cell < area(crowd.cells); ++cell) {
        const Point corner =
            Point{cell % crowd.cells.width, cell / crowd.cells.width} * Crowd::tile;
        if (crowd.is_wall[cell] != 0)
            add_box(walls, Rect::at(corner, {Crowd::tile, Crowd::tile}), {});
    }
    for (const Facing side : all_facings)
        add_box(walls, ground_ahead(crowd.bounds(), side, Crowd::tile), {});
}

/// Each is driven straight on, and turns clockwise once it has been slowed to half its speed.
double time_box2d(const Crowd& crowd, int ticks) {
    b2World world({0, 0});
    world.SetContinuousPhysics(false);
    add_walls(crowd, world);
    std::vector<std::pair<b2Body*, Facing>> marchers;
    for (const Marcher& actor : crowd.actors) {
        b2BodyDef def;
        def.type = actor.marches ? b2_dynamicBody : b2_staticBody;
        def.fixedRotation = true;
        def.position = {static_cast<float>(actor.foot.x) / unit,
                        static_cast<float>(actor.foot.y) / unit};
        b2Body* body = world.CreateBody(&def);
        add_box(*body, Rect::standing_on(actor.foot, Crowd::box), actor.foot);
        if (actor.marches) marchers.emplace_back(body, actor.facing);
    }
    const auto velocity_of = [](Facing facing) {
        const Point step = step_toward(facing) * ticks_per_second;
        return b2Vec2(static_cast<float>(step.x) / unit, static_cast<float>(step.y) / unit);
    };
    for (const auto& [body, facing] : marchers) body->SetLinearVelocity(velocity_of(facing));
    return median_ms(ticks, [&] {
        world.Step(1.0F / ticks_per_second, 8, 3);
        for (auto& [body, facing] : marchers) {
            const b2Vec2 wanted = velocity_of(facing);
            if (2 * b2Dot(body->GetLinearVelocity(), wanted) < wanted.LengthSquared())
                facing = clockwise(facing);
            body->SetLinearVelocity(velocity_of(facing));
        }
    });
}

}  // namespace

void collision_rows(const Effort& effort) {
    const int count = 10'000 / effort.shrink;
    const Crowd crowd = solid_crowd(count);
    const auto small = crowd.save(folder_for("furnished-solid-10000"), furnishings());
    const auto large =
        solid_crowd(10 * count).save(folder_for("furnished-solid-100000"), furnishings());
    Samples samples;
    for (int round = 0; round < effort.rounds; ++round) {
        samples.add("small", bench_lintel(small, effort.ticks));
        samples.add("box2d", time_box2d(crowd, effort.ticks));
        samples.add("large", bench_lintel(large, effort.ticks));
    }
    print_row("10,000 solid marchers, furnished", samples["small sim"], "Box2D", samples["box2d"],
              "ms", faster(30));
    const double ns_each = 1e6 / count;
    print_row("100,000 of them, each", samples["large sim"] * ns_each / 10, "Each of 10,000",
              samples["small sim"] * ns_each, "ns", at_most(2));
}

}  // namespace lintel::bench
