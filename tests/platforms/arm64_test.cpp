#include "platforms/support.hpp"

namespace lintel::test {
namespace {

TEST(Arm64, ThePackedGamesEndWithTheNativeHashAndPixels) {
    for (const std::string name : {"lantern", "brolly"}) {
        const Scratch files;
        const std::string game = fmt::format("{}/games/{}", checkout, name);
        pack(game, "linux-arm64", files.path("packed"), {"--zip"});
        output_of({"unzip", "-q", files.path("packed.zip"), "-d", files.path("played")});
        const std::string program = files.path("played/" + name);
        EXPECT_THAT(output_of({"objdump", "-f", program}), HasSubstr("elf64-little"));
        EXPECT_TRUE(fs::exists(files.path("played/lib/libSDL2-2.0.so.0")));
        EXPECT_FALSE(fs::exists(files.path("played/licenses/MISSING.txt")));
        expect_native_ending(game, {"qemu-aarch64", "-L", checkout + "/build/arm64/sysroot", "-cpu",
                                    "cortex-a53", program});
    }
}

}  // namespace
}  // namespace lintel::test
