#include <regex>
#include "support/check.hpp"
#include "support/property.hpp"
#include "support/seat.hpp"

namespace lintel::test {
namespace {

TEST(Hints, NameTheControlOfTheDeviceThatWasLastUsed) {
    Scripted game("", "text.markup = true\n[keys.honk]\nkeyboard = 'H'\npad = 'lefttrigger'");
    Seat seat(game, R"(local line = draw.capture(function()
            draw.text("{key:action}|{key:honk}|" .. keys.hint("left"), 9, 9)
        end)
        on("draw", line))");
    std::vector<Image> pictures;
    const auto shown = [&] {
        seat.wait(1);
        EXPECT_THAT(pictures, Not(testing::Contains(seat.picture())));
        pictures.push_back(seat.picture());
        return std::string(trim(seat.words()));
    };
    EXPECT_EQ(shown(), "Z|H|Left arrow");
    seat.session().hand().legends = {{"Z", "y"}, {"H", "\u0440"}};
    EXPECT_EQ(shown(), "Y|H|Left arrow");
    seat.session().hand().legends["Space"] = " ";
    EXPECT_EQ((HintWriter{seat.world().content().controls, seat.world().language(),
                          seat.session().hand()})
                  .spelt_out(std::u32string(1, letter_of(Hint{Key::jump}))),
              "Space");
    seat.tap("guide", Seat::pad);
    EXPECT_EQ(shown(), "Bottom button|Left trigger|D-pad left");
    seat.note_use_of(Device::touch);
    EXPECT_EQ(shown(), "Action|Honk|Left");
}

TEST(Hints, WorkWithoutMarkupAndInTheWorld) {
    const auto picture_of = [](const std::string& text) {
        Scripted game;
        return Seat(game, fmt::format("on('draw', function() draw.text({}, 99, 99, {{ z = 1, align "
                                      "= 'right' }}) end)",
                                      text))
            .picture();
    };
    EXPECT_EQ(picture_of("tr('Hit {1} or {2}!', keys.hint('attack'), keys.hint('jump'))"),
              picture_of("'Hit X or Space!'"));
}

TEST(Hints, NoDeviceChangesPlay) {
    for_each_seed(4, [](Random& random) {
        const std::string script =
            "while true do say(('{key:left} or {key:pause}? '):rep(20)) "
            "flags.width = draw.measure('{key:item}') wait(9) end";
        Scripted game("", "text.markup = true\ntext.speed = 300");
        Seat steady(game, script);
        Seat fickle(game, script);
        for (int round = 0; round < 60; ++round) {
            const char* key = std::array{"Z", "Z", "P", "Down", "X"}[random.between(0, 4)];
            for (Seat* seat : {&steady, &fickle}) seat->tap(key);
            fickle.note_use_of(static_cast<Device>(random.between(0, 2)));
            fickle.picture();
            for (Seat* seat : {&steady, &fickle}) seat->wait(3);
            ASSERT_EQ(hash_of(steady.world()), hash_of(fickle.world()));
        }
    });
}

TEST(Hints, NoTextOfTheBundledGamesNamesAKey) {
    const std::regex text(R"re("[^"]*")re");
    const std::regex key(
        R"([ "]([B-HJ-Z]|Space|Enter|Return|Esc|Tab|Shift|Arrows?|WASD|[Cc]lick|[Mm]ouse)\b(?![}']))");
    int texts = 0;
    for (const char* folder : {"/games", "/assets/starter/maps"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(
                 LINTEL_SOURCE_DIR + std::string(folder))) {
            const std::string name = file.path().string();
            const bool is_script = name.ends_with(".lua") && name.find("/tests/") == name.npos;
            if (!is_script && !name.ends_with(".tmx")) continue;
            const std::string source = read_file(name);
            for (const std::string_view line : split(source, "\n")) {
                if (!is_script && line.find("\"says\"") == line.npos) continue;
                for (std::cregex_iterator found(line.begin(), line.end(), text), end; found != end;
                     ++found) {
                    if (found->str().find(' ') == std::string::npos) continue;
                    ++texts;
                    EXPECT_FALSE(std::regex_search(found->str(), key)) << name << ": " << line;
                }
            }
        }
    }
    EXPECT_GT(texts, 150);
}

TEST(Hints, ATouchScreenLearnsWhichKeysScriptsRead) {
    const auto read_by = [](const std::string& script) {
        return keys_read_by_scripts(Scripted().open_session(script).content());
    };
    EXPECT_EQ(read_by("flags.pose = 'attack' keys.pressed()"), Keys{});
    EXPECT_EQ(read_by("flags.pose = 'attack' keys.held('jump') on('press', 'item', print)"),
              (Keys{Key::jump, Key::item}));
    EXPECT_EQ(read_by("local key = 'attack' keys.held(key)"), Keys{Key::attack});
}

}  // namespace
}  // namespace lintel::test
