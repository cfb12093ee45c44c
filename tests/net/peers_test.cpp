#include "net/party.hpp"
#include "support/property.hpp"
#include "support/reader_trial.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;
using Reason = net::Farewell::Reason;

constexpr SimulatedNetwork::Conditions slow_line{200, 20, 5};

TEST(Guests, NeedTheCodeAndWrongOnesAreJudgedSlowly) {
    Scripted game;
    NetworkParty party(game.save(""), {});
    party.add();
    std::vector<Machine*> guessers;
    for (const char* code : {"one", "two", "three"}) guessers.push_back(&party.add(code));
    Machine& friendly = party.add(" SECRET ");
    party.play(30);
    EXPECT_THAT(guessers[0]->error(), HasSubstr("the code is wrong"));
    EXPECT_EQ(guessers[1]->error(), "none");
    party.play(3 * 60);
    EXPECT_THAT(guessers[1]->error(), HasSubstr("the code is wrong"));
    EXPECT_EQ(guessers[2]->error(), "none");
    party.play(4 * 60);
    EXPECT_EQ(friendly.news, "You are player 2.|");
}

TEST(Guests, AreToldWhatDiffersOrThatTheGameIsFull) {
    Scripted game("", "game.id = 'quest'\ngame.version = '1.2'");
    NetworkParty party(game.save(""), {});
    party.settings = {"game.players=2"};
    party.add();
    const Machine& other = party.add("secret", {"game.id=tale"});
    const Machine& older = party.add("secret", {"game.version=1.1"});
    const Machine& faster = party.add("secret", {"rules.speed=2"});
    const Machine& first = party.add();
    const Machine& second = party.add();
    party.play(90);
    EXPECT_THAT(other.error(), HasSubstr("playing 'quest', and this game is 'tale'"));
    EXPECT_THAT(older.error(), HasSubstr("version '1.2' of the game, and this is version '1.1'"));
    EXPECT_THAT(faster.error(), HasSubstr("different maps, scripts, pictures or settings"));
    EXPECT_EQ(first.error(), "none");
    EXPECT_THAT(second.error(), HasSubstr("the game is full"));
    EXPECT_THAT(net::difference_between({"0.3"}, {"0.2"}),
                HasSubstr("Lintel '0.3', and this is Lintel '0.2'"));
}

TEST(Guests, ComeBackAsTheSamePlayerWithTheSameHearts) {
    Scripted game;
    NetworkParty party(game.save(R"(on("join", function(who)
        if not flags.is_hurt and who.player_number == 3 then flags.is_hurt, who.health = true, 5 end
    end))"),
                       {});
    Machine& host = party.add();
    Machine& second = party.add();
    party.play(30);
    Machine& third = party.add();
    party.play(60);
    second.peer->leave();
    second.is_frozen = third.end->is_cut_off = true;
    const std::uint32_t before = host.peer->confirmed_ticks();
    party.play(12 * 60);
    EXPECT_GT(host.peer->confirmed_ticks() - before, 10U * 60) << "the host must play on";
    EXPECT_EQ(host.world().party_size, 1);
    third.end->is_cut_off = false;
    party.play(12 * 60);
    EXPECT_EQ(third.peer->player(), 2);
    ASSERT_TRUE(host.world().is_playing(2));
    EXPECT_EQ(host.world().actors.hero(2).health, 5);
    EXPECT_THAT(
        host.news,
        HasSubstr("Player 2 has left.|Player 3 has lost his connection.|Player 3 has joined."));
}

TEST(Guesses, PrintSaveAndSoundOnlyOnceAndOnlyTheHostSaves) {
    Scripted game;
    NetworkParty party(game.save(R"(on("press", "item2", function(who)
        flags.presses = (flags.presses or 0) + 1
        print("pressed by", who.player_number)
        sound.play("chest")
        system.save("1")
    end))"),
                       slow_line);
    party.autosaves = true;
    Machine& host = party.add();
    Machine& guest = party.add();
    party.play(200);
    // How loud each machine is over the next two seconds.
    const auto listen = [&](std::string_view keys, Machine& who) {
        who.press(keys);
        std::array<std::int64_t, 2> loudness{};
        std::vector<std::int16_t> samples(2 * Game::sample_rate / ticks_per_second);
        for (int frame = 0; frame < 120; ++frame) {
            party.play(1);
            for (const int at : {0, 1}) {
                (at == 0 ? host : guest).session->mix(samples);
                for (const int sample : samples) loudness[at] += std::abs(sample);
            }
        }
        return loudness;
    };
    listen("", host);
    const auto [at_host, at_guest] = listen("item2:1", guest);
    EXPECT_GT(at_host, 0);
    EXPECT_EQ(at_guest, at_host) << "the guest played that tick a dozen times";
    EXPECT_EQ(listen("item2:1", host), (std::array{at_host, at_host}));
    EXPECT_EQ(host.printed, "pressed by\t2|pressed by\t1|");
    EXPECT_EQ(guest.printed, host.printed);

    guest.session->autosave();
    EXPECT_TRUE(fs::is_empty(guest.saves.path()));
    EXPECT_FALSE(guest.session->save("2"));
    const Session loaded =
        open_session(game.files().path(),
                     {.settings = party.settings, .save_folder = host.saves.path(), .load = "1"});
    EXPECT_EQ(loaded.world().party_size, 2);
    EXPECT_EQ(loaded.world().progress.script_flags().at("presses"), Value(std::int64_t{2}));
}

TEST(Guesses, ThatTurnOutWrongChangeNothingOutsideTheGame) {
    Scripted game;
    NetworkParty party(game.save(R"(local held = 0
        system.option("music") system.set_option("music", 70)
        on("tick", function()
            held = heroes[2] and as_hero(heroes[2], keys.held, "item2") and held + 1 or 0
            if held == 1 then system.set_option("music", 70) system.save("2") end
            if held == 12 then print("too long") system.set_option("music", 5) system.quit() error("no") end
        end))"),
                       {250, 0, 0});
    Machine& host = party.add();
    Machine& guest = party.add();
    party.play(200);
    guest.press("item2:10");
    party.play(100);
    EXPECT_EQ(host.printed + guest.printed, "");
    EXPECT_EQ(host.session->services().preferences().music, 70);
    EXPECT_FALSE(host.session->services().has_quit() || host.session->fault());
    EXPECT_TRUE(fs::exists(host.saves.path("2.save")));
}

TEST(Guests, ChangeTheirOwnOptionsAndNotTheHosts) {
    Scripted game;
    NetworkParty party(game.save(R"(on("press", "item2", function()
        system.set_option("music", system.option("music") - 10)
        print(system.option("music"))
    end))"),
                       slow_line);
    Machine& host = party.add();
    Machine& guest = party.add();
    guest.session->services().set_preferences({.music = 40}, guest.session->warnings());
    party.play(200);
    guest.press("item2:1 none:1 item2:1");
    party.play(100);
    EXPECT_EQ(host.printed, "30|20|");
    EXPECT_EQ(guest.printed, "30|20|");
    EXPECT_EQ(guest.session->services().preferences().music, 20);
    EXPECT_EQ(host.session->services().preferences().music, 70);
}

TEST(Guests, FollowTheHostThroughALoadAndANewGame) {
    Scripted game;
    NetworkParty party(game.save(R"(
        on("press", "jump", function() flags.mark = true system.save("1") end)
        on("press", "item2", function() system.load("1") end)
        on("press", "attack", function() system.restart() end))"),
                       slow_line);
    Machine& host = party.add();
    Machine& guest = party.add();
    party.play(120);
    for (const char* keys : {"jump:1 right:30", "attack:1", "item2:1"}) {
        host.press(keys);
        party.play(150);
        EXPECT_EQ(guest.world().progress.script_flags().contains("mark"), keys[0] != 'a') << keys;
        EXPECT_EQ(guest.world().party_size, 2);
    }
    EXPECT_EQ(first_difference(guest.hashes, party.hashes_on_one_machine()), -1);
    EXPECT_THAT(guest.news, Not(HasSubstr("differed")));
}

TEST(Guests, CannotReplaceAnotherOfTheHostsSavesOrLoadFromAMenu) {
    Scripted game;
    NetworkParty party(game.save(R"(
        on("press", "jump", function() system.save("1") system.save("2") end)
        on("press", "item2", function()
            print(system.save("1")) print(system.save("2")) print(system.save("3"))
            menu(function() print(system.load("1")) end)
        end))"),
                       slow_line);
    Machine& host = party.add();
    Machine& guest = party.add();
    party.play(120);
    host.press("jump:1");
    party.play(60);
    guest.press("item2:1");
    party.play(90);
    const std::string refusal = "the saves are the host's; ask him to do it|";
    EXPECT_THAT(host.printed, testing::EndsWith("nil\t" + refusal + "saved|saved|" + refusal));
    EXPECT_EQ(guest.printed, host.printed);
}

void upset(Machine& machine) {
    machine.session->take_back_guesses();
    machine.world().progress.set_script_flag("cosmic ray", true);
}

TEST(Mismatch, BothKeepARecordingAndTheGuestIsBroughtBackInStep) {
    for (const bool is_the_hosts : {false, true}) {
        Scripted game;
        NetworkParty party(game.save(""), slow_line);
        Machine& host = party.add();
        Machine& guest = party.add();
        Machine& other = party.add();
        party.play(120);
        upset(is_the_hosts ? host : guest);
        party.play(300);
        for (Machine* each : {&guest, &other}) {
            const auto [tick, hash] = *each->hashes.rbegin();
            EXPECT_GT(tick + 60, host.peer->confirmed_ticks()) << each->news;
            EXPECT_EQ(hash, host.hashes.at(tick));
        }
        EXPECT_EQ(other.news.find("differed") != std::string::npos, is_the_hosts);
        EXPECT_TRUE(decode_recording(read_file(host.saves.path("out-of-step-host.replay"))));
        EXPECT_TRUE(decode_recording(read_file(guest.saves.path("out-of-step-guest.replay"))));
    }
}

/// A program of someone's own, which has the code and then does as it likes.
class Rogue : public testing::Test {
protected:
    Rogue() {
        party.play(30);
        end.dial();
        party.play(1);
        connection = end.poll().at(0).connection;
    }

    void say(const std::string& bytes) { end.send(connection, bytes, net::Delivery::reliable); }
    void introduce() {
        say(encoded(net::Hello{net::identity_of(host.session->content()), "secret"}));
        party.play(10);
        say(encoded(net::Inputs{.is_ready = true}));
    }
    /// Also sees that the others have played on.
    std::optional<Reason> reason_after(int frames) {
        const std::uint32_t before = guest.peer->confirmed_ticks();
        party.play(frames);
        EXPECT_GE(guest.peer->confirmed_ticks() + 130, before + frames);
        EXPECT_EQ(guest.error(), "none");
        for (const auto& event : end.poll()) {
            const auto message = net::decode_message(event.bytes);
            if (const auto* last = message ? std::get_if<net::Farewell>(&*message) : nullptr)
                return last->reason;
        }
        return std::nullopt;
    }

    Scripted game;
    NetworkParty party{game.save(""), {}};
    Machine& host = party.add();
    Machine& guest = party.add();
    SimulatedNetwork::End& end = party.network.add_machine();
    net::Connection connection = 0;
};

TEST_F(Rogue, IsDroppedForInputBeforeItsHello) {
    say(encoded(net::Inputs{}));
    EXPECT_EQ(reason_after(10), Reason::malformed);
}

TEST_F(Rogue, IsDroppedForAPacketThatIsCutShort) {
    introduce();
    say(encoded(net::Inputs{.inputs = {{}, {{Key::up}}}}).substr(0, 6));
    EXPECT_EQ(reason_after(10), Reason::malformed);
}

TEST_F(Rogue, IsDroppedForAPacketThatIsTooLarge) {
    introduce();
    net::Profile profile;
    profile.preferences.pad["up"] = ButtonNames(60, std::string(200, 'a'));
    say(encoded(profile));
    EXPECT_EQ(reason_after(10), Reason::malformed);
}

TEST_F(Rogue, IsDroppedForInputFarAhead) {
    introduce();
    say(encoded(net::Inputs{.first = 100'000}));
    EXPECT_EQ(reason_after(10), Reason::malformed);
}

TEST_F(Rogue, IsDroppedForWhatOnlyAHostMaySend) {
    introduce();
    say(encoded(net::State{.save = "x"}));
    EXPECT_EQ(reason_after(10), Reason::malformed);
}

TEST_F(Rogue, IsDroppedForFlooding) {
    introduce();
    for (int count = 0; count < 3 * net::limits::packets_per_second; ++count)
        say(encoded(net::Inputs{}));
    EXPECT_EQ(reason_after(10), Reason::flooding);
}

TEST_F(Rogue, IsDroppedForSilence) {
    introduce();
    EXPECT_EQ(reason_after(9 * 60), std::nullopt);
    EXPECT_EQ(reason_after(2 * 60), Reason::silent);
}

TEST_F(Rogue, IsDroppedForAlwaysBeingOutOfStep) {
    introduce();
    for (int count = 0; count < 3; ++count) {
        say(encoded(net::OutOfStep{}));
        party.play(10);
    }
    EXPECT_EQ(reason_after(10), Reason::out_of_step);
}

TEST(Packets, ComeBackAsTheyWereSentAndNoChangeToThemUpsetsTheReader) {
    net::Ticks ticks{.first = 70'000, .needs = 69'990, .host_input = 70'020};
    ticks.ticks.resize(4);
    ticks.ticks[0].input.pointer = Point{3, 200};
    ticks.ticks[1].input.partners[2] = PlayerInput{{Key::click}, {}, {-100, 7}};
    ticks.ticks[1].input.text.append("é");
    ticks.ticks[2] = {
        {.language = 2, .has_new_options = true}, {{3, {true, 1.5, "saved"}}}, 0xfedcba98};
    const auto read = std::get<net::Ticks>(net::decode_message(encoded(ticks)).value());
    EXPECT_EQ(read.needs, ticks.needs);
    for (std::size_t at = 0; at < ticks.ticks.size(); ++at) {
        const Input& input = read.ticks.at(at).input;
        EXPECT_EQ(*input.of(0), *ticks.ticks[at].input.of(0)) << at;
        EXPECT_EQ(input.partners, ticks.ticks[at].input.partners) << at;
        EXPECT_EQ(input.has_new_options, at == 2);
        EXPECT_EQ(read.ticks[at].check, ticks.ticks[at].check);
    }
    EXPECT_EQ(read.ticks[2].answers.at(0).values, ticks.ticks[2].answers[0].values);

    int accepted = 0;
    for_each_seed(2000, [&](Random& random) {
        const std::array samples{encoded(ticks), encoded(net::Hello{{"a", "b", "c", 9}, "code"}),
                                 encoded(net::Profile{}),
                                 encoded(net::Inputs{.inputs = {{{Key::up}}}})};
        const auto message = net::decode_message(mutated(samples[random.between(0, 3)], random));
        if (!message) return;
        ++accepted;
        const std::string again = encoded(*message);
        EXPECT_EQ(encoded(net::decode_message(again).value()), again);
    });
    EXPECT_GT(accepted, 20);
}

}  // namespace
}  // namespace lintel::test
