#include "check/lint/file_names.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

std::string warnings_for(const std::vector<std::filesystem::path>& paths) {
    check::Findings findings;
    check::lint_file_names(paths, findings);
    std::string all;
    for (const check::Finding& finding : findings.sorted()) all += finding.what.message + '\n';
    return all;
}

TEST(FileNames, ThatWouldBreakElsewhereAreNamedWithTheCause) {
    for (const char* device : {"con.tmx", "maps/NUL", "aux.tar.gz", "Com1.png", "lpt² .lua"})
        EXPECT_THAT(warnings_for({device}), HasSubstr("for a device")) << device;
    EXPECT_THAT(warnings_for({"why?.tmx"}), HasSubstr("allows no ? in a name"));
    EXPECT_THAT(warnings_for({"a\tb"}), HasSubstr("control character"));
    EXPECT_THAT(warnings_for({"maps "}), HasSubstr("drops a dot or space"));
    EXPECT_THAT(warnings_for({"a/Éire.png", "a/éire.png"}), HasSubstr("and 'Éire.png' for one"));
    EXPECT_THAT(warnings_for({"e\u0301.png", "\u00e9.png"}), HasSubstr("for one name"));
    EXPECT_EQ(
        warnings_for({"console.tmx", "com10.png", "a.con", "José 森.tmx", "a/x", "b/X", "a/x"}),
        "");
}

TEST(FileNames, AreCheckedThroughoutAGame) {
    SKIP_ON_WINDOWS("names that Windows cannot keep");
    const Scratch files;
    ASSERT_EQ(lintel({"new", files.path()}).status, 0);
    files.write("notes/con.txt", "");
    files.write("tilesets/World.png", "");
    files.write("Scripts/game.lua", "");
    const Outcome outcome = lintel({"check", files.path()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("Scripts: warning: on Linux, Lintel does not find"),
                                   HasSubstr("notes/con.txt: warning: Windows keeps this name"),
                                   HasSubstr("tilesets/world.png: warning: Windows and macOS")));
}

}  // namespace
}  // namespace lintel::test
