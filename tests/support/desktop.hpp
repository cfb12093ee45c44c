#pragma once

#include <optional>

#include "support/process.hpp"

namespace lintel::test {

/// `lintel play --trace`, or another `program`, in a real window, on an X server of its own.
class Desktop {
public:
    static constexpr Size screen{1024, 640};

    /// Returns once the window is up and play has begun.
    explicit Desktop(const Command& play_arguments,
                     const Command& program = {LINTEL_PROGRAM, "play"});

    Process& game() { return *game_; }
    /// Gives the game the keyboard, as a window manager would, and returns its window's id.
    std::string focus_window(const std::string& title = "Lintel") const;

    /// Runs a program on that display, and returns what it printed.
    std::string run_there(Command command) const;
    std::string xdotool(Command arguments) const;
    /// The last whole line that the game printed.
    std::string state() const;
    /// The whole screen as the server holds it.
    Image photograph() const;

private:
    Scratch files_;
    Process server_;
    std::string display_;
    std::optional<Process> game_;
};

bool reaches(const Desktop& desktop, std::string_view part_of_state);
/// Whether `frame` comes to be on the screen at that corner and scale.
bool shows(const Desktop& desktop, const Image& frame, Point corner, int scale);

}  // namespace lintel::test
