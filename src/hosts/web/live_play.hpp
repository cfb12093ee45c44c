#pragma once

#include "hosts/input/controls.hpp"
#include "runtime/workbench.hpp"

namespace lintel {

/// A game that someone is playing in a page, which brings it the time and the presses.
class LivePlay {
public:
    /// The disk must outlive it.
    static Result<std::unique_ptr<LivePlay>> start(Content content, Disk& disk);
    explicit LivePlay(Game game);

    void advance(int ticks);
    Frame draw();
    /// Stays valid until the next call.
    std::span<const std::int16_t> mix(std::size_t frames);

    /// Returns whether the game has a use for the key. One with no name only cancels a rebinding.
    bool press_key(const std::string& name, bool is_down);
    void press_button(int device, const std::string& name, bool is_down);
    /// One of `control_names`.
    void press_control(int device, const std::string& name, bool is_down);
    void move_stick(int device, bool is_horizontal, int amount);
    void release(int device);

    Game& game() { return game_; }
    const Preferences& preferences() const { return session_.desk.preferences; }
    void prefer_fullscreen(bool fullscreen);
    bool offers_rewind() const { return session_.content->offers_rewind; }
    /// Warnings and errors, each handed over once.
    std::vector<Diagnostic> take_diagnostics();

private:
    void tick();
    /// Returns false if no control waits for a press.
    bool rebind(Bindings Preferences::*device, const std::string& name);

    Game game_;
    Session& session_;
    Workbench workbench_;
    Controls controls_;
    Preferences applied_;
    std::vector<std::int16_t> samples_;
};

}  // namespace lintel
