#pragma once

#include <optional>

#include "support/process.hpp"

namespace lintel::test {

/// An X server of the test's own.
class Display {
public:
    static constexpr Size screen{1024, 640};

    Display();

    /// The command that runs `command` on this display.
    Command there(Command command) const;
    /// Runs a program on it, and returns what that printed.
    std::string run_there(Command command) const;
    std::string xdotool(Command arguments) const;
    /// Gives a window the keyboard, as a window manager would, and returns its id.
    std::string focus_window(const std::string& title = "Lintel") const;
    /// The whole screen as the server holds it.
    Image photograph() const;

protected:
    Scratch files_;

private:
    Process server_;
    std::string variable_;
};

/// `lintel play --trace`, or another `program`, in a real window.
class Desktop : public Display {
public:
    /// Returns once the window is up and play has begun.
    explicit Desktop(const Command& play_arguments,
                     const Command& program = {LINTEL_PROGRAM, "play"});

    Process& game() { return *game_; }
    /// The last whole line that the game printed.
    std::string state() const { return last_line_of(*game_); }
    static std::string last_line_of(const Process& game);

private:
    std::optional<Process> game_;
};

bool reaches(const Desktop& desktop, std::string_view part_of_state);
/// Whether `frame` comes to be on the screen at that corner and scale.
bool shows(const Display& display, const Image& frame, Point corner, int scale);

}  // namespace lintel::test
