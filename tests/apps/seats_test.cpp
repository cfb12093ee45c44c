#include "support/seat.hpp"

namespace lintel::test {
namespace {

class Sofa : public testing::Test {
protected:
    void hold_for(int ticks, std::string_view name, int device = Seat::keyboard) {
        seat.press_button(device, std::string(name), true);
        seat.wait(ticks);
        seat.press_button(device, std::string(name), false);
        seat.wait(1);
    }
    int y_of(int player) { return seat.world().actors.hero(player).foot().y; }
    void begin() { seat.tap("Return"); }

    Scripted game{"", "game.players = 3\ngame.title_screen = true"};
    Seat seat{game, ""};
};

TEST_F(Sofa, OnePlayerMayUseAnyDeviceUntilAnotherJoins) {
    begin();
    hold_for(5, "Down");
    hold_for(5, "S");
    hold_for(5, "dpdown", 0);
    EXPECT_EQ(y_of(0), 79);
    EXPECT_EQ(seat.world().party_size, 1);
}

TEST_F(Sofa, TheKeyboardSplitsInTwoAndEachHalfHasEveryControl) {
    begin();
    seat.tap("2");
    hold_for(5, "Down");
    hold_for(9, "S");
    EXPECT_EQ(std::pair(y_of(0), y_of(1)), std::pair(73, 69));
    seat.tap("M,X");
    EXPECT_EQ(seat.world().players[1].state, HeroState::jumping);
    EXPECT_EQ(seat.world().players[0].state, HeroState::swinging);
    EXPECT_EQ(seat.hash_of_replay(game), hash_of(seat.world()));
}

TEST_F(Sofa, StartOnAnotherPadJoinsAndHisOwnMenuLetsHimLeave) {
    seat.tap("a", 0);
    seat.tap("start", 1);
    seat.tap("start", 2);
    EXPECT_EQ(seat.world().party_size, 3);
    EXPECT_EQ(seat.world().scene.menus, 0);
    hold_for(5, "dpdown", 1);
    EXPECT_EQ(std::pair(y_of(0), y_of(1)), std::pair(64, 69));

    seat.tap("start", 1);
    const std::string menu = seat.words();
    seat.tap("dpup", 0);
    EXPECT_EQ(seat.words(), menu) << "the menu is his alone";
    seat.tap("dpup", 1);
    EXPECT_THAT(seat.words(), HasSubstr("Leave"));
    seat.tap("a", 1);
    EXPECT_FALSE(seat.world().is_playing(1));
    EXPECT_TRUE(seat.world().is_playing(2));
    EXPECT_EQ(seat.world().scene.menus, 0);
    EXPECT_EQ(seat.hash_of_replay(game), hash_of(seat.world()));
}

TEST_F(Sofa, HostAndJoinAreOfferedOnlyWhereThereIsANetworkAndOnlyFromAMenu) {
    SystemServices& services = seat.session().services();
    seat.tap("Up,Up");
    EXPECT_THAT(seat.words(), HasSubstr("Options,"));
    services.set_network(NetworkRole::offline);
    services.note_news();
    seat.wait(2);
    EXPECT_FALSE(services.take_network_request());
    seat.tap("Down,Return");
    EXPECT_EQ(services.take_network_request().value().kind, RequestKind::host);

    Scripted sly("", "game.players = 2");
    EXPECT_THAT(sly.run("system.host()"), HasSubstr("only the player may choose to go online"));
}

}  // namespace
}  // namespace lintel::test
