#include "platform/files.hpp"
#include "support/check.hpp"
#include "support/scratch.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

TEST(ReadFile, SaysWhyItCannot) {
    const Scratch files;
    const std::string file = files.write("a.txt", "12345");
    EXPECT_EQ(::lintel::read_file(file, 5).value(), "12345");
    const auto error_for = [](const std::string& path) {
        return ::lintel::read_file(path, 4).error().message;
    };
    EXPECT_THAT(error_for(file), HasSubstr("limit of 4 bytes"));
    EXPECT_THAT(error_for(files.path("none")), HasSubstr("no such file"));
    EXPECT_THAT(error_for(files.path()), HasSubstr("not a file"));
}

TEST(AtomicFile, LeavesTheOldFileAndNoOtherUnlessCommitted) {
    const Scratch files;
    const std::string path = files.write("a.txt", "old");
    AtomicFile(path).write("new", 3);
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(files.path()), {}), 1);

    const std::uint64_t stamp = file_stamp(path);
    AtomicFile file(path);
    file.write("new", 3);
    ASSERT_TRUE(file.commit());
    EXPECT_EQ(read_file(path), "new");
    EXPECT_NE(file_stamp(path), stamp);
}

TEST(AtomicFile, WritesThroughALinkAndMakesFolders) {
    SKIP_ON_WINDOWS("links");
    const Scratch files;
    ASSERT_TRUE(write_file(files.path("deep/er/a.txt"), "old"));
    fs::create_symlink("deep/er/a.txt", files.path("link"));
    ASSERT_TRUE(write_file(files.path("link"), "new"));
    EXPECT_EQ(read_file(files.path("deep/er/a.txt")), "new");
    EXPECT_EQ(file_id(files.path("link")), file_id(files.path("deep/er/a.txt")));
    EXPECT_FALSE(file_id(files.path("none")));
}

TEST(FindFolderWith, GivesTheNearestAtOrAbove) {
    const Scratch files;
    files.write("mark", "");
    files.write("a/mark", "");
    for (const char* start : {"a", "a/", "a/b/c.txt"})
        EXPECT_EQ(find_folder_with("mark", files.path(start)), fs::path(files.path("a")));
    EXPECT_FALSE(find_folder_with("no such mark", files.path("a")));
}

}  // namespace
}  // namespace lintel::test
