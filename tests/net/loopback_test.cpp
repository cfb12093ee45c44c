// The real programs, over this machine's loopback.
#include "net/enet/enet_transport.hpp"
#include "support/hosting.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

TEST(Address, IsAHostAPortOrBoth) {
    const auto read = [](std::string_view text, bool may_be_port) {
        const auto address = net::Address::parse(text, may_be_port);
        return address ? fmt::format("{}:{}", address->host, address->port) : "bad";
    };
    EXPECT_EQ(read("9000", true), ":9000");
    EXPECT_EQ(read(" 127.0.0.1 : 9000 ", false), "127.0.0.1:9000");
    EXPECT_EQ(read("localhost", false), "localhost:7420");
    for (const char* text : {"", "9000", ":9000", "a:0", "a:65536", "a:b", "::1"})
        EXPECT_EQ(read(text, false), "bad") << text;
}

TEST(Loopback, EachSidePrintsWhatOneMachineWould) {
    Scripted game(point("enemy", "", 200, 100, {{"behavior", "chase"}}), "game.players = 3");
    const std::string folder = with_cave(game).save("");
    const std::array<std::string, 3> keys{"right:20 attack:1 none:9 left:20 up:60",
                                          "down:30 item:1 jump:9", "left:40"};
    const Command both{"--ticks", "300", "--trace", "--actors", "--progress"};
    const auto command = [&](Command start) {
        start.insert(start.end(), both.begin(), both.end());
        return start;
    };
    const Outcome alone =
        lintel(command({"run", folder, "--keys", keys[0], "--keys2", keys[1], "--keys3", keys[2]}));
    ASSERT_THAT(alone.out, HasSubstr("cave.tmx")) << alone.err;

    Process host(command({LINTEL_PROGRAM, "run", folder, "--host", "127.0.0.1:0", "--players", "3",
                          "--keys", keys[0]}));
    const Command invited = joining(host);
    const auto guest_with = [&](const std::string& own) {
        Command join = command({LINTEL_PROGRAM, "run", folder, "--keys", own});
        join.insert(join.end(), invited.begin(), invited.end());
        return join;
    };
    Process second(guest_with(keys[1]));
    ASSERT_TRUE(eventually([&] { return host.err().find("Player 2") != std::string::npos; }));
    const Outcome third = run(guest_with(keys[2]));
    for (const Outcome& outcome : {third, second.wait(), host.wait()}) {
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_TRUE(outcome.out == alone.out) << outcome.out.substr(0, 600);
    }
}

TEST(Loopback, AWrongCodeAndABusyPortAreErrors) {
    Scripted game("", "game.players = 2");
    const std::string folder = game.save("");
    const Process host({LINTEL_PROGRAM, "run", folder, "--host", "127.0.0.1:0", "--ticks", "1"});
    const std::string address = joining(host).at(1);
    const Outcome guest = lintel({"run", folder, "--join", address, "--code", "guess"});
    EXPECT_EQ(guest.status, 1);
    EXPECT_THAT(guest.err, HasSubstr("the code is wrong"));
    const Outcome rival = lintel({"run", folder, "--host", address});
    EXPECT_EQ(rival.status, 1);
    EXPECT_THAT(rival.err, HasSubstr("cannot be opened"));
}

TEST(Loopback, OptionsThatCannotWorkAreRefused) {
    Scripted game;
    const std::string folder = game.save("");
    for (const Command& options :
         std::vector<Command>{{"--join", "127.0.0.1:9"},
                              {"--code", "a"},
                              {"--host", "70000"},
                              {"--players", "5"},
                              {"--players", "2", "--keys3", "up:1", "--set", "game.players=4"},
                              {"--host", "127.0.0.1:0", "--keys2", "up:1"}}) {
        Command command{"run", folder};
        command.insert(command.end(), options.begin(), options.end());
        EXPECT_EQ(lintel(command).status, 2) << options[0];
    }
    for (const Command& option :
         std::vector<Command>{{"--players", "2"}, {"--keys2", "up:1"}, {"--host", "127.0.0.1:0"}}) {
        const Outcome outcome = lintel({"run", folder, option[0], option[1]});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("raise game.players"));
    }
}

}  // namespace
}  // namespace lintel::test
