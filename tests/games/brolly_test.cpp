#include "content/pack/pack.hpp"
#include "game/replay.hpp"
#include "import/load.hpp"
#include "support/check.hpp"
#include "support/process.hpp"
#include "support/saves.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

constexpr const char* brolly = LINTEL_SOURCE_DIR "/games/brolly";
constexpr const char* brolly_won = LINTEL_SOURCE_DIR "/games/brolly/tests/complete.replay";

TEST(Brolly, PassesItsOwnTests) {
    const Outcome outcome = lintel({"test", brolly});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("ok      tests/complete.replay"));
}

TEST(Brolly, TheCheckFindsNothingAndThatItCanBeWon) {
    const Outcome outcome = lintel({"check", brolly});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::StartsWith("0 errors, 0 warnings; "));
    EXPECT_THAT(outcome.err, HasSubstr("the game can be won"));
}

TEST(Brolly, ItsRecordingWinsAndSavesAlongItAreExact) {
    Recording recording = read_recording(brolly_won).value();
    EXPECT_THAT(recording.start_conditions.settings, IsEmpty());
    EXPECT_TRUE(!recording.start_conditions.spawn && recording.start_conditions.save.empty());
    Session straight = start_session(brolly, {}, {.replay = &recording}).value();
    Session loaded = open_session(brolly);
    int saves = 0;
    for (int tick = 1; !straight.recorder().playback()->is_over(); ++tick) {
        straight.step({});
        if (tick % 431 != 0) continue;
        load(loaded, encoded(straight.game().make_save()));
        ASSERT_EQ(hash_of(loaded.world()), hash_of(straight.world())) << tick;
        ++saves;
    }
    EXPECT_GE(saves, 20);
    EXPECT_TRUE(straight.world().progress.script_flags().contains("finished"));
}

TEST(Brolly, ItsPackPlaysTheRecordingToTheSameEnd) {
    Warnings warnings;
    const Scratch files;
    files.write("game.pack", seal_pack(plain_bytes_of(load_content(brolly, {}, warnings).value())));
    const Outcome packed =
        lintel({"run", files.path("game.pack"), "--replay", brolly_won, "--progress"});
    EXPECT_THAT(packed.out, HasSubstr(R"("finished":true)")) << packed.err;
    EXPECT_EQ(packed.out, lintel({"run", brolly, "--replay", brolly_won, "--progress"}).out);
}

}  // namespace
}  // namespace lintel::test
