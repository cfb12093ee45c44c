#include <ogg/ogg.h>

#include <bit>
#include <cmath>

#include "audio/mixer.hpp"
#include "import/audio/sound_library.hpp"
#include "import/io/sources.hpp"
#include "support/check.hpp"
#include "support/property.hpp"
#include "support/reader_trial.hpp"

namespace lintel::test {
namespace {

std::string sound_fixture(const std::string& name) {
    return read_file(LINTEL_SOURCE_DIR "/tests/fixtures/readers/sounds/" + name);
}

/// Each value in `width` bytes, lowest first.
std::string riff_numbers(int width, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int at = 0; at < width; ++at) bytes += static_cast<char>(value >> 8 * at);
    }
    return bytes;
}

std::string riff_chunk(const std::string& name, const std::string& body) {
    return name + riff_numbers(4, {std::ssize(body)}) + body + std::string(body.size() % 2, '\0');
}

struct WavRecipe {
    int encoding = 1;
    int channels = 1;
    int rate = 8000;
    int bits = 16;
    int block = channels * bits / 8;
    std::string extension;
    std::string data = std::string(24, '\0');
    std::string more_chunks;
};

std::string wav_file(const WavRecipe& wav) {
    const std::string format = riff_numbers(2, {wav.encoding, wav.channels}) +
                               riff_numbers(4, {wav.rate, wav.rate * wav.block}) +
                               riff_numbers(2, {wav.block, wav.bits}) + wav.extension;
    return riff_chunk("RIFF", "WAVE" + riff_chunk("fmt ", format) + riff_chunk("data", wav.data) +
                                  wav.more_chunks);
}

/// One block of nine samples, which rise from 1000.
WavRecipe ima_recipe() {
    return {.encoding = 0x11,
            .bits = 4,
            .block = 8,
            .extension = riff_numbers(2, {2, 9}),
            .data = riff_numbers(2, {1000, 0, 0x1111, 0x1111})};
}

/// Twelve frames, with a loop that includes `last`.
std::string looped_wav(std::int64_t first, std::int64_t last) {
    return wav_file(
        {.more_chunks = riff_chunk(
             "smpl", riff_numbers(4, {0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0}))});
}

/// Mends the checksums, so that a change gets as far as the decoder.
std::string resealed_ogg(std::string bytes) {
    for (std::size_t at = 0; at + 27 <= bytes.size();) {
        auto* header = reinterpret_cast<unsigned char*>(&bytes[at]);
        ogg_page page{header, 27 + header[26], nullptr, 0};
        if (at + page.header_len > bytes.size()) break;
        page.body = header + page.header_len;
        for (int segment = 0; segment < header[26]; ++segment)
            page.body_len += header[27 + segment];
        at += page.header_len + page.body_len;
        if (at <= bytes.size()) ogg_page_checksum_set(&page);
    }
    return bytes;
}

/// The tune, with other comments in the room that its own two take.
std::string commented_ogg(std::string first, std::string second) {
    std::string bytes = sound_fixture("tune.ogg");
    first.resize(15, ' ');
    second.resize(16, ' ');
    bytes.replace(bytes.find("LOOPLENGTH=50000"), second.size(), second);
    bytes.replace(bytes.find("LOOPSTART=12345"), first.size(), first);
    return resealed_ogg(bytes);
}

std::string altered_ogg(std::size_t at, const std::string& by) {
    return resealed_ogg(sound_fixture("tune.ogg").replace(at, by.size(), by));
}

class SoundFile : public testing::Test {
protected:
    Sound read(std::string_view bytes) {
        Sources sources(warnings_);
        return read_sound(sources, bytes, SourceLocation("noise.snd"));
    }

    /// Empty if the file is read.
    std::string refusal(std::string_view bytes) {
        try {
            read(bytes);
        } catch (const ImportError& error) {
            EXPECT_EQ(error.diagnostic.file, "noise.snd");
            EXPECT_THAT(error.what(), AllOf(HasSubstr("; "), Not(HasSubstr("\n"))));
            return error.what();
        }
        return "";
    }

    std::string loop_of(std::string_view bytes) {
        const Sound sound = read(bytes);
        return fmt::format("{}-{}{}", sound.loop_start, sound.loop_end,
                           warnings_.take().empty() ? "" : " warned");
    }

private:
    Warnings warnings_;
};

TEST_F(SoundFile, WholeSamplesOfAnyWidthBecomeSixteenBits) {
    EXPECT_THAT(read(wav_file({.bits = 8, .data = riff_numbers(1, {128, 192, 0, 128})})).samples,
                ElementsAre(0, 16384, -32768, 0));
    for (const int bits : {16, 24, 32}) {
        const std::int64_t half = std::int64_t{1} << (bits - 2);
        const Sound sound = read(wav_file({.channels = 2,
                                           .rate = 44100,
                                           .bits = bits,
                                           .data = riff_numbers(bits / 8, {half, -2 * half})}));
        EXPECT_THAT(sound.samples, ElementsAre(16384, -32768)) << bits;
        EXPECT_EQ(std::tuple(sound.rate, sound.channels, sound.frames), std::tuple(44100, 2, 1));
    }
}

TEST_F(SoundFile, FloatsKeepTheirLevelAndClip) {
    std::string data;
    for (const float value : {0.25F, -1.F, 7.F, -INFINITY, NAN})
        data += riff_numbers(4, {std::bit_cast<std::uint32_t>(value)});
    EXPECT_THAT(read(wav_file({.encoding = 3, .bits = 32, .data = data})).samples,
                ElementsAre(8192, -32768, 32767, -32768, 0));
}

TEST_F(SoundFile, ReadsExtensibleAndAdpcm) {
    const std::string pcm_guid = riff_numbers(4, {1, 0x00100000, 0xaa000080, 0x719b3800});
    EXPECT_THAT(read(wav_file({.encoding = 0xfffe,
                               .extension = riff_numbers(2, {22, 16, 4, 0}) + pcm_guid,
                               .data = riff_numbers(2, {5, -6})}))
                    .samples,
                ElementsAre(5, -6));
    EXPECT_THAT(read(wav_file(ima_recipe())).samples,
                ElementsAre(1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008));
}

TEST_F(SoundFile, AWavWrittenToAPipeRunsToItsEnd) {
    std::string bytes = wav_file({});
    for (const int size_at : {4, 40}) bytes.replace(size_at, 4, riff_numbers(4, {-1}));
    EXPECT_EQ(read(bytes).frames, 12);
}

TEST_F(SoundFile, WavLoopsComeFromTheSamplerChunk) {
    EXPECT_EQ(loop_of(wav_file({})), "0-12");
    EXPECT_EQ(loop_of(sound_fixture("beep.wav")), "40-160");
    EXPECT_EQ(loop_of(looped_wav(3, 11)), "3-12");
    EXPECT_EQ(loop_of(looped_wav(3, 12)), "3-12");
    EXPECT_EQ(loop_of(looped_wav(3, 13)), "0-12 warned");
    EXPECT_EQ(loop_of(looped_wav(8, 2)), "0-12 warned");
    EXPECT_EQ(loop_of(looped_wav(-1, -1)), "0-12 warned");
}

TEST_F(SoundFile, OggStaysCompressedLessAnyTag) {
    const std::string bytes = sound_fixture("tune.ogg");
    const Sound sound = read(bytes + "TAG" + std::string(125, ' '));
    EXPECT_EQ(std::tuple(sound.rate, sound.channels, sound.frames), std::tuple(48000, 2, 72000));
    EXPECT_TRUE(sound.ogg.read() == bytes);
    EXPECT_THAT(sound.samples, IsEmpty());
}

TEST_F(SoundFile, OggLoopsComeFromComments) {
    EXPECT_EQ(loop_of(sound_fixture("tune.ogg")), "12345-62345");
    EXPECT_EQ(loop_of(commented_ogg("TITLE=x", "no equals")), "0-72000");
    EXPECT_EQ(loop_of(commented_ogg("LoopStart=10", "")), "10-72000");
    EXPECT_EQ(loop_of(commented_ogg("LOOPEND=500", "LOOPSTART=10")), "10-500");
    EXPECT_EQ(loop_of(commented_ogg("LOOP_START=10", "LOOP_END=72000")), "10-72000");
    EXPECT_EQ(loop_of(commented_ogg("LOOPSTART=10", "LOOPLENGTH=72000")), "0-72000 warned");
    EXPECT_EQ(loop_of(commented_ogg("LOOPSTART=10", "LOOPLENGTH=0")), "0-72000 warned");
    EXPECT_EQ(loop_of(commented_ogg("LOOPSTART=0:01", "LOOPEND=500")), "0-72000 warned");
}

TEST_F(SoundFile, AnOggWithNoEndMarkPlaysWithAWarning) {
    const std::size_t flags_at = sound_fixture("tune.ogg").rfind("OggS") + 5;
    EXPECT_EQ(loop_of(altered_ogg(flags_at, {'\0'})), "12345-62345 warned");
}

TEST_F(SoundFile, OtherFormatsAreRefused) {
    EXPECT_THAT(refusal(""), HasSubstr("empty"));
    for (const std::string& bytes :
         {std::string("words"), std::string("MThd"), wav_file({.encoding = 0x161})})
        EXPECT_THAT(refusal(bytes), HasSubstr("not a WAV or Ogg Vorbis"));
    EXPECT_THAT(refusal(altered_ogg(28, "OpusHead")), HasSubstr("such as Opus"));
    const std::string sun_audio = "dns." + riff_numbers(4, {24, 8, 3, 8000, 1, 0, 0});
    EXPECT_THAT(refusal(sun_audio), HasSubstr("AU (Sun/NeXT) files cannot be played"));
}

TEST_F(SoundFile, AWavInAnUnlistedEncodingIsRefused) {
    const WavRecipe gsm{.encoding = 0x31,
                        .bits = 0,
                        .block = 65,
                        .extension = riff_numbers(2, {2, 320}),
                        .data = std::string(130, '\0')};
    EXPECT_THAT(refusal(wav_file(gsm)), HasSubstr("the WAV file holds GSM"));
}

TEST_F(SoundFile, DamageIsRefused) {
    const std::string wav = wav_file({});
    for (std::size_t size = 12; size < wav.size(); ++size)
        EXPECT_THAT(refusal(wav.substr(0, size)), testing::ContainsRegex("cut short|no samples"))
            << size;
    EXPECT_THAT(refusal(wav_file({.data = ""})), HasSubstr("no samples"));

    std::string ogg = sound_fixture("tune.ogg");
    for (std::size_t size = 4; size < ogg.size(); size += 501)
        EXPECT_THAT(refusal(ogg.substr(0, size)), HasSubstr("cut short")) << size;
    EXPECT_THAT(refusal(ogg + ogg), HasSubstr("several streams"));
    ogg[ogg.size() - 50] ^= 1;
    EXPECT_THAT(refusal(ogg), HasSubstr("damaged"));
}

TEST_F(SoundFile, LimitsAreNamed) {
    EXPECT_THAT(refusal(wav_file({.channels = 6})), HasSubstr("6 channels"));
    EXPECT_THAT(refusal(wav_file({.rate = 999})), HasSubstr("999 Hz"));
    EXPECT_THAT(refusal(wav_file({.rate = 384'001})), HasSubstr("384001 Hz"));
    const std::size_t length_at = sound_fixture("tune.ogg").rfind("OggS") + 6;
    EXPECT_THAT(refusal(altered_ogg(length_at, riff_numbers(8, {std::int64_t{1} << 40}))),
                HasSubstr("3600 seconds"));
    EXPECT_THAT(refusal(wav_file({.encoding = 0x11,
                                  .rate = 48000,
                                  .bits = 4,
                                  .block = 1024,
                                  .extension = riff_numbers(2, {2, 2041}),
                                  .data = std::string(33 << 20, '\0')})),
                HasSubstr("67108864 samples"));
}

TEST_F(SoundFile, AMutatedFileIsRefusedOrPlays) {
    for (const std::string& whole :
         {sound_fixture("beep.wav"), wav_file(ima_recipe()), sound_fixture("tune.ogg")}) {
        int played = 0;
        for_each_seed(200, [&](Random& random) {
            std::string bytes = mutated(whole, random);
            if (whole.starts_with("OggS")) bytes = resealed_ogg(bytes);
            if (!refusal(bytes).empty()) return;
            ++played;
            Sound sound = read(bytes);
            ASSERT_TRUE(0 <= sound.loop_start && sound.loop_start < sound.loop_end &&
                        sound.loop_end <= sound.frames);
            // Brings the seam within reach.
            sound.loop_end = std::min(sound.loop_end, sound.loop_start + 4500);
            Mixer mixer;
            mixer.set_music(&sound, 0);
            std::vector<std::int16_t> output(2 * std::min(sound.loop_end + 100, 20'000));
            mixer.mix(output);
        });
        EXPECT_GT(played, 0);
        EXPECT_LT(played, 200);
    }
}

TEST_F(SoundFile, EveryBuiltInEffectIsAudibleUnclippedAndFreeOfClicks) {
    std::size_t total_bytes = 0;
    for (const std::string name :
         {"sword", "spin", "hit",   "hurt",  "die",  "defeat", "jump",  "land",    "splash",
          "fall",  "lift", "throw", "smash", "cut",  "pickup", "chest", "unlock",  "switch",
          "gate",  "door", "shoot", "blast", "push", "text",   "move",  "confirm", "cancel"}) {
        SCOPED_TRACE(name);
        const std::string_view bytes = built_in_file("sounds/" + name + ".wav");
        total_bytes += bytes.size();
        const Sound sound = read(bytes);
        int peak = 0;
        for (const int sample : sound.samples) peak = std::max(peak, std::abs(sample));
        EXPECT_THAT(peak, AllOf(testing::Gt(3000), testing::Lt(20'000)));
        EXPECT_EQ(sound.samples.front(), 0);
        EXPECT_EQ(sound.samples.back(), 0);
    }
    EXPECT_LT(total_bytes, 200'000U);
}

}  // namespace
}  // namespace lintel::test
