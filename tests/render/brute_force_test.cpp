#include <tuple>

#include "support/check.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"
#include "support/reference_raster.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

/// Every upright thing on the map, by comparison and with no index.
std::vector<Upright> everything_sorted(const World& world) {
    const Atlas& atlas = world.content().atlas;
    std::vector<std::pair<ActorId, Upright>> all;
    for (std::uint32_t index = 0; index < world.map().scenery.size(); ++index) {
        const Scenery& thing = world.map().scenery[index];
        all.emplace_back(thing.id,
                         Upright{thing.anchor, atlas.picture_at(thing.clip, world.tick), thing.foot,
                                 index, static_cast<std::int8_t>(thing.z), Source::scenery});
    }
    for (std::uint32_t index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors[index];
        const ClipId clip = world.content().sprite(actor.sprite).clip(actor.pose, actor.facing);
        all.emplace_back(
            actor.id,
            Upright{actor.foot(), atlas.picture_at(clip, world.tick - actor.pose_since),
                    actor.body().bottom, index, static_cast<std::int8_t>(actor.z), Source::actor});
    }
    std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) {
        return std::tie(a.second.z, a.second.foot, a.first) <
               std::tie(b.second.z, b.second.foot, b.first);
    });
    std::vector<Upright> sorted;
    sorted.reserve(all.size());
    for (const auto& [id, thing] : all) sorted.push_back(thing);
    return sorted;
}

/// Every tile and thing on the map, seen or not, hidden or not.
DrawList unculled_list(const World& world, const CameraView& shot) {
    DrawList list{.background = shot.background};
    const auto add_layers = [&](int z, Plane plane) {
        for (const Layer& layer : world.map().layers) {
            if (layer.z != z || layer.plane != plane) continue;
            const auto& tiles = std::get<TileGrid>(layer.pictures);
            for (int index = 0; index < area(RandomScene::cells); ++index) {
                const Point cell{index % RandomScene::cells.width,
                                 index / RandomScene::cells.width};
                list.blits.push_back(
                    {world.content().atlas.picture_at(tiles.clips.get(cell), world.tick),
                     cell * 16 + tiles.offset - shot.view.corner()});
            }
        }
    };
    const std::vector<Upright> things = everything_sorted(world);
    for (const int z : {0, 1}) {
        add_layers(z, Plane::floor);
        for (const Upright& thing : things) {
            if (thing.z == z)
                list.blits.push_back({thing.picture, thing.anchor - shot.view.corner()});
        }
        add_layers(z, Plane::roof);
    }
    return list;
}

void for_random_shots(int seeds, int shots,
                      const std::function<void(Session&, const CameraView&)>& check) {
    for_each_seed(seeds, [&](Random& random) {
        Session session =
            open_session(RandomScene(random).scene.save(), {.settings = {"rules.depth=strict"}});
        RandomPlayer player(random);
        for (int count = 0; count < shots; ++count) {
            for (int tick = random.between(0, 30); tick > 0; --tick) session.step(player.next());
            CameraView shot = session.camera();
            shot.view = Rect::at({random.between(-60, 200), random.between(-60, 160)},
                                 {random.between(1, 150), random.between(1, 120)});
            check(session, shot);
        }
    });
}

TEST(BruteForce, TheDrawListEqualsAStableSortOfEverythingVisible) {
    for_random_shots(25, 40, [](Session& session, const CameraView& shot) {
        std::vector<Upright> expected = everything_sorted(session.world());
        std::erase_if(expected, [&](const Upright& thing) {
            return !session.content()
                        .atlas[thing.picture]
                        .bounds.moved(thing.anchor)
                        .overlaps(shot.view);
        });
        session.renderer().gather(session.world(), shot.view);
        session.renderer().sort();
        EXPECT_TRUE(std::ranges::equal(session.renderer().uprights(), expected)) << shot.view;
    });
}

TEST(BruteForce, ACulledFrameEqualsAnUnculledOne) {
    for_random_shots(20, 10, [](Session& session, const CameraView& shot) {
        Image expected(shot.view.size());
        composite_reference(unculled_list(session.world(), shot), session.content().atlas,
                            expected);
        EXPECT_EQ(session.renderer().render(session.world(), shot), expected) << shot.view;
    });
}

TEST(BruteForce, TheDepthSortEqualsAStableSortAtAnySizeAndSpread) {
    DepthSorter sorter;
    for_each_seed(120, [&](Random& random) {
        const int spread = 1 << random.between(0, 21);
        const int floors = random.percent(80) ? 1 : 127;
        const int boxless = random.percent(10) ? 100 : 5;
        std::vector<Upright> things(random.between(0, 1 << random.between(2, 12)));
        for (std::uint32_t index = 0; index < things.size(); ++index) {
            things[index] = {
                .foot = random.percent(boxless) ? no_foot : random.between(-spread, spread),
                .index = index,
                .z = static_cast<std::int8_t>(random.between(-floors, floors))};
        }
        std::vector<Upright> expected = things;
        std::stable_sort(expected.begin(), expected.end(), [](const Upright& a, const Upright& b) {
            return std::pair(a.z, a.foot) < std::pair(b.z, b.foot);
        });
        sorter.sort(things);
        EXPECT_TRUE(things == expected);
    });
}

}  // namespace
}  // namespace lintel::test
