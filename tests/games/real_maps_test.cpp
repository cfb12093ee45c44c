#include "support/check.hpp"
#include "support/corpus.hpp"
#include "support/random_scene.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

class RealMaps : public CorpusTest {
protected:
    static void for_each_map(const std::function<void(Session&)>& check) {
        for (const char* game : {"tuxemon", "themanaworld"}) {
            for (const auto& entry :
                 std::filesystem::directory_iterator(corpus() / game / "maps")) {
                SCOPED_TRACE(entry.path().filename());
                Session session =
                    open_session(entry.path().generic_string(), {.view = Size{48, 48}});
                check(session);
            }
        }
    }
};

/// How many pixels of the view the hero changes.
int visible_pixels(Session& session) {
    const Image with_hero = session.renderer().render(session.world(), session.camera());
    World without = session.world();
    without.hero().sprite = SpriteId::invisible;
    const Image& bare = session.renderer().render(without, session.camera());
    int count = 0;
    for (std::size_t at = 0; at < bare.pixels.size(); ++at)
        count += bare.pixels[at] != with_hero.pixels[at] ? 1 : 0;
    return count;
}

/// Whether the hero vanishes in some cell in which a roof has a tile and he can stand.
bool hides_under_a_roof(Session& session) {
    World& world = session.world();
    bool hidden = false;
    for (const Layer& layer : world.map().layers) {
        if (layer.plane != Plane::roof) continue;
        std::get<TileGrid>(layer.pictures).clips.for_each([&](Point cell, ClipId) {
            if (hidden) return;
            const Rect pixels = pixels_of(Rect::at(cell, {1, 1}), world.map().cell);
            world.actors.place(world.actors.hero_index(0),
                               FixedPoint::pixels({pixels.centre().x, pixels.bottom}));
            hidden =
                !world.map().floors[0].blocks(world.hero().body()) && visible_pixels(session) == 0;
        });
    }
    return hidden;
}

TEST_F(RealMaps, TheHeroStartsInViewRoamsAndNeverEntersAWall) {
    int maps_with_cover = 0;
    for_each_map([&](Session& session) {
        for (const Diagnostic& warning : session.warnings().take())
            EXPECT_THAT(warning.message, HasSubstr("there is no music"));
        EXPECT_GT(visible_pixels(session), 100);
        Random random(1);
        RandomPlayer player(random);
        Rect roamed;
        for (int tick = 0; tick < 5000; ++tick) {
            session.step(player.next());
            ASSERT_FALSE(session.world().map().floors[0].blocks(session.world().hero().body()));
            roamed = roamed.united(session.world().hero().body());
        }
        EXPECT_GT(roamed.width() + roamed.height(), 150);
        maps_with_cover += hides_under_a_roof(session) ? 1 : 0;
    });
    EXPECT_GE(maps_with_cover, 8);
}

TEST_F(RealMaps, TheTopDownExampleOfLdtkPlaysAcrossItsLevels) {
    Game game =
        open_game((corpus() / "ldtk/samples/Typical_TopDown_example.ldtk").generic_string());
    EXPECT_EQ(game.map(), "World_Level_0");
    EXPECT_EQ(hold(game, "up:200"), (Point{168, 60}));
    EXPECT_EQ(hold(game, "down:100 left:178"), (Point{246, 160}));
    EXPECT_EQ(game.map(), "World_Level_1");
}

}  // namespace
}  // namespace lintel::test
