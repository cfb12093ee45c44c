#include "platform/process.hpp"

#include "platform/files.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

int recurse(int depth) {  // NOLINT(misc-no-recursion)
    volatile std::array<char, 4096> frame{};
    return depth < 0 ? 0 : recurse(depth + 1) + static_cast<int>(sizeof frame);
}

void crash_by(const std::function<void()>& fault) {
    const CrashHandler handler([] { std::cerr << "the report was made\n"; });
    fault();
}

TEST(CrashHandlerDeathTest, ReportsAnAbortABadInstructionAndAFullStack) {
    EXPECT_DEATH(crash_by([] { std::abort(); }), "the report was made");
#ifdef __x86_64__
    EXPECT_DEATH(crash_by([] { __builtin_trap(); }), "the report was made");
#endif
    EXPECT_DEATH(crash_by([] { recurse(0); }), "the report was made");
}

TEST(ChildProcess, GetsEachWordAsItWasGiven) {
    for (const std::string word :
         {"two words", R"(say "hi" \"there\\" end\)", "José 森", "%PATH%&$HOME", "*"})
        EXPECT_THAT(lintel({word}).err, HasSubstr("there is no command '" + word + "'"));
}

TEST(TypedPaths, OnWindowsAreRespelledOrRefused) {
    if (!is_windows) GTEST_SKIP() << "elsewhere they are taken as they are";
    const Scratch files;
    ASSERT_EQ(lintel({"new", files.path("game")}).status, 0);
    EXPECT_THAT(lintel({"run", files.path() + R"(GAME\MAPS\Cave.TMX)"}).out,
                HasSubstr(R"("map":"cave.tmx")"));
    EXPECT_EQ(lintel({"run", files.path("game\"")}).status, 0);
    EXPECT_THAT(lintel({"new", R"(\\localhost\share\game)"}).err, HasSubstr("a drive letter"));
    EXPECT_THAT(lintel({"new", files.path("nul")}).err, HasSubstr("for a device"));
}

TEST(Jobs, LeaveTheirOutputAndSayWhenThereIsSomethingToReport) {
    const Scratch files;
    const std::string game = files.path("a game");
    const std::string job = files.path("job");
    ASSERT_EQ(lintel({"--finish-job", job, files.path(), "new", game}).status, 0);
    EXPECT_THAT(read_file(job + ".out"), HasSubstr("Made a game"));
    EXPECT_FALSE(std::filesystem::exists(job + ".done"));
    ASSERT_EQ(lintel({"--start-job", job, files.path(), "check", game, "--json"}).status, 0);
    EXPECT_TRUE(eventually([&] { return read_file(job + ".done") == game; }));
    EXPECT_THAT(read_file(job + ".out"), HasSubstr("0 errors"));
}

}  // namespace
}  // namespace lintel::test
