#pragma once

#include "apps/common/input/live_game.hpp"
#include "support/scripted.hpp"

namespace lintel::test {

/// A player at a game, with a keyboard, a mouse and a pad but no window.
class Seat : public LiveGame {
public:
    static constexpr int keyboard = Controls::keyboard;
    static constexpr int pad = 0;

    Seat(Scripted& game, std::string_view script)
        : LiveGame(game.open_session(script, {.record = LaunchOptions::Record::fully,
                                              .has_window = true,
                                              .offers_continue = true})
                       .as_game()) {
        wait(2);
    }

    using LiveGame::note_use_of, LiveGame::pause_for_absence, LiveGame::press_button,
        LiveGame::turn_wheel;

    Session& session() { return session_; }
    World& world() { return session_.world(); }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            if (begin_tick()) step(input_);
        }
    }

    /// Taps each button in turn. Commas part their names.
    void tap(std::string_view names, int device = keyboard) {
        for (const std::string_view name : split(names, ",")) {
            for (const bool is_down : {true, false}) {
                press_button(device, std::string(name), is_down);
                wait(2);
            }
        }
    }

    void point_at(Point pixel) {
        controls_.point_at(pixel);
        wait(1);
    }

    void click(Point pixel) {
        controls_.point_at(pixel);
        tap("Mouse Left");
    }

    /// What a screen reader is given.
    std::string words() { return session_.presenter().narration(world(), session_.hand()); }

    /// Finds with the mouse a place in a column that selects the row that begins with `text`.
    Point find(const std::string& text, int x = 160) {
        const auto is_selected = [&] {
            const std::string heard = "\n" + words();
            const std::size_t at = heard.find("\n" + text + ",");
            return at != std::string::npos && heard.find('/', at) < heard.find('\n', at + 1);
        };
        // Off the rows the selection stays, so only a change proves that the mouse is on one.
        const int height = world().content().view.height;
        for (int step = -height; step < height; step += 2) {
            const bool was_selected = is_selected();
            const Point place{x, step < 0 ? height + step : height - step};
            point_at(place);
            if (!was_selected && is_selected()) return place;
        }
        throw std::runtime_error("no row has " + text + ": " + words());
    }

    /// Of what has been played, on a machine with no window and no options.
    std::uint64_t hash_of_replay(Scripted& game) {
        Recording recording =
            decode_recording(encoded(*session_.recorder().recording(), nullptr)).value();
        Session again = start_session(game.files().path(), {}, {.replay = &recording}).value();
        for (std::uint32_t tick = 0; tick < recording.input_log.end().ticks; ++tick) again.step({});
        return hash_of(again.world());
    }

    Image picture() {
        const Frame frame = draw();
        Image image(frame.size);
        std::ranges::copy(frame.pixels, image.pixels.begin());
        return image;
    }
};

}  // namespace lintel::test
