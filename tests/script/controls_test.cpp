// A game's own keys, the second item, the pointer, the stick, text and rumble.
#include "content/pack/pack.hpp"
#include "game/dev_tools.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"
#include "support/check.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

constexpr const char* list_controls = R"(
    for at, key in ipairs(system.controls()) do
        if at > 9 then print(key.name, key.label, system.binding(key.name)) end
    end)";

std::string error_of_keys(const std::string& settings) {
    const auto game = Game::open(Scripted("", settings).save(""));
    return game ? "" : brief(game.error());
}

TEST(OwnKeys, AreHeldPressedAndReleased) {
    EXPECT_EQ(
        Scripted("", "[keys.Run]")
            .run(R"(on("tick", function()
                      print(keys.held("run"), keys.pressed("RUN"), keys.released("run"), keys.pressed(), keys.released())
                  end))",
                 "run:2 none:1"),
        "true true false true false|true false false false false|false false true false true");
    EXPECT_THAT(Scripted("", "[keys.dash]").run("keys.held('dahs')"),
                HasSubstr("there is no key 'dahs' (did you mean 'dash'?)"));
}

TEST(OwnKeys, AreListedInTheMakersOrderWithTheirBindings) {
    EXPECT_EQ(
        Scripted("", R"([keys.zoom_in]
                              keyboard = ["shift", "Comma", "mouse right"]
                              [keys.aim]
                              label = "Take aim"
                              pad = "LeftShoulder")")
            .run(list_controls),
        "zoom_in Zoom in Left Shift, Right Shift, ,, Mouse Right |aim Take aim  leftshoulder");
    EXPECT_EQ(Scripted("",
                       "keys.jump = {keyboard = [], pad = []}\nkeys.hop.keyboard = 'Space'\n"
                       "keys.attack = {label = 'Shoot', keyboard = 'Enter'}\n"
                       "keys.action.keyboard = 'X'")
                  .run("local all = system.controls() print(#all, all[5].label, all[7].name, "
                       "system.binding('attack'))"),
              "9 Shoot item Return x");
}

TEST(OwnKeys, ThatClashOrMakeNoSenseGetAClearError) {
    std::string too_many;
    for (int key = 0; key <= max_own_keys; ++key) too_many += fmt::format("[keys.k{}]\n", key);
    const std::map<std::string, std::string> mistakes{
        {"[keys.run]\nkeyboard = 'x'", "lintel.toml:4: 'X' would work both 'run' and 'attack'"},
        {"keys.a.pad = 'back'\nkeys.b.pad = 'back'", "'back' would work both 'a' and 'b'"},
        {"game.rewind = true\nkeys.reload.keyboard = 'R'", "both 'reload' and 'rewind'"},
        {"keys.run.keyboard = 'Spcae'", "no 'Spcae' to bind (did you mean 'Space'?)"},
        {"keys.run.keyboard = 'F1'", "F1 to F12 are Lintel's own"},
        {"keys.run.keyboard = ','", "write that key as \"Comma\""},
        {"keys.run.pad = 'Shift'", "the pad has no 'Shift'"},
        {"keys.run.keybord = 'Q'", "(did you mean 'keyboard'?)"},
        {"keys.run.label = ' '", "the label is blank"},
        {"keys.run = 'Q'", "write [keys.run]"},
        {"[keys.'a+b']", "'a+b' cannot name a key"},
        {"[keys.none]", "'none' stands for no key"},
        {"keys.action.keyboard = []", "the menus need the key 'action'"},
        {too_many, "pass the limit of 16"}};
    for (const auto& [settings, message] : mistakes)
        EXPECT_THAT(error_of_keys(settings), HasSubstr(message));
    EXPECT_EQ(error_of_keys("keys.reload.keyboard = 'R'"), "");
}

TEST(OwnKeys, GiveWayToThePlayersBindingsAndLeaveNoControlWithout) {
    Session session = Scripted("", "keys.run.keyboard = ['Q', 'M']\n[keys.item2]").open_session("");
    const Content& game = session.content();
    Preferences player{.keyboard = {{"jump", {"q", "V"}}}};
    EXPECT_THAT(player.in_force(game, &Control::keyboard)["run"], ElementsAre("M"));
    EXPECT_THAT(player.in_force(game, &Control::keyboard)["item2"], ElementsAre(";"));
    bind_control(game, &Control::pad, player.pad, "run", "a");
    EXPECT_EQ(player.pad, (Bindings{{"action", {"a"}}, {"run", {"a"}}}));
}

TEST(OptInKeys, AreOfferedOnlyToAGameThatUsesThem) {
    const std::string item2 = "item2 Item 2 V, ; rightshoulder";
    const std::string click = "click Click Mouse Left ";
    const std::map<std::string, std::string> uses{
        {"items.choose('bomb') items.choose(pick(a, b), 1) items.chosen() -- item2", ""},
        {"sound.play('click') menu.pointer = row.pointer local t = {pointer = 1}", ""},
        {"local pointer = {} pointer.x = 1", ""},
        {"items.choose(pick(a, b), 2)", item2},
        {"items.chosen(slot)", item2},
        {"keys.held('item2')", item2},
        {"print('at ' .. pointer.x)", click},
        {"local pointer = pointer", click},
        {"keys.pressed('click')", click}};
    for (const auto& [code, offered] : uses)
        EXPECT_EQ(Scripted().with("scripts/other.lua", code).run(list_controls), offered) << code;
    EXPECT_EQ(
        Scripted("", "[keys.item2]\n[keys.click]\n[keys.fire]\nkeyboard = ['V', 'Mouse Left']")
            .run(list_controls),
        "item2 Item 2 ; rightshoulder|" + click + "|fire Fire V, Mouse Left ");
    Session unseen = Scripted().open_session("print(_G['poin' .. 'ter'].x)");
    EXPECT_THAT(warnings_of(unseen), HasSubstr("add an empty [keys.click] to lintel.toml"));
}

TEST(SecondItem, IsUsedShownAndSaved) {
    Scripted game;
    game.with("lintel.toml", "game.start = 'map.tmx'\n[keys.item2]");
    const Image without = screenshot(*std::make_unique<Game>(game.open("")));
    const std::string script = "print(items.chosen(2)) items.choose('bomb', 2)";
    EXPECT_NE(screenshot(*std::make_unique<Game>(game.open(script))), without);
    Session session = game.open_session(script);
    hold(session, "item2:1 none:1");
    EXPECT_EQ(session.world().progress.count(*session.content().item_called("bomb")), 9);
    game.take_output();
    open_save(game.files().path(), without_tail(session), game.options());
    EXPECT_THAT(game.take_output(), testing::EndsWith("bomb"));
    EXPECT_EQ(game.run("items.choose('bomb', 2) items.spend('bomb', 10) print(items.chosen(2))"),
              "");
    EXPECT_THAT(game.run("items.choose('bomb', 3)"), HasSubstr("from 1 to 2"));
}

TEST(SecondItem, IsChosenInThePauseMenu) {
    const auto chosen_after = [](const std::string& items, const std::string& keys) {
        return Scripted("", "hero.items = " + items)
            .run("wait(2) print(items.chosen(), (items.chosen(2)))",
                 "pause:1 none:1 " + keys + " none:1 pause:1 none:3");
    };
    const std::string three = "['bomb', 'boomerang', 'bow']";
    EXPECT_EQ(chosen_after(three, "item2:1"), "bomb boomerang");
    EXPECT_EQ(chosen_after(three, "item2:1 right:1"), "bow boomerang");
    EXPECT_EQ(chosen_after("['bomb', 'bow']", "item2:1 none:1 item2:1"), "bow bomb");
}

TEST(Pointer, IsLiveStaysInTheViewAndCannotBeSet) {
    EXPECT_EQ(
        Scripted().run(R"(on("tick", function() print(pointer.x, pointer.y, pointer.moved) end))",
                       "none:1 pointer=12,34:2 none:1 pointer=999,999:1"),
        "160 90 false|12 34 true|12 34 false|12 34 false|319 179 true");
    Scripted game;
    Game scrolled = game.open("hero:place(160, 200) wait(1) print(pointer.map_x, pointer.map_y)");
    hold(scrolled, "pointer=5,6:1");
    ASSERT_GT(scrolled.camera().y, 0);
    EXPECT_EQ(game.take_output(),
              fmt::format("{} {}", scrolled.camera().x + 5, scrolled.camera().y + 6));
    EXPECT_THAT(game.run("pointer.x = 3"), HasSubstr("only the player moves the pointer"));
    EXPECT_THAT(game.run("print(pointer.mapx)"), HasSubstr("did you mean 'map_x'?"));
}

TEST(Typing, AndTheStickReachScriptsThroughTheLibraryMadeSafe) {
    Scripted scripted("", "[keys.run]");
    Game game = scripted.open(
        R"(on("tick", function() print(keys.typed(), keys.held("run"), keys.stick()) end))");
    PlayerInput input{.keys = {game.key_called("Run").value()}, .stick = {50, -900}};
    input.text.append("é\x01\xff!");
    game.step_with(input);
    game.step({});
    EXPECT_EQ(scripted.take_output(), "é! true 0.5 -1.0| false 0.0 0.0");
    EXPECT_EQ(game.key_called("rewind"), std::nullopt);
}

TEST(AskText, WorksByKeyboardPadOrPointer) {
    const auto answer = [](const std::string& options, const std::string& keys) {
        return Scripted().run("print('[' .. ask_text('Name?', " + options + ") .. ']')", keys);
    };
    EXPECT_EQ(answer("nil", "text=%20Zoë%20Bx%08%0A:1"), "[Zoë B]");
    EXPECT_EQ(answer("{most = 3, text = 'é'}", "text=%08%08Annie+pause:1"), "[Ann]");
    EXPECT_EQ(answer("{most = 60}", "text=" + std::string(50, 'W') + "%0A:2"),
              "[" + std::string(50, 'W') + "]");
    EXPECT_EQ(answer("{}",
                     "action:1 right:1 action:1 attack:1 down:1 action:1 up:1 none:1 up:1 "
                     "left:1 action:1"),
              "[AO]");
    EXPECT_EQ(answer("{letters = 'äö'}", "right:1 text=%0A:1 pause:1"), "[ö]");
    EXPECT_EQ(answer("{}",
                     "pointer=64,70+click:1 none:1 pointer=1,1+click:1 none:1 "
                     "pointer=230,140+click:1"),
              "[A]");
    EXPECT_THAT(answer("{mots = 3}", ""), HasSubstr("did you mean 'most'?"));
    EXPECT_THAT(answer("{most = 0}", ""), HasSubstr("from 1 to 200"));
    EXPECT_THAT(answer("{text = '\\xff'}", ""), HasSubstr("`text` is no text"));
}

TEST(AskText, CanBeReplacedAndEndsWithItsTask) {
    Scripted scripted;
    scripted.with("scripts/menus/ask_text.lua",
                  "return function(prompt, options) wait(2) return prompt .. options.most end");
    Game game = scripted.open("print(ask_text('Who'))");
    EXPECT_TRUE(game.is_typing());
    hold(game, "none:2");
    EXPECT_FALSE(game.is_typing());
    EXPECT_EQ(scripted.take_output(), "Who12");
}

TEST(Rumble, IsHandedOverOnceAndNotAgainByLoadingOrRewinding) {
    Scripted game;
    Session session = game.open_session("wait(2) keys.rumble(0.29, 30)",
                                        {.record = LaunchOptions::Record::fully});
    RewindHistory history;
    history.note(session);
    hold(session, "none:4");
    EXPECT_EQ(session.take_rumble(), (Rumble{29, 30}));
    history.rewind(session, 3);
    load(session, encoded(session.game().make_save()));
    hold(session, "none:1");
    EXPECT_EQ(session.take_rumble(), std::nullopt);

    Game quiet = game.open("system.set_option('rumble', false) keys.rumble(1)");
    EXPECT_EQ(quiet.take_rumble(), std::nullopt);
    EXPECT_THAT(game.run("keys.rumble(2)"), HasSubstr("from 0 to 1"));
}

TEST(KeysOption, SaysWhatIsWrongOrUnheeded) {
    Scripted game;
    const std::string path = game.save("");
    for (const char* keys : {"pointer=1:1", "stick=2,0:1", "text=%f:1", "text=%ff:1", "left=1:1",
                             "text=a:0", "dash:1"})
        EXPECT_EQ(lintel({"run", path, "--keys", keys}).status, 2) << keys;
    EXPECT_THAT(lintel({"run", path, "--keys", "pointer=1,1:1"}).err,
                HasSubstr("pointer= does nothing, since no script reads `pointer`"));
}

TEST(Manual, TheExamplesOfInputPlay) {
    const std::string page = read_file(LINTEL_SOURCE_DIR "/docs/input.md");
    const auto blocks = [&](const std::string& fence) {
        std::string all;
        for (std::size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
            at += fence.size();
            all += page.substr(at, page.find("```", at) - at);
        }
        return all;
    };
    Scripted game(point("npc", "clerk", 80, 78), blocks("```toml"));
    game.with("tests/page.lua", R"(
        press("whistle:1") expect(flags.has_whistled, true)
        press("down:1 action:1 none:1 text=ie%0A:1") expect(flags.name, "Annie")
        press("pointer=300,64+click:1") expect(#map.all("shot"), 1)
        press("stick=1,0:20") expect(#map.all("shot"), 2)
        press("up:1 item2:1") expect(items.count("bomb"), 9))");
    const Outcome outcome = lintel({"test", game.save(blocks("```lua"))});
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, HasSubstr("1 passed"));
}

// Properties, over random use of everything at once.

constexpr const char* two_keys = "[keys.mark]\n[keys.name]\n";

/// Everything that comes in leaves a trace in `flags`, even as a map is entered.
Scripted& make_attentive(Scripted& game) {
    return with_cave(game).with("scripts/game.lua", R"(
        local function note(...)
            for _, value in ipairs({ ... }) do
                for _, byte in utf8.codes(tostring(value)) do flags.sum = ((flags.sum or 0) * 31 + byte) % 1000003 end
            end
        end
        local function look()
            note(pointer.map_x, pointer.y, pointer.moved, keys.typed(), keys.held("mark"), keys.released("click"), keys.stick())
        end
        look()
        items.choose("boomerang", 2)
        on("tick", look)
        after(1, function()
            while true do
                wait(function() return keys.pressed("name") end)
                note(ask_text("Who?"))
                wait(1)
            end
        end))");
}

class RestlessPlayer {
public:
    explicit RestlessPlayer(Random& random) : random_(&random) {}

    PlayerInput next(const Session& session) {
        Random& random = *random_;
        const GameControls& controls = session.content().controls;
        for (const char* name : {"mark", "click", "item2", "action"}) {
            const Key key = controls.key_called(name).value_or(Key::item2);
            if (random.percent(15)) held_.keys.set(key, !held_.keys.has(key));
        }
        // To and fro through the door.
        held_.keys.set(Key::up, session.world().map_index() == session.content().start_map);
        held_.keys.set(Key::down, !held_.keys.has(Key::up));
        if (random.percent(40)) held_.pointer = {random.between(-9, 340), random.between(-9, 190)};
        if (random.percent(5)) held_.pointer.reset();
        if (random.percent(20))
            held_.stick = {random.between(-100, 100), random.between(-100, 100)};
        PlayerInput input = held_;
        if (const auto name = controls.key_called("name")) input.keys.set(*name, random.percent(2));
        constexpr std::array texts{"a", "é", "Wß", "\b", "\n"};
        if (random.percent(30)) input.text.append(texts[random.between(0, 4)]);
        return input;
    }

private:
    Random* random_;
    PlayerInput held_;
};

TEST(AllInput, SurvivesSavingAtAnyTickEvenIfTheKeysAreReordered) {
    Scripted game("", two_keys);
    Scripted updated("", "[keys.fresh]\n[keys.name]\n[keys.mark]\n");
    const std::string path = make_attentive(updated).save("");
    make_attentive(game);
    int crossings = 0;
    for_each_seed(3, [&](Random& random) {
        Session session = game.open_session("");
        Session loaded = open_session(path);
        RestlessPlayer player(random);
        for (int tick = 0; tick < 300; ++tick) {
            const std::uint32_t map = session.world().map_index();
            session.step_with(player.next(session));
            const bool has_crossed = map != session.world().map_index();
            crossings += has_crossed ? 1 : 0;
            if (!has_crossed && !random.percent(3)) continue;
            load(loaded, encoded(session.game().make_save()));
            ASSERT_EQ(hash_of(loaded.world()), hash_of(session.world())) << "at tick " << tick;
        }
        EXPECT_EQ(brief(session.fault()), "");
    });
    EXPECT_GE(crossings, 3);
}

TEST(AllInput, SurvivesRewindingAndReplaysFromAPackWithOtherKeys) {
    Scripted game("", two_keys);
    Scripted updated("", "[keys.fresh]\n[keys.name]\n[keys.mark]\n");
    const std::string packed = updated.files().path("dist");
    ASSERT_EQ(
        lintel({"pack", make_attentive(updated).save(""), "--target", own_target, "-o", packed})
            .status,
        0);
    make_attentive(game);
    for_each_seed(3, [&](Random& random) {
        Session straight = game.open_session("");
        Session rewound = game.open_session("", {.record = LaunchOptions::Record::fully});
        RewindHistory history;
        history.note(rewound);
        RestlessPlayer player(random);
        for (std::uint32_t tick = 0; tick < 300; ++tick) {
            for (int astray = random.percent(3) ? 20 : 0; astray > 0; --astray) {
                rewound.step_with(player.next(rewound));
                history.note(rewound);
            }
            history.rewind(rewound, tick);
            const PlayerInput input = player.next(straight);
            straight.step_with(input);
            rewound.step_with(input);
            history.note(rewound);
            ASSERT_EQ(hash_of(rewound.world()), hash_of(straight.world())) << "at tick " << tick;
        }
        const std::string file = game.files().path("run.replay");
        ASSERT_TRUE(write_recording(file, rewound));
        const Outcome replayed = lintel({"run", packed, "--replay", file});
        EXPECT_THAT(replayed.out, HasSubstr(fmt::format("{:016x}", hash_of(straight.world()))))
            << replayed.err;
    });
}

TEST(AllInput, CostsNothingInAGameThatIgnoresItAndLittleInOneThatDoesNot) {
    constexpr int ticks = 600;
    const auto recording_of = [&](const char* script, bool is_restless) {
        Session session = Scripted().open_session(script, {.record = LaunchOptions::Record::fully});
        for (int tick = 0; tick < ticks; ++tick) {
            PlayerInput input{.pointer = Point{tick / 2, tick % 9}, .stick = {tick % 100, 1}};
            input.text.append("a");
            session.step_with(is_restless ? input : PlayerInput{});
        }
        return encoded(*session.recorder().recording(), &session.world());
    };
    const std::string still = recording_of("", false);
    EXPECT_EQ(recording_of("", true), still);
    EXPECT_LE(recording_of("local x = pointer.x", true).size(), still.size() + 3 * ticks + 40);
}

}  // namespace
}  // namespace lintel::test
