#include "save/slots.hpp"
#include <thread>
#include "save/options.hpp"
#include "save/save.hpp"
#include "support/check.hpp"
#include "support/scratch.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

/// Does so many steps, and then fails: once, as when a disk is full, or for good, as in a power
/// cut.
class FailingDisk : public Disk {
public:
    FailingDisk(int steps, bool is_cut) : left_(steps), is_cut_(is_cut) {}

    bool has_failed() const { return left_ < 0; }

    std::error_code make_folder(const fs::path& folder) override {
        return fails() ? full() : Disk::make_folder(folder);
    }
    std::error_code write(const fs::path& file, std::string_view bytes) override {
        unflushed_ = file;
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            if (fails()) return Disk::write(file, bytes.substr(0, size)), full();
        }
        return Disk::write(file, bytes);
    }
    std::error_code flush(const fs::path& path) override {
        if (fails()) return full();
        if (path == unflushed_) unflushed_.clear();
        return {};
    }
    std::error_code rename(const fs::path& from, const fs::path& to) override {
        EXPECT_NE(from, unflushed_) << "it could reach the disk empty";
        return fails() ? full() : Disk::rename(from, to);
    }
    void remove(const fs::path& file) override {
        if (!fails()) Disk::remove(file);
    }

private:
    bool fails() { return --left_ == -1 || (left_ < 0 && is_cut_); }
    static std::error_code full() { return std::make_error_code(std::errc::no_space_on_device); }

    int left_;
    bool is_cut_;
    fs::path unflushed_;
};

const std::string oldest_game = with_header(save_format, "oldest");
const std::string old_game = with_header(save_format, "old");
const std::string new_game = with_header(save_format, "new");

std::string loaded_from(const Slots& slots) {
    const auto found = slots.read("1");
    return !found ? found.error().message : *found ? (*found)->bytes : "nothing";
}

TEST(Slots, TheOldOrTheNewGameLoadsWhereverWritingStops) {
    for (int trial = 0; trial < 4; ++trial) {
        const bool is_cut = trial % 2 == 1;
        const bool is_latest_damaged = trial >= 2;
        for (int steps = 0;; ++steps) {
            const Scratch files;
            files.write("1.save.old", is_latest_damaged ? old_game : oldest_game);
            files.write("1.save", is_latest_damaged ? "junk" : old_game);
            FailingDisk disk(steps, is_cut);
            const Result<void> written = Slots(files.path(), disk).write("1", new_game);
            const std::string loaded = loaded_from(Slots(files.path()));
            EXPECT_THAT(loaded, testing::AnyOf(old_game, new_game)) << steps;
            ASSERT_EQ(written.has_value(), !disk.has_failed());
            if (written) {
                EXPECT_EQ(loaded, new_game);
                EXPECT_EQ(read_file(files.path("1.save.old")), old_game);
                EXPECT_GT(steps, std::ssize(new_game) + 3);
                break;
            }
            EXPECT_THAT(written.error().message, HasSubstr("No space left"));
            EXPECT_TRUE(is_cut || !fs::exists(files.path("1.save.new")));
        }
    }
}

TEST(Slots, ASaveCutShortOrWithAnyBitFlippedFallsBackAndSaysSo) {
    const Scratch files;
    const Slots slots(files.path());
    files.write("1.save.old", old_game);
    for (std::size_t fault = 0; fault < new_game.size() * 9; ++fault) {
        std::string bytes = new_game;
        if (fault % 9 == 8) {
            bytes.resize(fault / 9);
        } else {
            bytes[fault / 9] = static_cast<char>(bytes[fault / 9] ^ 1 << fault % 9);
        }
        files.write("1.save", bytes);
        const auto found = slots.read("1").value().value();
        ASSERT_EQ(found.bytes, old_game) << fault;
        ASSERT_THAT(found.problem.value().message,
                    HasSubstr("is damaged, so the one before it is used"));
    }
    files.write("1.save.old", "");
    EXPECT_THAT(loaded_from(slots), HasSubstr("there is no sound one before it"));
    EXPECT_EQ(loaded_from(Slots(files.path("none"))), "nothing");
}

TEST(Slots, ALaterFormatIsNamedAndNotTakenForDamage) {
    EXPECT_THAT(without_header(save_format, with_header({"save", 3}, "x")).error().message,
                HasSubstr("is in format 3, and this Lintel reads format 2"));
    EXPECT_THAT(without_header(save_format, with_header({"recording", 1}, "x")).error().message,
                HasSubstr("this is not a save"));
}

TEST(Slots, TwoWritersAtOnceNeverFailOrDamageEachOther) {
    const Scratch files;
    const auto write = [&](const std::string& bytes) {
        const Slots slots(files.path("saves"));
        for (int turn = 0; turn < 100; ++turn) {
            ASSERT_TRUE(slots.write("1", bytes));
            ASSERT_FALSE(slots.read("1").value().value().problem);
        }
    };
    std::jthread other(write, old_game);
    write(new_game);
}

TEST(Preferences, OfTwoInstancesDoNotUndoEachOther) {
    const Scratch files;
    const std::string file = files.path("options.toml");
    Preferences first{.music = 10};
    Preferences second{.sound = 20};
    const Content game;
    bind_control(game, &Control::keyboard, first.keyboard, "attack", "Q");
    bind_control(game, &Control::keyboard, first.keyboard, "jump", "M");
    bind_control(game, &Control::keyboard, second.keyboard, "action", "M");
    ASSERT_TRUE(write_preferences(file, {}, first));
    ASSERT_TRUE(write_preferences(file, {}, second));
    Warnings warnings;
    const Preferences both = read_preferences(file, warnings);
    EXPECT_EQ(std::pair(both.music, both.sound), std::pair(10, 20));
    Bindings keys = both.in_force(game, &Control::keyboard);
    EXPECT_THAT(keys["attack"], ElementsAre("Q"));
    EXPECT_THAT(keys["action"], ElementsAre("M"));
    EXPECT_THAT(keys["jump"], ElementsAre("Space"));
}

TEST(Preferences, AreKeptAndEveryFormatStillOpens) {
    Preferences chosen{.music = 30, .scale = 4, .fullscreen = true, .language = "de"};
    bind_control(Content{}, &Control::keyboard, chosen.keyboard, "attack", "Space");
    EXPECT_EQ(chosen.keyboard, (Bindings{{"attack", {"Space"}}, {"jump", {"X", "J"}}}));
    const Scratch files;
    Warnings warnings;
    ASSERT_TRUE(write_preferences(files.path("new/options.toml"), {}, chosen));
    EXPECT_TRUE(read_preferences(files.path("new/options.toml"), warnings) == chosen);
    EXPECT_TRUE(read_preferences(LINTEL_SOURCE_DIR "/tests/fixtures/stored/options-1.toml",
                                 warnings) == chosen);
    EXPECT_THAT(warnings.take(), IsEmpty());
    EXPECT_TRUE(read_preferences(files.write("bad.toml", "music = = 3"), warnings) ==
                Preferences{});
    EXPECT_THAT(warnings.take().at(0).message, HasSubstr("the options are damaged"));
}

TEST(Slots, MayHaveTheNameOfAWindowsDevice) {
    const Scratch files;
    const Slots slots(files.path());
    for (const char* name : {"con", "nul"}) {
        const std::string bytes = read_file(LINTEL_SOURCE_DIR "/tests/fixtures/stored/save-1.save");
        ASSERT_TRUE(slots.write(name, bytes));
        EXPECT_EQ(slots.read(name).value().value().bytes, bytes);
    }
    EXPECT_THAT(slots.names(), ElementsAre("con", "nul"));
}

}  // namespace
}  // namespace lintel::test
