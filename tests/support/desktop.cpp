#include "support/desktop.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/text.hpp"
#include "support/scene.hpp"

namespace lintel::test {

Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               fmt::format("{}x{}x24", screen.width, screen.height), "-fbdir", files_.path()}) {
    if (!eventually([&] { return server_.out().ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start");
    variable_ = fmt::format("DISPLAY=:{}", trim(server_.out()));
}

Desktop::Desktop(const Command& play_arguments, const Command& program) {
    // Graphics drivers leak at exit; the tests with no window look for leaks of ours.
    Command command{"SDL_VIDEODRIVER=x11", "ASAN_OPTIONS=detect_leaks=0",
                    "XDG_DATA_HOME=" + files_.path("data")};
    command.insert(command.end(), program.begin(), program.end());
    command.emplace_back("--trace");
    command.insert(command.end(), play_arguments.begin(), play_arguments.end());
    game_.emplace(there(command));
    if (!eventually([&] { return split(game_->out(), "\n").size() > 2; }))
        throw std::runtime_error("play did not begin: " + game_->err());
}

std::string Display::focus_window(const std::string& title) const {
    std::string window(trim(xdotool({"search", "--onlyvisible", "--name", title})));
    xdotool({"windowfocus", "--sync", window});
    return window;
}

Command Display::there(Command command) const {
    // Otherwise libdbus forks to start a bus. If a game is loading on another thread just then, the
    // child can wait for ever on a lock in AddressSanitizer's allocator.
    command.insert(command.begin(), {"env", variable_, "DBUS_SESSION_BUS_ADDRESS=disabled:"});
    return command;
}

std::string Display::run_there(Command command) const {
    const std::string program = command.front();
    const Outcome outcome = run(there(std::move(command)));
    if (outcome.status != 0) throw std::runtime_error(program + " failed: " + outcome.err);
    return outcome.out;
}

std::string Display::xdotool(Command arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return run_there(std::move(arguments));
}

std::string Desktop::last_line_of(const Process& game) {
    std::string out = game.out();
    out.resize(out.find('\n') == std::string::npos ? 0 : out.rfind('\n'));
    return out.substr(out.rfind('\n') + 1);
}

Image Display::photograph() const {
    // The file ends with the pixels, as blue, green, red and a spare byte.
    const std::string dump = read_file(files_.path("Xvfb_screen0"));
    Image image(screen);
    const std::size_t size = image.pixels.size() * sizeof(Pixel);
    std::memcpy(image.pixels.data(), dump.data() + dump.size() - size, size);
    for (Pixel& pixel : image.pixels)
        pixel = rgba(channel(pixel, 2), channel(pixel, 1), channel(pixel, 0));
    return image;
}

bool reaches(const Desktop& desktop, std::string_view part_of_state) {
    return eventually([&] { return desktop.state().find(part_of_state) != std::string::npos; });
}

bool shows(const Display& display, const Image& frame, Point corner, int scale) {
    const Image scaled = paint({frame.size.width * scale, frame.size.height * scale},
                               [&](int x, int y) { return frame.at(x / scale, y / scale); });
    return eventually(
        [&] { return display.photograph().cropped(Rect::at(corner, scaled.size)) == scaled; });
}

}  // namespace lintel::test
