#include "core/text.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

class Generated : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(folder)) GTEST_SKIP() << "this build has LINTEL_BUILD_EXTRAS off";
    }

    /// What Bash offers for the last word.
    std::string completion_of(const std::string& words) const {
        return run({"bash", "-c",
                    "cd " LINTEL_SOURCE_DIR "; source \"$0\"; COMP_WORDS=(lintel " + words +
                        "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lintel; echo -n "
                        "${COMPREPLY[*]}",
                    folder / "lintel.bash"})
            .out;
    }

    fs::path folder = fs::path(LINTEL_PROGRAM).parent_path() / "generated";
};

TEST_F(Generated, BashCompletesCommandsOptionsAndValues) {
    EXPECT_EQ(completion_of("p"), "play pack");
    EXPECT_EQ(completion_of("pack --t"), "--target");
    EXPECT_EQ(completion_of("pack . --target ''"), "windows linux linux-arm64 web");
    EXPECT_EQ(completion_of("run games/l"), "games/lantern");
    EXPECT_EQ(completion_of("run . --replay games/lantern/tests/c"),
              "games/lantern/tests/complete.replay");
    EXPECT_EQ(completion_of("run . --ticks ''"), "");
    EXPECT_EQ(completion_of("new READ"), "");
}

TEST_F(Generated, ThePageAndTheManualHaveEveryOption) {
    std::string page = read_file(folder / "lintel.1");
    std::erase(page, '\\');
    std::string manual;
    for (const char* name : {"commands", "check", "testing", "shipping"})
        manual += read_file(fmt::format(LINTEL_SOURCE_DIR "/docs/{}.md", name));
    const std::string commands = completion_of("''");
    ASSERT_THAT(commands, HasSubstr("new play run"));
    for (const std::string_view command : split(commands, " ")) {
        if (command.starts_with('-')) continue;
        EXPECT_THAT(page, HasSubstr(fmt::format(".SS lintel {} ", command)));
        const std::string options = completion_of(fmt::format("{} --", command));
        for (const std::string_view option : split(options, " ")) {
            EXPECT_THAT(page, HasSubstr(std::string(option)));
            if (option != "--help" && option != "--output") {
                EXPECT_THAT(manual, HasSubstr(std::string(option)));
            }
        }
    }
}

}  // namespace
}  // namespace lintel::test
