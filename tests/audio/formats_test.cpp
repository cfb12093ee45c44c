#include <sndfile.h>

#include <cmath>
#include <numbers>

#include "audio/mixer.hpp"
#include "content/pack/pack.hpp"
#include "import/audio/sound_library.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/reader_trial.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

using Wave = std::vector<std::int16_t>;

constexpr int as_mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
constexpr int as_flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
/// Long enough to be decoded as it plays.
constexpr int long_frames = 200'000;

/// Whole cycles, so that it loops smoothly.
Wave hum(int frames) {
    Wave samples(frames);
    for (int at = 0; at < frames; ++at)
        samples[at] = static_cast<std::int16_t>(10'000 * std::sin(at * 2 * std::numbers::pi / 200));
    return samples;
}

std::string encoded_as(int format, const Wave& samples, const char* title = nullptr) {
    const Scratch files;
    SF_INFO info{.samplerate = Mixer::rate, .channels = 1, .format = format};
    SNDFILE* file = sf_open(files.path("sound").c_str(), SFM_WRITE, &info);
    if (title != nullptr) sf_set_string(file, SF_STR_TITLE, title);
    sf_write_short(file, samples.data(), std::ssize(samples));
    sf_close(file);
    return read_file(files.path("sound"));
}

/// A ProTracker module: a silent pattern of 16 rows, and then one of 32 that jumps back to itself.
/// Its only note starts in the second pattern's last row, and never ends.
std::string tiny_module() {
    std::string bytes(1084 + 2 * 1024 + 32, '\0');
    bytes.replace(42, 8,
                  std::string{0, 16, 0, 64, 0, 0, 0, 16});  // The sample's length, volume and loop.
    bytes.replace(950, 4, std::string{2, 127, 0, 1});       // The order of the patterns.
    bytes.replace(1080, 4, "M.K.");
    bytes.replace(1084 + 15 * 16, 4, std::string{0, 0, 0x0d, 0});
    bytes.replace(1084 + 1024 + 31 * 16, 4, std::string{1, '\xac', 0x1b, 1});
    bytes.replace(1084 + 2048, 32, std::string(16, 60) + std::string(16, -60));
    return bytes;
}

Sound sound_from(std::string_view bytes) {
    Warnings warnings;
    Sources sources(warnings);
    return read_sound(sources, bytes, SourceLocation("tune"));
}

std::string fault_of_sound(std::string_view bytes) {
    try {
        sound_from(bytes);
    } catch (const ImportError& error) {
        return error.what();
    }
    return "";
}

/// One channel of what the mixer gives next.
Wave side_of(Mixer& mixer, int frames, int side = 0) {
    Wave both(2 * frames);
    mixer.mix(both);
    Wave one(frames);
    for (int at = 0; at < frames; ++at) one[at] = both[2 * at + side];
    return one;
}

Wave looped(const Sound& sound, int frames) {
    Mixer mixer;
    mixer.set_music(&sound, 0);
    return side_of(mixer, frames);
}

int worst_difference(const Wave& one, const Wave& other) {
    int worst = 0;
    for (std::size_t at = 0; at < one.size(); ++at)
        worst = std::max(worst, std::abs(one[at] - other[at]));
    return worst;
}

/// The most samples in a row that are all but silent.
int longest_hush(std::span<const std::int16_t> samples) {
    int longest = 0;
    int run = 0;
    for (const int sample : samples) {
        run = std::abs(sample) < 200 ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return longest;
}

TEST(SoundFormats, FlacAndMp3LoopWithNoGapBeforeAndAfterPacking) {
    SKIP_ON_WINDOWS("an MP3 encoder");
    const Wave wanted = hum(long_frames + 10'000);
    for (const auto& [format, tolerance] : {std::pair(as_flac, 0), std::pair(as_mp3, 600)}) {
        Sound sound = sound_from(encoded_as(format, hum(long_frames)));
        EXPECT_EQ(sound.frames, long_frames);
        EXPECT_THAT(sound.samples, IsEmpty());
        EXPECT_LE(worst_difference(looped(sound, long_frames + 10'000), wanted), tolerance);
        Sound again = sound;
        ASSERT_TRUE(prepare_for_pack(sound) && prepare_for_pack(again));
        EXPECT_TRUE(sound.ogg.read() == again.ogg.read());
        EXPECT_EQ(sound_from(sound.ogg.read()).frames, long_frames);
        EXPECT_LE(worst_difference(looped(sound, long_frames + 10'000), wanted), 900);
    }
}

TEST(SoundFormats, AShortFlacIsKeptExactlyWithItsLoopPoints) {
    std::string bytes = encoded_as(as_flac, hum(1000), "1234567");
    bytes.replace(bytes.find("1234567") - 6, 13, "LOOPSTART=400");
    const Sound sound = sound_from(bytes);
    EXPECT_EQ(sound.samples, hum(1000));
    EXPECT_EQ(sound.loop_start, 400);
}

TEST(SoundFormats, AnMp3WithNoHeaderLoopsWithoutItsPadding) {
    SKIP_ON_WINDOWS("an MP3 encoder");
    std::string bytes = encoded_as(as_mp3, hum(long_frames));
    bytes.erase(0, bytes.find("\xff\xfb", bytes.find("LAME") + 36));
    const Sound sound = sound_from(bytes);
    EXPECT_GT(sound.frames, long_frames + 1000);
    EXPECT_LT(longest_hush(
                  std::span<const std::int16_t>(looped(sound, long_frames + 10'000)).subspan(2000)),
              50);
}

TEST(SoundFormats, AModuleLoopsWhereItJumpsAndItsNotesRingOn) {
    constexpr int row = 6 * Mixer::rate / 50;
    Sound sound = sound_from(tiny_module());
    EXPECT_EQ(sound.frames - sound.overlap, 48 * row);
    EXPECT_EQ(sound.loop_end - sound.loop_start, 32 * row);
    for (const bool is_packed : {false, true}) {
        ASSERT_TRUE(!is_packed || prepare_for_pack(sound));
        const Wave music = looped(sound, sound.frames + 4 * row);
        EXPECT_GT(longest_hush(music), 46 * row);
        EXPECT_LT(longest_hush(std::span(music).subspan(47 * row + 500)), 50);
    }
    Mixer mixer;
    mixer.play(sound);
    EXPECT_GE(
        longest_hush(std::span<const std::int16_t>(side_of(mixer, 50 * row)).subspan(47 * row)),
        2 * row);
}

TEST(SoundFormats, AModuleKeepsTimeAcrossItsLoopAtAnyTempo) {
    for (const char tempo : {'\x89', '\xfb'}) {
        std::string bytes = tiny_module();
        bytes.replace(1084 + 4, 4, std::string{0, 0, 0x0f, tempo});
        const Sound sound = sound_from(bytes);
        const int frames = 2 * sound.loop_end - sound.loop_start;
        Sound endless = sound;
        endless.frames = endless.loop_end = 2 * frames;
        EXPECT_LE(worst_difference(looped(sound, frames), looped(endless, frames)), 50);
    }
}

TEST(SoundFormats, DamageIsRefusedOrPlays) {
    SKIP_ON_WINDOWS("an MP3 encoder");
    for (const int format : {as_flac, as_mp3}) {
        const std::string bytes = encoded_as(format, hum(long_frames));
        for (const std::size_t size : {std::size_t{20}, bytes.size() / 2})
            EXPECT_THAT(fault_of_sound(bytes.substr(0, size)), HasSubstr("damaged")) << format;
    }
    for (const std::string& whole :
         {encoded_as(as_flac, hum(9000)), encoded_as(as_mp3, hum(9000)), tiny_module()}) {
        for_each_seed(25, [&](Random& random) {
            const std::string bytes = mutated(whole, random);
            if (!fault_of_sound(bytes).empty()) return;
            const Sound sound = sound_from(bytes);
            ASSERT_TRUE(0 <= sound.loop_start && sound.loop_start < sound.loop_end &&
                        sound.loop_end <= sound.frames);
            looped(sound, 10'000);
        });
    }
}

Wave first_seconds_of(Game& game) {
    game.step({});
    Wave heard(2 * (2 * long_frames + 1000));
    game.mix(heard);
    return heard;
}

TEST(SoundFormats, LongSoundsAreReadFromTheirFileOrPackAsTheyPlay) {
    Random random(1);
    Wave noise(2 * long_frames);
    for (std::int16_t& sample : noise)
        sample = static_cast<std::int16_t>(random.between(-9999, 9999));
    for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM,
                             SF_FORMAT_OGG | SF_FORMAT_VORBIS}) {
        SCOPED_TRACE(format);
        const std::string bytes = encoded_as(format, noise);
        const std::string name =
            (format & SF_FORMAT_OGG) == SF_FORMAT_OGG ? "music/a.ogg" : "music/a.wav";
        Scripted scripted;
        const std::filesystem::path folder = scripted.with(name, bytes).save("sound.music('a', 0)");
        Game source = open_game(folder.generic_string());
        Content content = Session::of(source).content();
        Sound& sound = content.sounds.at(static_cast<std::size_t>(content.sound_names.at("a")));
        EXPECT_THAT(sound.samples, testing::IsEmpty());
        ASSERT_TRUE(prepare_for_pack(sound));
        const Scratch files;
        std::string pack = write_pack(content).value();
        Game packed = open_game(files.write("game.pack", pack));
        Game updated = open_game(files.path("game.pack"));
        Game overwritten = open_game(files.write("other.pack", pack));

        const Wave heard = first_seconds_of(source);
        EXPECT_GT(std::ranges::max(heard), 1000);
        EXPECT_TRUE(first_seconds_of(packed) == heard);
        // There, an open file can be moved but not replaced.
        if (is_windows) std::filesystem::rename(files.path("game.pack"), files.path("old.pack"));
        std::filesystem::rename(files.write("new.pack", "x" + pack), files.path("game.pack"));
        EXPECT_TRUE(first_seconds_of(updated) == heard);
        // What now lies in that place is not played as if it were the music.
        files.write("other.pack", "x" + pack);
        EXPECT_EQ(std::ranges::max(first_seconds_of(overwritten)), 0);
        pack[1000] ^= 1;
        EXPECT_FALSE(read_pack(read_pack_bytes(files.write("game.pack", pack)).value(), ""));
    }
}

TEST(SoundFormats, APackHoldsThemAllAsPlayersCanDecodeThem) {
    SKIP_ON_WINDOWS("an MP3 encoder");
    Scripted game("", "game.id = 'tunes'");
    game.with("music/one.mp3", encoded_as(as_mp3, hum(long_frames)))
        .with("music/two.mod", tiny_module())
        .with("sounds/three.flac", encoded_as(as_flac, hum(1000)))
        .with("sounds/three.xm", "The source of the FLAC file, which is not read.");
    const Scratch files;
    files.write("players/web/index.html", "{{title}}");
    const Outcome packed =
        run({"env", "LINTEL_PLAYERS=" + files.path("players"), LINTEL_PROGRAM, "pack",
             game.save("sound.music('two')"), "--target", "web", "-o", files.path("out")});
    ASSERT_EQ(packed.status, 0) << packed.err;
    const Content content = read_pack(read_file(files.path("out/game.pack")), "game.pack").value();
    const auto sound = [&](const char* name) {
        return content.sound(content.sound_names.at(name));
    };
    EXPECT_EQ(sound_from(sound("one").ogg.read()).frames, long_frames);
    EXPECT_EQ(sound("two").overlap, sound_from(tiny_module()).overlap);
    EXPECT_EQ(sound("three").samples, hum(1000));
}

TEST(Mixer, PitchChangesTheSpeedAndPanTurnsOneSideDown) {
    const Sound ramp{.rate = Mixer::rate,
                     .channels = 1,
                     .frames = 4,
                     .loop_end = 4,
                     .samples = {100, 200, 300, 400}};
    const auto played = [&](int pitch, int pan, int side) {
        Mixer mixer;
        mixer.play(ramp, 100, pitch, pan);
        return side_of(mixer, 3, side);
    };
    EXPECT_THAT(played(2000, 0, 0), ElementsAre(100, 300, 0));
    EXPECT_THAT(played(500, 0, 0), ElementsAre(100, 150, 200));
    EXPECT_THAT(played(1000, 60, 0), ElementsAre(40, 80, 120));
    EXPECT_THAT(played(1000, 60, 1), ElementsAre(100, 200, 300));

    Mixer chord;
    for (const int pitch : {1000, 2000, 1000}) chord.play(ramp, 100, pitch);
    EXPECT_THAT(side_of(chord, 2), ElementsAre(200, 500));
}

}  // namespace
}  // namespace lintel::test
