#include <fmt/format.h>
#include <list>
#include "content/pack/pack.hpp"
#include "support/process.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

std::string room_of(const std::string& objects) {
    return R"(<map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16"><objectgroup name="Things">)" +
           objects + "</objectgroup></map>";
}

/// With a chest just below where the hero arrives.
std::string room_with(const std::string& item, int x = 20) {
    return room_of(point("spot", "in", 80, 64) + point("npc", "", x, 20) +
                   R"(<object id="7" type="chest" x="80" y="82"><point/>)" +
                   properties({{"item", item}}) + "</object>");
}

/// A game whose first map has a door to each of some rooms, the first of them below the hero.
class Updated : public testing::Test {
protected:
    using Files = std::map<std::string, std::string>;

    std::string release(const std::vector<std::string>& doors, const Files& files,
                        const std::string& settings = "") {
        const Scratch& folder = releases_.emplace_back();
        std::string objects = point("hero", "", 80, 40);
        for (int door = 0; door < std::ssize(doors); ++door)
            objects += box("door", Rect::at({64, 48 + 32 * door}, {32, 16}), "",
                           {{"to", doors[door] + "#in"}});
        folder.write("start.tmx", room_of(objects));
        folder.write("lintel.toml", "game.start = 'start.tmx'\nhero.items = []\n" + settings);
        for (const auto& [name, text] : files) folder.write(name, text);
        return folder.path();
    }

    static std::string save_with_chest_open(const std::string& game) {
        Session session = open_session(game);
        hold(session, "down:20 none:40 action:1 none:5");
        return encoded(session.game().make_save());
    }

    /// The hero's map, what he holds and whether that room's chest is open.
    static std::string state_of(const Session& session) {
        const World& world = session.world();
        const bool is_open =
            std::ranges::any_of(world.actors, [](const Actor& at) { return at.is_on; });
        return fmt::format("{} {}{}", world.map().key, count_of(session, "key"),
                           is_open ? " open" : "");
    }

private:
    std::list<Scratch> releases_;
};

TEST_F(Updated, AMapIsNeverTakenForAnotherOfItsFileName) {
    const std::string save = save_with_chest_open(
        release({"forest/room.tmx", "desert/room.tmx"},
                {{"forest/room.tmx", room_with("key")}, {"desert/room.tmx", room_with("key")}}));
    for (const auto& [other, text] :
         Files{{"desert/room.tmx", room_with("key")}, {"cave/room.tmx", room_with("bow")}}) {
        Session session = open_save(release({"forest/gate.tmx", other},
                                            {{"forest/gate.tmx", room_with("key")}, {other, text}}),
                                    save);
        EXPECT_EQ(state_of(session), "start.tmx 1");
        EXPECT_THAT(session.presenter().notice(),
                    HasSubstr("Missing from this version of the game: forest/room.tmx"));
        EXPECT_THAT(warnings_of(session), HasSubstr("[renamed.maps]"));
    }
}

TEST_F(Updated, AMapIsKnownInAnotherFormatOrFolderOrByAStatedRenaming) {
    const std::string save =
        save_with_chest_open(release({"room.tmx"}, {{"room.tmx", room_with("key")}}));
    const std::string as_json =
        R"({"orientation": "orthogonal", "width": 10, "height": 10, "tilewidth": 16, "tileheight": 16, "layers": [
            {"type": "objectgroup", "name": "Things", "objects": [{"id": 1, "name": "in", "x": 80, "y": 64, "point": true},
             {"id": 7, "type": "chest", "x": 30, "y": 82, "point": true, "properties": [{"name": "item", "value": "key"}]}]}]})";
    for (const auto& [file, text, settings] : std::vector<std::array<std::string, 3>>{
             {"room.tmj", as_json, ""},
             {"maps/room.tmx", room_with("key"), ""},
             {"hall.tmx", room_with("key", 30), "[renamed.maps]\n'room.tmx' = 'hall.tmx'"},
             {"a/hall.tmj", as_json,
              "[renamed.maps]\n'./Room' = 'mid.tmx'\n'mid.tmx' = 'a\\hall.tmj'"}}) {
        const std::string game = release({file}, {{file, text}}, settings);
        Session session = open_save(game, save);
        EXPECT_EQ(state_of(session), file + " 1 open");
        EXPECT_THAT(warnings_of(session), Not(HasSubstr("no longer")));
        const Scratch packed;
        Warnings unheard;
        packed.write("game.pack", write_pack(load_content(game, {}, unheard).value()).value());
        EXPECT_EQ(state_of(open_save(packed.path(), save)), file + " 1 open");
    }
}

TEST_F(Updated, ANewMapMayTakeTheOldNameOfOneThatWasRenamed) {
    const std::string old = save_with_chest_open(release({"a.tmx"}, {{"a.tmx", room_with("key")}}));
    const std::string game =
        release({"a.tmx", "b.tmx"}, {{"a.tmx", room_with("key", 30)}, {"b.tmx", room_with("key")}},
                "renamed.maps.'a.tmx' = 'b.tmx'");
    EXPECT_EQ(state_of(open_save(game, old)), "b.tmx 1 open");
    EXPECT_EQ(state_of(open_save(game, save_with_chest_open(game))), "a.tmx 1 open");
}

TEST_F(Updated, AnLdtkLevelIsKnownByItsIdWhateverItIsCalled) {
    const auto project = [](const std::vector<std::pair<std::string, std::string>>& levels) {
        std::vector<std::string> parts;
        parts.reserve(levels.size());
        for (const auto& [name, iid] : levels)
            parts.push_back(fmt::format(
                R"({{"identifier": "{}", "iid": "{}", "worldX": {}, "pxWid": 160, "pxHei": 160, "layerInstances": []}})",
                name, iid, 1000 * parts.size()));
        return fmt::format(
            R"({{"jsonVersion": "1.5.3", "defs": {{}}, "worldLayout": "Free", "levels": [{}]}})",
            fmt::join(parts, ","));
    };
    const Scratch files;
    const std::string file =
        files.write("world.ldtk", project({{"Level_0", "a"}, {"Level_1", "b"}, {"Level_2", "c"}}));
    Session session = open_session(file, {.settings = {"game.level=Level_1"}});
    const std::string save = without_tail(session);
    files.write("world.ldtk", project({{"Level_0", "b"}, {"Level_1", "c"}}));
    EXPECT_EQ(open_save(file, save).world().map().uid, "b");
    files.write("world.ldtk", project({{"Level_0", "a"}, {"Level_1", "c"}}));
    Session gone = open_save(file, save);
    EXPECT_EQ(gone.world().map().uid, "a");
    EXPECT_THAT(gone.presenter().notice(), HasSubstr("Level_1"));
}

TEST_F(Updated, WhatTheGameNoLongerKnowsIsKeptAndToldOfOnce) {
    const std::string first =
        release({"room.tmx"}, {{"room.tmx", room_with("relic, key")}}, "items.relic.most = 1");
    const std::string second = release({}, {});
    Session without = open_save(second, save_with_chest_open(first));
    EXPECT_THAT(without.presenter().notice(), AllOf(HasSubstr("relic"), HasSubstr("room.tmx")));
    hold(without, "right:9");
    Session later = open_save(second, encoded(without.game().make_save()));
    EXPECT_EQ(hash_of(later.world()), hash_of(without.world()));
    EXPECT_EQ(later.presenter().notice() + warnings_of(later), "");

    Session back = open_save(first, encoded(later.game().make_save()));
    EXPECT_EQ(count_of(back, "relic"), 1);
    hold(back, "down:20 none:40");
    EXPECT_EQ(state_of(back), "room.tmx 1 open");
    const std::string third = release({}, {}, "items.idol.most = 1\nrenamed.items.Relic = 'idol'");
    EXPECT_EQ(count_of(open_save(third, encoded(later.game().make_save())), "idol"), 1);
}

TEST_F(Updated, ARenamingToNothingIsAFaultWithItsLine) {
    const Outcome outcome =
        lintel({"check",
                release({}, {}, "[renamed.items]\nlamp = 'lanturn'\n[renamed.maps]\na = 'b.tmx'")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out + outcome.err,
                AllOf(HasSubstr("lintel.toml:4: error: the game has no item 'lanturn'"),
                      HasSubstr("lintel.toml:6: error: the game has no map 'b.tmx'")));
}

TEST_F(Updated, SavesMadeUnderATitleAreFoundOnceThereIsAnIdAndBelongToThatGame) {
    const Scratch data;
    const auto run_with = [&](const std::string& settings, Command options) {
        options.insert(options.begin(), {"env", data_variable + data.path(), LINTEL_PROGRAM, "run",
                                         release({}, {}, settings)});
        return run(options);
    };
    const Outcome earlier = run_with("game.title = 'Quest'", {"--keys", "left:5", "--save", "1"});
    const Outcome saved = run_with("game.title = 'Quest'", {"--keys", "right:9", "--save", "1"});
    const std::string with_id = "game.id = 'quest-7'\ngame.title = ";
    EXPECT_EQ(run_with(with_id + "'Quest'", {"--load", "1"}).out, saved.out);
    const Outcome retitled = run_with(with_id + "'Epic'", {"--load", "1"});
    EXPECT_EQ(retitled.out + retitled.err, saved.out);
    EXPECT_EQ(run_with(with_id + "'Epic'", {"--load", "1.old"}).out, earlier.out);

    const Outcome other =
        run_with("game.id = 'other'", {"--save-dir", data.path("lintel/quest-7"), "--load", "1"});
    EXPECT_EQ(other.status, 1);
    EXPECT_THAT(other.err, HasSubstr("1.save: error: the save belongs to another game, 'Quest'"));
    EXPECT_EQ(run_with("game.id = 'other'\ngame.title = 'quest-7'", {"--load", "1"}).status, 1);
}

}  // namespace
}  // namespace lintel::test
