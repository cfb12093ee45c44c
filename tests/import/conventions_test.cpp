// What is guessed about a bare map that was made for another engine.
#include "import/conventions/vocabulary.hpp"
#include "support/foreign_scene.hpp"

namespace lintel::test {
namespace {

namespace word = conventions::word;
using conventions::read_name;

constexpr Rect block_cells{2, 2, 6, 5};
constexpr Point in_block{3, 3};
constexpr Rect shape_pixels{224, 32, 256, 64};
constexpr Point in_shape{14, 2};

TEST(Vocabulary, FindsWordsHoweverTheyAreJoinedOrSpelled) {
    for (const char* name :
         {"MAP_COLLISION_LAYER", "normalCollidable", "COLLISIONBOX", "colision", "Collissions2",
          "ge_collide", "isblocked", "Kollision", "colisão", "Коллизии", "not walkable",
          "unwalkable", "cant_pass", "Can't Walk", "cannotMove"})
        EXPECT_TRUE(read_name(name).has(word::collision, word::passable)) << name;
    for (const char* name : {"Walls", "obstacles", "Muros Invisibles", "boundaries", "stonewall"})
        EXPECT_TRUE(read_name(name).has(word::wall)) << name;
    for (const char* name : {"playerstart", "PlayerSpawnPos", "player_start_pos", "user_spawn"})
        EXPECT_TRUE(read_name(name).has(word::player) && read_name(name).has(word::start)) << name;
    EXPECT_TRUE(read_name("YSort").has(word::upright, word::other));
    EXPECT_TRUE(read_name("Walk Behind").has(word::overhead));
}

TEST(Vocabulary, MindsNegationsAndLookAlikes) {
    for (const char* name : {"nocollide", "water_nonblocking", "No Collision", "non-solid"})
        EXPECT_TRUE(read_name(name).has(word::passable, word::blocking)) << name;
    for (const char* name : {"wallpaper", "wallet", "collectibles", "soldier", "Coliseum", "stop"})
        EXPECT_FALSE(read_name(name).has(word::blocking | word::overhead)) << name;
}

TEST(GuessedWalls, AreALayerOfShapesAndNotThePictureBesideIt) {
    ForeignScene scene;
    scene.layer("Walls", ForeignScene::patch(block_cells, scene.stone))
        .objects(box("", shape_pixels), "Obstacles");
    Game game = scene.open();
    EXPECT_TRUE(is_wall_at(game, in_shape));
    EXPECT_FALSE(is_wall_at(game, in_block));
    EXPECT_THAT(notes_of(game),
                testing::EndsWith("note: guessed that the walls are layer 'Obstacles'; to pin or "
                                  "change this, set [maps] walls = [\"layer:Obstacles\"]\n"));
    EXPECT_EQ(warnings_of(game), "");
}

TEST(GuessedWalls, AreThePictureOfWallsIfThereIsNothingElse) {
    ForeignScene scene;
    Game game = scene.layer("Walls", ForeignScene::patch(block_cells, scene.stone)).open_whole();
    EXPECT_TRUE(is_wall_at(game, in_block));
    EXPECT_EQ(screenshot(game).at(56, 56), blue);
}

TEST(GuessedWalls, NeverCoverTheFloorOrTheStart) {
    ForeignScene everywhere;
    Game covered = everywhere.filled_layer("walls", everywhere.stone).open();
    EXPECT_FALSE(is_wall_at(covered, in_block));
    ForeignScene underfoot;
    underfoot.layer("walls", ForeignScene::patch(block_cells, underfoot.stone));
    Game stood_on = underfoot.objects(point("", "Player", 56, 60)).open();
    EXPECT_FALSE(is_wall_at(stood_on, in_block));
}

TEST(GuessedWalls, AreTilesWithATellingPropertyOrClass) {
    for (const Props& props : {Props{{"blocked", ""}}, Props{{"ge_collide", "true"}},
                               Props{{"walkable", "false"}}, Props{{"type", "Wall"}}}) {
        ForeignScene scene;
        const Gid rock = scene.plain_tile(red, properties(props));
        const Gid moss = scene.plain_tile(yellow, properties({{"ge_collide", "false"}}));
        Game game = scene.layer("Layer 2", {{3, 3, rock}, {4, 3, moss}}).open();
        EXPECT_TRUE(is_wall_at(game, {3, 3})) << props.begin()->first;
        EXPECT_FALSE(is_wall_at(game, {4, 3})) << props.begin()->first;
    }
}

TEST(GuessedWalls, AreNamedObjectsAmongOthers) {
    ForeignScene scene;
    scene.objects(box("", shape_pixels, "wall1") + box("", {0, 0, 16, 16}, "wall2") +
                      box("", {48, 48, 64, 64}, "zombie"),
                  "Obstacles");
    Game game = scene.open();
    EXPECT_TRUE(is_wall_at(game, in_shape));
    EXPECT_FALSE(is_wall_at(game, in_block));
    EXPECT_THAT(notes_of(game), HasSubstr("walls = [\"object:wall*\"]"));
}

TEST(GuessedWalls, IncludeFurnitureThatIsClassedBesideThem) {
    ForeignScene scene;
    std::string tiles;
    for (int id = 0; const char* name : {"Wall", "Furniture", "Stone"})
        tiles += fmt::format(R"(<tile id="{}" type="{}"/>)", id++, name);
    scene.files().write("kinds.png", Image({48, 16}, blue));
    Game game = open_game(scene.files().write(
        "kinds.tmx",
        fmt::format(
            R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="kinds.png"/>{}</tileset>
        <layer><data encoding="csv">1,2,3,3,3,3,3,3</data></layer></map>)",
            tiles)));
    EXPECT_TRUE(is_wall_at(game, {0, 0}));
    EXPECT_TRUE(is_wall_at(game, {1, 0}));
    EXPECT_FALSE(is_wall_at(game, {2, 0}));
}

TEST(GuessedWalls, ThatCollideDoSoOnUpperGroundButNotOverhead) {
    ForeignScene scene;
    const Gid rock = scene.plain_tile(red, properties({{"collides", "true"}}));
    scene.layer("World", ForeignScene::patch(block_cells, rock))
        .layer("Base Upper", {{9, 3, rock}})
        .layer("Above Player", {{11, 3, rock}});
    Game game = scene.open();
    EXPECT_TRUE(is_wall_at(game, {9, 3}));
    EXPECT_FALSE(is_wall_at(game, {11, 3}));
    EXPECT_THAT(notes_of(game), HasSubstr("guessed that layer 'Above Player' does not block; "));
}

TEST(GuessedWalls, AreAllButWhatIsCalledWalkable) {
    ForeignScene scene;
    scene.layer("Walkable", ForeignScene::patch({8, 2, 18, 12}, scene.stone), {},
                "opacity=\"0.5\"");
    Game game = scene.open_whole();
    EXPECT_TRUE(is_wall_at(game, in_block));
    EXPECT_FALSE(is_wall_at(game, in_shape));
    EXPECT_EQ(screenshot(game).at(230, 40), green);
}

TEST(GuessedWalls, ThatNoNameSupportsAreAWarning) {
    ForeignScene scene;
    std::string shapes;
    for (int x = 0; x < 5; ++x) shapes += box("", Rect::at({48 * x, 48}, {16, 16}));
    Game game = scene.objects(shapes, "Object Layer 1").open();
    EXPECT_TRUE(is_wall_at(game, in_block));
    EXPECT_THAT(warnings_of(game), HasSubstr("no walls are named, so Lintel guessed that"));
}

TEST(GuessedWalls, IfThereAreNoneTheLikelyLayersAreNamed) {
    ForeignScene scene;
    scene.layer("Layer 2", ForeignScene::patch(block_cells, scene.stone));
    Game game = scene.open();
    EXPECT_THAT(warnings_of(game), AllOf(HasSubstr("no walls were found"),
                                         HasSubstr("the likeliest layer is 'Layer 2'")));
    Game told = scene.open({.settings = {"maps.walls=[]"}});
    EXPECT_EQ(warnings_of(told), "");
}

TEST(GuessedStart, IsThePlayersAndNotAnothersMarker) {
    for (const std::string& marker :
         {point("", "Spawn Point", 200, 100), point("player_start", "", 200, 100),
          point("", "", 200, 100, {{"spawn", "true"}}),
          point("spawn", "", 200, 100, {{"character", "Player"}})}) {
        ForeignScene scene;
        scene.objects(point("", "enemy_spawn", 20, 20) + point("", "wolf spawn", 40, 20) +
                      point("spawn", "", 60, 20, {{"monster", "rat"}}) +
                      point("", "spawn_from_house", 80, 20) + marker);
        EXPECT_EQ(where(scene.open().hero()), (Point{200, 100})) << marker;
    }
}

TEST(GuessedStart, IsNotDrawnAndLeavesRoomForTheHero) {
    ForeignScene scene;
    scene.objects(tile_object(scene.plain_tile(red), "PlayerStart", 224, 80), "Markers")
        .objects(box("", {224, 32, 256, 72}), "Walls");
    Game game = scene.open_whole();
    EXPECT_EQ(where(game.hero()), (Point{232, 84}));
    EXPECT_EQ(warnings_of(game), "");
    hold(game, "down:60");
    EXPECT_EQ(screenshot(game).at(230, 76), green);
}

TEST(GuessedStart, OnALayerBeneathTheGroundMakesNoRoofs) {
    Scene scene;
    scene.objects(point("", "", 200, 100), "playerStartPoint");
    Game game = scene.filled_layer("Layer 1", scene.plain_tile(green)).open_whole();
    EXPECT_EQ(where(game.hero()), (Point{200, 100}));
    EXPECT_NE(screenshot(game).at(200, 94), green);
}

TEST(GuessedStart, WithNoMarkerIsNeverInTheVoid) {
    for (const bool is_painted : {false, true}) {
        Scene scene;
        if (is_painted) scene.filled_layer("Dark", scene.plain_tile(black));
        scene.layer("Floor", ForeignScene::patch({1, 1, 6, 5}, scene.plain_tile(green)));
        EXPECT_EQ(where(scene.open().hero()), (Point{56, 54}));
    }
}

TEST(GuessedStart, WithNoMarkerIsInsideTheFenceButNotInsideAHut) {
    for (const auto& [fence, starts_inside] :
         {std::pair(Rect{32, 32, 208, 176}, true), std::pair(Rect{32, 32, 112, 112}, false)}) {
        ForeignScene scene;
        std::string rails;
        for (const Rect rail : {Rect{fence.left, fence.top, fence.right, fence.top + 4},
                                Rect{fence.left, fence.bottom - 4, fence.right, fence.bottom},
                                Rect{fence.left, fence.top, fence.left + 4, fence.bottom},
                                Rect{fence.right - 4, fence.top, fence.right, fence.bottom}})
            rails += box("", rail);
        EXPECT_EQ(fence.contains(where(scene.objects(rails, "Collision").open().hero())),
                  starts_inside);
    }
}

TEST(GuessedRoofs, AreNamedOrHoldTheTopsOfThings) {
    for (const char* name : {"Treetops", "fgd_1", "Layer 3"}) {
        ForeignScene scene;
        scene.layer(name, ForeignScene::patch({2, 3, 10, 4}, scene.stone))
            .objects(box("", {32, 64, 160, 80}), "Obstacles");
        Game game = scene.open_whole({.spawn = Spot{56, 63}});
        EXPECT_EQ(screenshot(game).at(56, 56), blue) << name;
    }
}

TEST(GuessedRoofs, AreNotTheTopOfTheGround) {
    ForeignScene scene;
    scene.layer("Terrain Top", ForeignScene::patch(block_cells, scene.stone));
    Game game = scene.open_whole({.spawn = Spot{56, 63}});
    EXPECT_NE(screenshot(game).at(56, 56), blue);
}

TEST(GuessedMarkers, AreHiddenInPlayAndKeptInAFlatPicture) {
    ForeignScene scene;
    scene.layer("Blocked", ForeignScene::patch(block_cells, scene.plain_tile(rgba(255, 0, 0, 128))))
        .objects(tile_object(scene.stone, "", 224, 48), "Triggers");
    Game game = scene.open_whole();
    EXPECT_TRUE(is_wall_at(game, in_block));
    EXPECT_EQ(screenshot(game).at(56, 56), green);
    EXPECT_EQ(screenshot(game).at(230, 40), green);
    EXPECT_NE(render(scene.save(), true).at(56, 56), green);
    EXPECT_EQ(render(scene.save(), true).at(230, 40), blue);
}

TEST(GuessedMarkers, AreDrawnIfTheMapHasNoOtherPicture) {
    Scene scene;
    scene.layer("Collision", ForeignScene::patch(block_cells, scene.plain_tile(blue)));
    Game game = scene.open_whole();
    EXPECT_EQ(screenshot(game).at(56, 56), blue);
    EXPECT_THAT(notes_of(game), HasSubstr("layer 'Collision' is meant to be seen"));
}

TEST(GuessedClasses, SpareAnotherEnginesDoorsAndPropsTheirWarnings) {
    ForeignScene scene;
    scene.objects(box("", shape_pixels), "Obstacles")
        .objects(box("Door", {0, 0, 16, 16}) + box("PROP", {48, 48, 64, 64}));
    Game game = scene.open();
    EXPECT_EQ(warnings_of(game), "");
    EXPECT_THAT(notes_of(game), HasSubstr(R"({ "class:door" = "none", "class:prop" = "none" })"));
}

TEST(Guesses, KnowAMapWithNoHeroForLintelsByItsDoors) {
    ForeignScene scene;
    scene.layer("Treetops", {{9, 9, scene.stone}})
        .objects(box("solid", shape_pixels), "Bounds")
        .objects(box("door", {0, 0, 16, 16}, "", {{"to", "#gate"}}) +
                 point("entry", "gate", 40, 40));
    Game game = scene.open();
    EXPECT_EQ(notes_of(game) + warnings_of(game), "");
}

TEST(Guesses, LeaveAMapInLintelsOwnConventionsAlone) {
    ForeignScene scene;
    scene.layer("Obstacles", ForeignScene::patch(block_cells, scene.stone))
        .layer("Treetops", {{9, 9, scene.stone}})
        .objects(point("hero", "", 200, 200) + box("solid", shape_pixels));
    Game game = scene.open();
    EXPECT_FALSE(is_wall_at(game, in_block));
    EXPECT_EQ(notes_of(game) + warnings_of(game), "");
}

}  // namespace
}  // namespace lintel::test
