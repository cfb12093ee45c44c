#include "audio/mixer.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "support/check.hpp"
#include "support/property.hpp"
#include "support/scratch.hpp"

namespace lintel::test {
namespace {

using testing::Each;
using Samples = std::vector<std::int16_t>;

constexpr int tick_frames = Mixer::rate / 60;
constexpr const char* tune_path = LINTEL_SOURCE_DIR "/tests/fixtures/readers/sounds/tune.ogg";

Sound pcm(Samples samples, int rate = Mixer::rate, int channels = 1) {
    const int frames = static_cast<int>(samples.size()) / channels;
    return {.rate = rate,
            .channels = channels,
            .frames = frames,
            .loop_end = frames,
            .samples = std::move(samples)};
}

Sound steady(int level) {
    return pcm(Samples(100, static_cast<std::int16_t>(level)));
}

/// The tune, decoded in one go without the mixer.
Sound decoded_tune() {
    OggVorbis_File file{};
    if (ov_fopen(tune_path, &file) != 0) throw std::runtime_error("cannot open the tune");
    Samples samples(2 * ov_pcm_total(&file, 0));
    char* bytes = reinterpret_cast<char*>(samples.data());
    const int size = static_cast<int>(2 * samples.size());
    for (int done = 0, count = 1; count > 0 && done < size; done += count)
        count = static_cast<int>(ov_read(&file, bytes + done, size - done, 0, 2, 1, nullptr));
    ov_clear(&file);
    return pcm(samples, Mixer::rate, 2);
}

Sound streamed_tune() {
    Sound tune = decoded_tune();
    tune.samples.clear();
    tune.ogg = read_file(tune_path);
    return tune;
}

Samples stereo(Mixer& mixer, int frames) {
    Samples samples(2 * frames, 12345);
    mixer.mix(samples);
    return samples;
}

Samples left_of(Mixer& mixer, int frames) {
    const Samples both = stereo(mixer, frames);
    Samples left;
    for (std::size_t at = 0; at < both.size(); at += 2) left.push_back(both[at]);
    return left;
}

Samples as_music(const Sound& music, int frames) {
    Mixer mixer;
    mixer.set_music(&music, 0);
    return stereo(mixer, frames);
}

TEST(Mixer, OverwritesTheWholeBufferWithSilence) {
    Samples odd(1001, 7);
    Mixer().mix(odd);
    EXPECT_THAT(odd, Each(0));
}

TEST(Mixer, PlaysMonoOnBothSidesAndStereoAsItIs) {
    const Sound mono = pcm({1, -32768, 32767});
    const Sound both = pcm({1, 2, 3, 4}, Mixer::rate, 2);
    Mixer mixer;
    mixer.play(mono);
    EXPECT_THAT(stereo(mixer, 4), ElementsAre(1, 1, -32768, -32768, 32767, 32767, 0, 0));
    mixer.play(both);
    EXPECT_THAT(stereo(mixer, 3), ElementsAre(1, 2, 3, 4, 0, 0));
}

TEST(Mixer, ResamplesInStraightLines) {
    const Sound slow = pcm({0, 400, -400}, 12000);
    const Sound fast = pcm({1, 2, 3, 4, 5}, 96000);
    Mixer mixer;
    mixer.play(slow);
    EXPECT_THAT(left_of(mixer, 13),
                ElementsAre(0, 100, 200, 300, 400, 200, 0, -200, -400, -300, -200, -100, 0));
    mixer.play(fast);
    EXPECT_THAT(left_of(mixer, 4), ElementsAre(1, 3, 5, 0));
}

TEST(Mixer, AnAwkwardRateDoesNotDrift) {
    Samples second(44100);
    second[0] = 30000;
    const Samples output = as_music(pcm(second, 44100), 3 * Mixer::rate + 1);
    EXPECT_EQ(output[2 * 3 * Mixer::rate], 30000);
}

TEST(Mixer, MusicPlaysItsIntroOnceAndAnEffectDoesNotLoop) {
    Sound sound = pcm({1, 2, 3, 4, 5, 6});
    sound.loop_start = 2;
    sound.loop_end = 5;
    Mixer mixer;
    mixer.play(sound);
    EXPECT_THAT(left_of(mixer, 8), ElementsAre(1, 2, 3, 4, 5, 6, 0, 0));
    mixer.set_music(&sound, 0);
    EXPECT_THAT(left_of(mixer, 10), ElementsAre(1, 2, 3, 4, 5, 3, 4, 5, 3, 4));
}

TEST(Mixer, ResamplesAcrossTheSeam) {
    Sound music = pcm({0, 100, 300, 9999}, 24000);
    music.loop_start = 1;
    music.loop_end = 3;
    Mixer mixer;
    mixer.set_music(&music, 0);
    EXPECT_THAT(left_of(mixer, 9), ElementsAre(0, 50, 100, 200, 300, 200, 100, 200, 300));
}

TEST(Mixer, OggLoopsOnTheSameSamplesAsWav) {
    Sound wav = decoded_tune();
    Sound ogg = streamed_tune();
    const auto compare = [&](int start, int end) {
        wav.loop_start = ogg.loop_start = start;
        wav.loop_end = ogg.loop_end = end;
        const int frames = 2 * end - start + 5000;
        EXPECT_TRUE(as_music(ogg, frames) == as_music(wav, frames)) << start << " to " << end;
    };
    compare(0, wav.frames);
    compare(1, 5000);
    compare(4095, 4097);
    compare(wav.frames - 1, wav.frames);
    for_each_seed(8, [&](Random& random) {
        const int start = random.between(0, wav.frames - 1);
        compare(start, random.between(start + 1, wav.frames));
    });
}

TEST(Mixer, AnOggEffectPlaysOnce) {
    const Sound ogg = streamed_tune();
    Samples expected = decoded_tune().samples;
    expected.resize(expected.size() + 200);
    Mixer mixer;
    mixer.play(ogg);
    EXPECT_TRUE(stereo(mixer, ogg.frames + 100) == expected);
}

TEST(Mixer, WhatCannotBeDecodedIsSilence) {
    Sound ogg = streamed_tune();
    ogg.ogg = ogg.ogg.part(0, ogg.ogg.size() - 100);
    EXPECT_EQ(as_music(ogg, ogg.frames).back(), 0);
    ogg.ogg = std::string("not Vorbis");
    EXPECT_THAT(as_music(ogg, 100), Each(0));
    EXPECT_THAT(as_music(Sound{}, 100), Each(0));
}

TEST(Mixer, CrossFadesInAStraightLine) {
    const Sound first = steady(8000);
    const Sound second = steady(-8000);
    Mixer mixer;
    mixer.set_music(&first, 0);
    mixer.set_music(&second, 2);
    const Samples fade = left_of(mixer, 2 * tick_frames);
    for (int at = 0; at < 2 * tick_frames; ++at) ASSERT_NEAR(fade[at], 8000 - 10 * at, 1) << at;
    EXPECT_THAT(left_of(mixer, 10), Each(-8000));
    mixer.set_music(nullptr, 1);
    EXPECT_NEAR(left_of(mixer, tick_frames)[tick_frames / 2], -4000, 1);
    EXPECT_THAT(left_of(mixer, 10), Each(0));
}

TEST(Mixer, TheSameMusicCarriesOnUnlessItWasStopped) {
    const Sound music = pcm({1, 2, 3, 4, 5});
    Mixer mixer;
    mixer.set_music(&music, 0);
    stereo(mixer, 2);
    mixer.set_music(&music, 30);
    EXPECT_THAT(left_of(mixer, 2), ElementsAre(3, 4));
    mixer.set_music(nullptr, 0);
    mixer.set_music(&music, 0);
    EXPECT_THAT(left_of(mixer, 2), ElementsAre(1, 2));
}

TEST(Mixer, ChangingMusicDuringAFadeDoesNotClick) {
    const std::array pieces{steady(8000), steady(-8000), steady(5000), steady(-3000)};
    for_each_seed(10, [&](Random& random) {
        Mixer mixer;
        int last = 0;
        for (int change = 0; change < 30; ++change) {
            const int piece = random.between(0, 4);
            mixer.set_music(piece == 4 ? nullptr : &pieces[piece], random.between(1, 5));
            for (const int sample : left_of(mixer, random.between(0, 900))) {
                ASSERT_LE(std::abs(sample - last), 32);
                last = sample;
            }
        }
    });
}

TEST(Mixer, VolumesMultiplyAndAreHeldInRange) {
    const Sound effect = steady(10000);
    const Sound music = steady(1000);
    Mixer mixer;
    mixer.play(effect, 50);
    mixer.set_music(&music, 0);
    EXPECT_THAT(left_of(mixer, 2), Each(6000));
    mixer.set_volumes(50, 10);
    EXPECT_THAT(left_of(mixer, 2), Each(2600));
    mixer.set_volumes(-5, 900);
    EXPECT_THAT(left_of(mixer, 2), Each(1000));
}

TEST(Mixer, SaturatesOnlyTheFinalSum) {
    const Sound first = pcm({30000, -30000, 30000});
    const Sound second = first;
    const Sound third = pcm({0, 0, -30000});
    Mixer mixer;
    for (const Sound* sound : {&first, &second, &third}) mixer.play(*sound);
    EXPECT_THAT(left_of(mixer, 3), ElementsAre(32767, -32768, 30000));
}

TEST(Mixer, ASoundStartedTwiceAtOncePlaysOnce) {
    const Sound sound = steady(100);
    Mixer mixer;
    for (const int percent : {20, 100, 50}) mixer.play(sound, percent);
    EXPECT_THAT(left_of(mixer, 1), Each(100));
    mixer.play(sound);
    EXPECT_THAT(left_of(mixer, 1), Each(200));
}

TEST(Mixer, StealsTheOldestVoiceOnlyWhenNoneIsFree) {
    const Sound oldest = steady(1000);
    const Sound brief = pcm({0});
    const std::vector<Sound> others(Mixer::voices, steady(1));
    Mixer mixer;
    mixer.play(oldest);
    mixer.play(brief);
    stereo(mixer, 1);
    for (int at = 1; at < Mixer::voices; ++at) mixer.play(others[at]);
    EXPECT_THAT(left_of(mixer, 1), Each(1000 + Mixer::voices - 1));
    mixer.play(others[0]);
    EXPECT_THAT(left_of(mixer, 1), Each(Mixer::voices));
}

TEST(Mixer, GivesTheSameSamplesHoweverTheyAreCutAndWhereverItIsMoved) {
    const Sound tune = streamed_tune();
    const Sound buzz = pcm({900, -20000, 7, 15000, -3}, 11025);
    const auto perform = [&](const std::function<int(int)>& cut) {
        Mixer mixer;
        Samples all;
        for (const Sound* music : {&tune, &buzz, &tune}) {
            mixer.set_music(music, 9);
            mixer.play(*music, 70);
            for (int left = 5000; left > 0;) {
                const int frames = cut(left);
                const Samples part = stereo(mixer, frames);
                all.insert(all.end(), part.begin(), part.end());
                left -= frames;
                Mixer moved = std::move(mixer);
                mixer = std::move(moved);
            }
        }
        return all;
    };
    const Samples whole = perform([](int left) { return left; });
    for_each_seed(5, [&](Random& random) {
        EXPECT_TRUE(whole ==
                    perform([&](int left) { return random.between(0, std::min(left, 700)); }));
    });
}

}  // namespace
}  // namespace lintel::test
