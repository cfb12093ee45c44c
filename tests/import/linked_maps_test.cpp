#include <gtest/gtest.h>

#include "support/scene.hpp"

namespace lintel::test {
namespace {

TEST(LinkedMaps, AFileIsOneMapByWhateverPathItIsNamed) {
    Scene scene;
    const Scratch& files = scene.files();
    const std::string room = Scene().objects(point("hero", "", 40, 40)).text();
    const std::string first = files.write("a/room.tmx", room);
    files.write("twin/room.tmx", room);
    std::filesystem::create_directory(files.path("hard"));
    std::filesystem::create_hard_link(first, files.path("hard/room.tmx"));
    if (!is_windows) std::filesystem::create_directory_symlink(files.path("a"), files.path("soft"));
    std::string objects = point("hero", "", 200, 200);
    int x = 0;
    for (const std::string folder : {"a", "twin", "hard", is_windows ? "A" : "soft"})
        objects +=
            box("door", Rect::at({x += 32, 0}, {16, 16}), "", {{"to", folder + "/room.tmx"}});
    Warnings warnings;
    EXPECT_EQ(load_content(scene.objects(objects).save(), {}, warnings).value().maps.size(), 3U);
}

}  // namespace
}  // namespace lintel::test
