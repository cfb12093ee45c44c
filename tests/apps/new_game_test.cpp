#include "import/load.hpp"
#include "save/slots.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

std::string id_of_new_game(const std::string& name) {
    const Scratch files;
    EXPECT_EQ(lintel({"new", files.path(name)}).status, 0);
    Warnings warnings;
    const Content content = load_game(files.path(name), {}, warnings).value();
    EXPECT_EQ(content.title, name);
    EXPECT_EQ(file_name_for(content.save_name), content.save_name);
    return content.save_name;
}

TEST(NewGame, HasAnIdOfItsOwnThatCanNameAFolder) {
    using testing::MatchesRegex;
    EXPECT_NE(id_of_new_game("my-game"), id_of_new_game("my-game"));
    EXPECT_THAT(id_of_new_game("My Game"), MatchesRegex("my-game-[0-9a-f]{12}"));
    EXPECT_THAT(id_of_new_game("\"A\" tale: 2"), MatchesRegex("a-tale-2-[0-9a-f]{12}"));
    EXPECT_THAT(id_of_new_game("冒険"), MatchesRegex("game-[0-9a-f]{12}"));
    EXPECT_THAT(id_of_new_game(std::string(200, 'x')), MatchesRegex("x{32}-[0-9a-f]{12}"));
}

TEST(NewGame, IsNotMisledByAFolderThatIsYetToBeMade) {
    const Scratch files;
    const std::string settings = files.write("game/lintel.toml", "mine");
    EXPECT_THAT(lintel({"new", files.path("game/missing/..")}).err, HasSubstr("is not empty"));
    EXPECT_EQ(read_file(settings), "mine");
}

}  // namespace
}  // namespace lintel::test
