#include <fmt/format.h>

#include "content/pack/pack.hpp"
#include "content/plurals.hpp"
#include "import/load.hpp"
#include "save/save.hpp"
#include "sim/dialogue.hpp"
#include "sim/state_hash.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/saves.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

const std::string with_markup = "text.markup = true\n";

Image frame_of(Session& session) {
    session.renderer().gather(session.world(), session.camera().view);
    session.renderer().sort();
    return session.draw({});
}

Image drawing_of(const std::string& calls, const std::string& settings = with_markup) {
    Session session =
        Scripted("", settings).open_session("on('draw', function() " + calls + " end)");
    EXPECT_EQ(brief(session.fault()) + warnings_of(session), "");
    return frame_of(session);
}

const std::string& said_in(const Session& session) {
    return session.world().dialogue.plain_text;
}

TEST(Markup, ColoursNestAndTakeNoRoom) {
    EXPECT_EQ(
        drawing_of("draw.text('a{color:#ff0000}b{color:#0000ff}c{/color}d{/color}e{{', 9, 9)"),
        drawing_of(R"(
                  local x = 9
                  for at, color in ipairs({ '#ffffff', '#ff0000', '#0000ff', '#ff0000', '#ffffff', '#ffffff' }) do
                      x = x + draw.text(('abcde{'):sub(at, at), x, 9, { color = color })
                  end)",
                   ""));
}

TEST(Markup, AnIconIsAnItemOrASpriteEvenWithNoScripts) {
    Scripted game(point("sign", "", 80, 82, {{"says", "{icon:Gem}{icon:coin}"}}),
                  with_markup + "sprites.gem.image = 'gem.png'");
    game.files().write("gem.png", Image({6, 6}, magenta));
    const std::string folder = game.save("");
    std::filesystem::remove(game.files().path("map.lua"));
    Session session = open_session(folder);
    hold(session, "action:1");
    EXPECT_EQ(said_in(session), "[gem][coin]");
    EXPECT_EQ(frame_of(session).cropped({12, 136, 18, 142}), Image({6, 6}, magenta));
    EXPECT_EQ(warnings_of(session), "");
}

TEST(Markup, APauseHoldsTheRestBackAtAnySpeed) {
    for (const auto& [speed, ticks] : {std::pair(0, 30), std::pair(30, 38)}) {
        Session session = Scripted("", with_markup + fmt::format("text.speed = {}", speed))
                              .open_session("say('ab{pause:30}cd')");
        hold(session, "none:29");
        EXPECT_EQ(letters_shown(session.world()), 2);
        EXPECT_THAT(session.game().sounds(), IsEmpty());
        hold(session, fmt::format("none:{}", ticks - 30));
        EXPECT_FALSE(session.world().dialogue.is_typed_out);
        hold(session, "none:1");
        EXPECT_TRUE(session.world().dialogue.is_typed_out);
    }
}

TEST(Markup, AKeyShowsItsBindingAndPlaysTheSameUnderAny) {
    const auto open = [](const std::string& key, const std::string& script) {
        Scripted game("", with_markup + "text.speed = 60");
        game.with("saves/options.toml", "format = 1\n[keyboard]\naction = ['" + key + "']");
        return game.open_session(script, {.has_window = true});
    };
    const auto shown = [&](const std::string& text) {
        Session session = open("Q", fmt::format("on('draw', function() draw.text('{0}', 99, 9, {{ "
                                                "align = 'center' }}) end) say('{0}')",
                                                text));
        hold(session, "none:30");
        return frame_of(session);
    };
    EXPECT_EQ(shown("Press {key:action} now"), shown("Press Q now"));

    const std::string script =
        "flags.width = draw.measure('{key:action}') say(('Press {key:action}. '):rep(40))";
    Session narrow = open("I", script);
    Session wide = open("Right Shift", script);
    for (int round = 0; round < 12; ++round) {
        for (Session* session : {&narrow, &wide}) hold(*session, "none:70 action:1");
        ASSERT_EQ(hash_of(narrow.world()), hash_of(wide.world()));
    }
    EXPECT_FALSE(wide.world().dialogue.is_open());
}

TEST(Markup, ABadTagShowsAsWrittenAndCheckFindsIt) {
    for (const auto& [tag, fault] : std::map<std::string, std::string>{
             {"{colour:#ffffff}", "there is no tag 'colour' (did you mean 'color'?)"},
             {"{color:red}", "the color in a tag is 'red'"},
             {"{color:red", "has no '}'"},
             {"{/color}", "ends no color"},
             {"{pause:-1}", "the pause in a tag is '-1'"},
             {"{icon:coyn}", "there is no icon 'coyn' (did you mean 'coin'?)"},
             {"{key:actoin}", "there is no key 'actoin' (did you mean 'action'?)"}}) {
        Session session = Scripted("", with_markup).open_session("say('Hello ' .. '" + tag + "')");
        EXPECT_EQ(said_in(session), "Hello " + tag);
        EXPECT_THAT(warnings_of(session), HasSubstr(fault));
    }
    Scripted game(point("sign", "", 80, 82, {{"says", "{a}"}}), with_markup);
    game.with("languages/de.toml", "[text]\nHi = '{b}'");
    const Outcome checked = lintel(
        {"check",
         game.save("say('{c}')\nask('?', { 'A', '{d}' })\ntr('{icon:{1}} {2}', 'coin', 1)")});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.out + checked.err,
                AllOf(testing::ContainsRegex("map.tmx:[0-9]+: error: there is no tag 'a'"),
                      HasSubstr("de.toml:2: error: there is no tag 'b'"),
                      HasSubstr("map.lua:1: error: there is no tag 'c'"),
                      HasSubstr("map.lua:2: error: there is no tag 'd'"),
                      Not(HasSubstr("map.lua:3: error"))));
}

TEST(Markup, APlayersTextAlwaysShowsAsTyped) {
    const std::vector<std::string> pieces{"{",        "}",          "{{",  "{1}", "{color:#ff0000}",
                                          "{/color}", "{color:red", "Yes", "%1",  "{key:action}"};
    for_each_seed(12, [&](Random& random) {
        std::string name = "Yes";
        for (int left = random.between(0, 4); left > 0; --left)
            name = (name == "Yes" ? "" : name) + pieces[random.between(0, 9)];
        Scripted game("", with_markup + "text.language = 'de'");
        game.with("languages/de.toml",
                  "[text]\nYes = 'Ja'\n'<{1}>' = '({color:#00ff00}{1}{/color})'");
        Session session = game.open_session("local name = '" + name + R"('
            say(tr('{1}', name)) say(verbatim(name)) say(tr(tr('{1}', name), 7)) say(tr('<{1}>', tr('({1})', name))))");
        for (const std::string& wanted : {name, name, name, "((" + name + "))"}) {
            EXPECT_EQ(said_in(session), wanted);
            hold(session, "action:1 none:1");
        }
        EXPECT_EQ(warnings_of(session), "");
    });
}

TEST(Markup, UnknownOptionsAreErrors) {
    for (const char* call :
         {"say('a', { vioce = 'hit' })", "ask('a', { 'b' }, { nmae = 'c' })",
          "draw.text('a', 0, 0, { colour = '#ffffff' })", "draw.panel(0, 0, 9, 9, { fot = 1 })",
          "sound.play('hit', { pich = 2 })", "tr({ other = 'a', onne = 'b' })"})
        EXPECT_THAT(Scripted().run(call),
                    AllOf(HasSubstr("map.lua:1: there is no option"), HasSubstr("did you mean")));
}

TEST(Plurals, FollowEachLanguagesRules) {
    for (const auto& [code, wanted] : std::map<std::string, std::string>{
             {"en", "other one other other other other other other other"},
             {"ja", "other other other other other other other other other"},
             {"pt-br", "one one other other other other other other one"},
             {"pt_pt", "other one other other other other other other other"},
             {"ru", "many one few many many one few many other"},
             {"pl", "many one few many many many few many other"},
             {"cs", "other one few other other other other other many"},
             {"ro", "few one few few few other other few few"},
             {"ar", "zero one two few many many many many other"}}) {
        std::vector<std::string_view> forms;
        for (const double count : {0.0, 1.0, 2.0, 5.0, 11.0, 21.0, -22.0, 112.0, 1.5})
            forms.push_back(plural_form_of(code, count));
        EXPECT_EQ(fmt::format("{}", fmt::join(forms, " ")), wanted) << code;
    }
}

TEST(Plurals, ComeFromTheCallOrFromTranslations) {
    const std::string script = R"(
        for _, n in ipairs({ 1, 3, 11 }) do print(tr({ one = '{1}: a coin', other = '{1}: {2} coins' }, 'Pip', n), tr('{1} keys', n)) end)";
    const auto printed = [&](const std::string& language) {
        Scripted game("", "text.language = '" + language + "'");
        game.with("languages/en.toml", "[text]\n'{1} keys' = { one = 'a key', other = '{1} keys' }")
            .with("languages/pl.toml",
                  "[text]\n'{1}: {2} coins' = { one = 'moneta', few = '{2} monety', many = '{2} "
                  "monet' }");
        return game.run(script);
    };
    EXPECT_EQ(printed("en"), "Pip: a coin a key|Pip: 3 coins 3 keys|Pip: 11 coins 11 keys");
    EXPECT_EQ(printed("pl"), "moneta a key|3 monety 3 keys|11 monet 11 keys");
    Session session =
        Scripted()
            .with("languages/ru.toml", "[text]\na = { one = 'a', fwe = 'b', many = 'c' }")
            .open_session("");
    EXPECT_THAT(warnings_of(session), AllOf(HasSubstr("(did you mean 'few'?)"),
                                            HasSubstr("'few' is missing, which 'ru' uses for 2")));
}

TEST(LineBreaks, JapaneseKeepsItsPunctuationInAPackToo) {
    Scripted game("",
                  "view.size = '64x90'\n[text]\nfont = 'font.png'\nfont_frame = "
                  "'7x8'\nfont_letters = '日本語。「」ょーab-'");
    game.files().write("font.png", Image({77, 8}, white));
    Warnings unheard;
    const std::string folder =
        game.save(R"(say("日本語日本。語日「本語」日ょー日本ab-ab b-a-ab"))");
    const Scratch packed;
    const std::string pack =
        packed.write("game.pack", write_pack(load_content(folder, {}, unheard).value()).value());
    for (const std::string& path : {folder, pack}) {
        EXPECT_THAT(open_session(path).world().dialogue.lines,
                    ElementsAre(U"日本語日", U"本。語日", U"「本語」", U"日ょー日本", U"ab-ab",
                                U"b-a-a", U"b"));
    }
}

TEST(Panels, KeepTheirCornersAndRepeatTheRestAtAnySize) {
    const auto colour_at = [](int x, int y) { return rgba(x * 10, y * 10, 7); };
    Scripted game("", "text.panel = 'panel.png'");
    game.files().write("panel.png", paint({15, 9}, colour_at));
    Session session = game.open_session(
        "on('draw', function() draw.panel(3, 3, flags.w or 0, flags.h or 0) end) on('tick', "
        "function() flags.w, flags.h = math.random(60), math.random(40) print(flags.w .. 'x' .. "
        "flags.h) end)");
    const auto source = [](int at, int length, int third) {
        if (at < std::min(third, length - length / 2)) return at;
        return length - at <= third ? 3 * third - (length - at) : third + at % third;
    };
    for (int round = 0; round < 25; ++round) {
        hold(session, "none:1");
        const Size size = parse_size(game.take_output(), 60).value();
        const auto wanted = [&](int x, int y) {
            if (x == size.width || y == size.height) return Arena::ground_colour;
            return colour_at(source(x, size.width, 5), source(y, size.height, 3));
        };
        const Size around{size.width + 1, size.height + 1};
        ASSERT_EQ(frame_of(session).cropped(Rect::at({3, 3}, around)), paint(around, wanted));
    }
    game.files().write("panel.png", Image({16, 16}, red));
    EXPECT_THAT(error_of(game.save("")),
                HasSubstr("panel 'panel.png' is 16x16; make it three equal cells"));
}

/// The first sound of the next tick.
std::string heard_in(Session& session, std::string_view keys = "none:1") {
    hold(session, keys);
    if (session.game().sounds().empty()) return "";
    const SoundEvent event = session.game().sounds().front();
    return fmt::format("{} {} {} {}", session.content().sound(event.sound).name, event.percent,
                       event.pitch, event.pan);
}

TEST(Voices, ComeFromTheCallTheNameOrThePerson) {
    for (const char* speed : {"text.speed = 0", "text.speed = 30"}) {
        Scripted game(point("npc", "elder", 80, 78,
                            {{"says", "Hello"}, {"voice", "Hit"}, {"voice_pitch", "0.5"}}),
                      speed);
        for (const auto& [options, wanted] : std::map<std::string, std::string>{
                 {"", "hit 100 500 0"},
                 {"{}", "hit 100 500 0"},
                 {"{ name = 'Ann' }", "jump 100 2000 0"},
                 {"{ name = 'Ann', pitch = 1.2 }", "jump 100 1200 0"},
                 {"{ voice = 'cut' }", "cut 100 500 0"}}) {
            Session session = game.open_session(
                options.empty()
                    ? ""
                    : "sound.voice('Ann', 'jump', 2) on('talk', 'elder', function() say('Hello', " +
                          options + ") end)");
            EXPECT_EQ(heard_in(session, "action:1 none:1"), wanted) << options;
        }
    }
    Session session = Scripted(point("npc", "", 80, 78, {{"voice", "jmup"}})).open_session("");
    EXPECT_THAT(warnings_of(session), HasSubstr("there is no sound 'jmup' (did you mean 'jump'?)"));
}

TEST(PlacedSounds, ArePannedAndFadeOutsideTheView) {
    Session session = Scripted().open_session(R"(
        for _, x in ipairs({ 160, 0, 240, -160, -320 }) do wait(1) sound.play('hit', { pitch = 1.5, at = { x = x, y = 90 } }) end)");
    ASSERT_EQ(session.camera().view.left, 0);
    for (const char* wanted :
         {"hit 100 1500 0", "hit 100 1500 -60", "hit 100 1500 30", "hit 50 1500 -90", ""})
        EXPECT_EQ(heard_in(session), wanted);
    EXPECT_THAT(Scripted().run("sound.play('hit', { pitch = 9 })"),
                HasSubstr("the pitch is 9; make it a number from 0.25 to 4"));
}

constexpr std::string_view own_text_box = R"(
    return function(speech)
        if speech.name == "Old" then
            speech.text = "* " .. speech.text
            local answer = require("lintel.menus.text_box")(speech)
            wait(3)
            return answer
        end
        print(speech.text, speech.name, speech.portrait, table.concat(speech.choices, "/"))
        repeat
            draw.rect(0, 0, 9, 9, "#ff0000")
            wait(1)
            speech.choice = keys.pressed("down") and speech.choice % math.max(#speech.choices, 1) + 1 or speech.choice
        until keys.pressed("action")
    end)";

TEST(OwnTextBox, ShowsSignsAndQuestionsOnTopWhilePlayIsPaused) {
    Scripted game(point("sign", "", 80, 82, {{"says", "Hello"}, {"portrait", "npc"}}),
                  "text.language = 'de'");
    game.with("scripts/menus/text_box.lua", own_text_box)
        .with("languages/de.toml", "[text]\nHello = 'Hallo'\nB = 'Be'\nBe = 'Twice'");
    Session session = game.open_session(R"(
        on('draw', function() draw.rect(0, 0, 20, 20, '#0000ff') end)
        print(ask('One', { 'A', 'B' }, { name = 'Ann' })) print(ask('Two', { 'A', 'B' }, { name = 'Old', cancel = 'B' })))");
    hold(session, "down:5");
    EXPECT_EQ(frame_of(session).at(0, 0), red);
    EXPECT_EQ(frame_of(session).at(12, 170), Arena::ground_colour);
    hold(session, "action:1 none:1");
    EXPECT_EQ(question_in(session), "* Two [Be]");
    hold(session, "up:1 action:1 none:2");
    EXPECT_EQ(session.world().clock, 0U);
    hold(session, "none:2 action:1 none:1 action:1");
    EXPECT_FALSE(session.world().is_paused());
    EXPECT_EQ(game.take_output(), "One Ann nil A/Be|B 2|A 1|Hallo nil npc ");
}

TEST(OwnTextBox, WorksInLuaTestsAndIsBlamedForItsErrors) {
    Scripted game;
    game.with("scripts/menus/text_box.lua", own_text_box).with("tests/talk.lua", R"(
        test("talks", function()
            press("down:1") expect(text(), "One") expect(select(2, text()), 2)
            finish_scene() expect(text(), nil) expect(flags.answers, "BA")
        end))");
    const Outcome tested = lintel(
        {"test",
         game.save(
             "flags.answers = ask('One', { 'A', 'B' }) .. ask('Two', { 'A' }, { name = 'Old' })")});
    EXPECT_THAT(tested.out, HasSubstr("1 passed, 0 failed")) << tested.err;
    game.with("scripts/menus/text_box.lua", "return function() return 3 end");
    EXPECT_THAT(
        game.run("ask('One', { 'A', 'B' })"),
        HasSubstr("text_box.lua:1: the text box's choice is 3; make it a number from 1 to 2"));
}

TEST(OwnTextBox, AndMarkupSurviveSavesAndRewinding) {
    for_each_seed(6, [](Random& random) {
        Scripted game("", with_markup + fmt::format("text.speed = {}", random.between(0, 2) * 40));
        if (random.percent(70)) game.with("scripts/menus/text_box.lua", own_text_box);
        const std::string script = R"(every(9, function()
            local text = tr('{icon:coin}{1}{pause:7} {key:jump} ', math.random(99)):rep(math.random(30))
            flags.said = (flags.said or '') .. ask(text, { 'A', 'B' }, { name = math.random(2) == 1 and 'Old' or 'New', voice = 'hit' })
        end))";
        Session session = game.open_session(script);
        std::vector<Keys> keys(240);
        for (Keys& held : keys)
            held = random.percent(30) ? Keys{random.percent(60) ? Key::action : Key::down} : Keys{};
        const std::size_t cut = random.between(20, 120);
        for (const Keys held : std::span(keys).first(cut)) session.step(held);
        const auto keyframe = session.game().keyframe();
        Session loaded =
            open_save(game.save(script), encoded(session.game().make_save()), game.options());
        const auto finish = [&](Session& one) {
            one.step({});
            for (const Keys held : std::span(keys).subspan(cut)) one.step(held);
            EXPECT_EQ(brief(one.fault()), "");
            return std::pair(hash_of(one.world()), frame_of(one));
        };
        const auto straight = finish(session);
        EXPECT_FALSE(session.world().progress.script_flags().empty());
        EXPECT_EQ(finish(loaded), straight);
        session.game().restore(keyframe);
        EXPECT_EQ(finish(session), straight);
    });
}

}  // namespace
}  // namespace lintel::test
