#include "core/record.hpp"
#include "game/replay.hpp"
#include "schema/keys.hpp"
#include "support/process.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

const std::string stored_files = LINTEL_SOURCE_DIR "/tests/fixtures/stored";
const std::string bundled_game = LINTEL_SOURCE_DIR "/games/lantern";

/// A line of `lintel run`, less the fields that are named.
std::string less(std::string line, std::initializer_list<std::string> fields) {
    for (const std::string& field : fields) {
        const std::size_t at = line.find('"' + field + "\":");
        const std::size_t end = line.find(field == "actors" ? "]," : ",", at);
        line.erase(at, end - at);
    }
    return line;
}

TEST(StoredFormats, EveryVersionOfASaveAndARecordingStillOpens) {
    const std::string game = stored_files + "/game";
    for (const char version : {'1', '2'}) {
        const Outcome replayed =
            lintel({"run", game, "--replay",
                    fmt::format("{}/recording-{}.replay", stored_files, version), "--progress"});
        const Outcome loaded = lintel({"run", game, "--save-dir", stored_files, "--load",
                                       fmt::format("save-{}", version), "--progress"});
        EXPECT_EQ(loaded.err, "");
        EXPECT_EQ(replayed.err.empty(), version == '2') << replayed.err;
        EXPECT_EQ(loaded.out, replayed.out);
        EXPECT_THAT(loaded.out, AllOf(HasSubstr(R"("map":"cave.tmx")"), HasSubstr(R"("key":1)"),
                                      HasSubstr(R"("visits":2)"), HasSubstr(R"("cutscene":true)")));
    }
}

// Each `.json` is what the release that made the save printed on loading it.
TEST(StoredFormats, LanternSavesOfVersion1KeepTheirMoment) {
    const std::string folder = stored_files + "/lantern-1";
    for (const char* slot :
         {"cutscene", "text", "fight", "border", "menu", "overwritten", "thrice"}) {
        const Outcome loaded = lintel(
            {"run", bundled_game, "--save-dir", folder, "--load", slot, "--progress", "--actors"});
        const std::string then = read_file(fmt::format("{}/{}.json", folder, slot));
        EXPECT_EQ(loaded.err, "") << slot;
        EXPECT_EQ(less(loaded.out, {"hash"}), less(then, {"hash"})) << slot;
    }
}

TEST(StoredFormats, AVersion1SaveWhoseKeysLeadElsewhereKeepsItsPlaceHealthItemsAndFlags) {
    const std::string folder = stored_files + "/lantern-1";
    const Outcome loaded = lintel({"run", bundled_game, "--save-dir", folder, "--load", "menu",
                                   "--progress", "--actors", "--set", "rules.speed=2"});
    EXPECT_THAT(loaded.err, HasSubstr("so the area restarts"));
    const std::string then = less(read_file(folder + "/menu.json"), {"hash", "actors"});
    EXPECT_EQ(less(loaded.out, {"hash", "actors"}),
              then.substr(0, then.rfind('}')) + R"(,"notice":"This area has restarted."})" + "\n");
}

TEST(StoredFormats, AVersion1RecordingSaysHowToRenewItsChecks) {
    const Scratch files;
    std::filesystem::copy(stored_files + "/game", files.path(),
                          std::filesystem::copy_options::recursive);
    const std::string file =
        files.write("tests/old.replay", read_file(stored_files + "/recording-1.replay"));
    const std::uint32_t ticks = read_recording(file).value().input_log.end().ticks;
    const Outcome first = lintel({"test", files.path()});
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.err, HasSubstr("`lintel test --update` renews its checks"));
    EXPECT_THAT(lintel({"test", files.path(), "--update"}).out,
                HasSubstr("updated tests/old.replay"));
    EXPECT_EQ(read_recording(file).value().checks.size(), ticks + 1);
    EXPECT_EQ(lintel({"test", files.path()}).err, "");
}

TEST(StoredFormats, FieldsOfASaveMayComeInAnyOrderBeUnknownOrBeMissing) {
    const std::string game = stored_files + "/game";
    const std::string bytes = read_file(stored_files + "/save-2.save");
    Field tree = tree_of_bytes(without_header(save_format, bytes).value().body);
    const std::function<void(Field&)> disturb = [&](Field& field) {
        for (Field& part : field.parts) disturb(part);
        if (field.parts.empty() || field.parts.front().name.empty()) return;
        std::erase_if(field.parts, [](const Field& part) { return part.name == "landing_z"; });
        field.parts.push_back({"from_the_future", 0.5});
        std::reverse(field.parts.begin(), field.parts.end());
    };
    disturb(tree);
    Session session = open_save(game, with_header(save_format, bytes_of_tree(tree)));
    EXPECT_EQ(hash_of(session.world()), hash_of(open_save(game, bytes).world()));
    EXPECT_EQ(warnings_of(session), "");
}

TEST(StoredFormats, AnswersAreStoredByTheNameOfTheirRequestAndUnknownOnesAreSkipped) {
    InputLog written;
    written.add_answer(RequestKind::slot, {false});
    written.add_answer(RequestKind::can_save, {true});
    Field tree;
    Record writer = Record::writing(tree);
    serialize(writer, written, {"en"});
    Field& first_name = std::ranges::find(tree.parts, "requests", &Field::name)->parts[0].parts[0];
    ASSERT_EQ(std::exchange(first_name.value, "from_the_future"), Value("slot"));

    InputLog read;
    Record reader = Record::reading(tree);
    serialize(reader, read, {"en"});
    Playback playback{&read};
    EXPECT_EQ(playback.take_answer(RequestKind::slot), nullptr);
    EXPECT_THAT(playback.take_answer(RequestKind::can_save), testing::Pointee(Values{true}));
}

TEST(StoredFormats, KeysAreStoredByNameSoThatANewOneMovesNoOther) {
    InputLog written;
    written.add({{Keys{key_table.at(0).id, key_table.at(2).id}}});
    Field tree;
    Record writer = Record::writing(tree);
    serialize(writer, written, {"en"});
    // As if the table had had another first row.
    std::vector<Field>& names = std::ranges::find(tree.parts, "keys", &Field::name)->parts;
    names.insert(names.begin(), names.front());
    names.front().parts[0].value = "from_the_future";

    InputLog read;
    Record reader = Record::reading(tree);
    serialize(reader, read, {"en"});
    EXPECT_EQ(read.holds.at(0).input.keys, Keys{key_table.at(1).id});
}

TEST(Hash, CoversWhatCanBeObservedAndNoWorkingState) {
    Scripted game(point("enemy", "", 160, 120, {{"behavior", "chase"}}));
    Session session = game.open_session("");
    hold(session, "none:20");
    const auto changes_it = [&](const std::function<void(World&, Actor&)>& change) {
        World world = session.world();
        change(world, world.actors[1]);
        return hash_of(world) != hash_of(session.world());
    };
    EXPECT_FALSE(changes_it([](World& world, Actor& enemy) {
        world.paths = {};
        world.player().state_ticks += 5;
        enemy.goal = enemy.origin = {1, 2};
        enemy.step_credit = Fixed{7};
        enemy.think_ticks = 9;
    }));
    EXPECT_TRUE(changes_it([](World&, Actor& enemy) { enemy.flies = true; }));
    EXPECT_TRUE(changes_it([](World&, Actor& enemy) { enemy.shielded = true; }));
    EXPECT_TRUE(changes_it([](World&, Actor& enemy) { --enemy.health; }));
    EXPECT_TRUE(
        changes_it([](World& world, Actor&) { world.progress.set_script_flag("a", false); }));
    EXPECT_TRUE(changes_it(
        [](World& world, Actor&) { world.progress.set_script_flag("a", std::int64_t{0}); }));
}

}  // namespace
}  // namespace lintel::test
