#pragma once

#include "support/check.hpp"
#include "support/desktop.hpp"
#include "support/hosting.hpp"

namespace lintel::test {

/// Hosts a game with a wall to either side in one window, and joins it in another. Each player
/// walks his hero to a wall, and both windows must have printed the same ticks. `guest_program`
/// takes the game's folder and options.
inline void expect_two_windows_to_play_together(const Command& guest_program,
                                                const std::string& root = "") {
    const Scratch files;
    const std::string map = files.write("yard.tmx", R"(
        <map orientation="orthogonal" width="20" height="15" tilewidth="16" tileheight="16">
         <objectgroup name="Things">
          <object id="1" type="hero" x="80" y="64"><point/></object>
          <object id="2" type="wall" x="0" y="0" width="40" height="240"/>
          <object id="3" type="wall" x="130" y="0" width="10" height="240"/>
         </objectgroup>
        </map>)");
    Desktop host({map, "--host", "127.0.0.1:0"});
    host.focus_window();
    Command options = joining(host.game());
    options.insert(options.begin(), root + map);
    Desktop guest(options, guest_program);
    guest.focus_window();
    ASSERT_TRUE(reaches(host, R"("heroes")")) << host.game().err() << guest.game().err();

    host.xdotool({"keydown", "Left"});
    guest.xdotool({"keydown", "Right"});
    for (const Desktop* desktop : {&host, &guest}) {
        EXPECT_TRUE(reaches(*desktop, R"("heroes":[{"x":45,)")) << desktop->state();
        EXPECT_TRUE(reaches(*desktop, R"(},{"x":125,)")) << desktop->state();
    }
    const std::string seen = guest.game().out();
    const std::string whole_lines = seen.substr(0, seen.rfind('\n'));
    EXPECT_TRUE(
        eventually([&] { return host.game().out().find(whole_lines) != std::string::npos; }));

    host.xdotool({"keyup", "Left", "key", "Escape"});
    EXPECT_EQ(host.game().wait().status, 0);
    const Outcome left = guest.game().wait();
    EXPECT_EQ(left.status, 0);
    EXPECT_THAT(left.err, HasSubstr("the host has ended the game"));
}

}  // namespace lintel::test
