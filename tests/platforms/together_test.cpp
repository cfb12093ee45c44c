#include "platforms/support.hpp"
#include "support/two_windows.hpp"

namespace lintel::test {
namespace {

TEST(Together, AWindowsGuestPlaysWithALinuxHost) {
    shut_wine_down();
    expect_two_windows_to_play_together(
        wine() + Command{checkout + "/build/windows/lintel.exe", "play"}, "Z:");
    shut_wine_down();
}

// With the players of packed games.
TEST(Together, AWindowsHostAndAnArmGuestGiveTheNativeHash) {
    const Scratch files;
    pack(lantern, "windows", files.path("windows"));
    pack(lantern, "linux-arm64", files.path("arm"));
    const std::string first(trim(read_file(lantern + "/tour.keys")));
    const std::string second = "none:700 right:200 attack:1 down:50";
    const Command end{"--ticks", "1500"};
    const std::string native = output_of(
        Command{LINTEL_PROGRAM, "run", lantern, "--keys", first, "--keys2", second} + end);
    Process host(wine() +
                 Command{files.path("windows/lantern.exe"), "--no-window", "--host", "127.0.0.1:0",
                         "--keys", first} +
                 end);
    const Command guest{"qemu-aarch64",
                        "-L",
                        checkout + "/build/arm64/sysroot",
                        files.path("arm/lantern"),
                        "--no-window",
                        "--keys",
                        second};
    EXPECT_EQ(output_of(guest + joining(host) + end), native);
    EXPECT_EQ(host.wait().out, native);
    shut_wine_down();
}

}  // namespace
}  // namespace lintel::test
