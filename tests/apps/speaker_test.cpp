#include "apps/common/window/speaker.hpp"

#include <SDL.h>

#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

class SpeakerFeed : public testing::Test {
protected:
    static void use_driver(const char* name) { SDL_setenv("SDL_AUDIODRIVER", name, 1); }

    void TearDown() override {
        SDL_Quit();
        set_variable("SDL_AUDIODRIVER", "");
    }

    static std::size_t frames_taken(Speaker& speaker) {
        std::size_t frames = 0;
        speaker.feed([&](std::span<std::int16_t> samples) { frames += samples.size() / 2; });
        return frames;
    }
};

TEST_F(SpeakerFeed, FillsTheQueue) {
    use_driver("dummy");
    Speaker speaker;
    EXPECT_EQ(frames_taken(speaker), 56U * Speaker::rate / 1000);
}

TEST_F(SpeakerFeed, WithNoDeviceKeepsTimeAndPrintsNothing) {
    use_driver("absent");
    ASSERT_EQ(SDL_Init(SDL_INIT_EVENTS), 0);
    testing::internal::CaptureStderr();
    Speaker speaker;
    EXPECT_EQ(frames_taken(speaker), Speaker::rate / 60U);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_NE(SDL_WasInit(SDL_INIT_EVENTS), 0U);
}

TEST_F(SpeakerFeed, FindsADeviceThatAppearsLater) {
    use_driver("absent");
    Speaker speaker(std::chrono::milliseconds(0));
    EXPECT_EQ(frames_taken(speaker), Speaker::rate / 60U);
    use_driver("dummy");
    EXPECT_EQ(frames_taken(speaker), 56U * Speaker::rate / 1000);
}

}  // namespace
}  // namespace lintel::test
