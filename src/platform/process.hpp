// What the running program can learn of its surroundings, and change in them.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>

namespace lintel {

/// Makes the standard streams carry UTF-8, byte for byte, while it lives. A program that has none
/// gets its parent's, or ones that lead nowhere. `main` starts with this.
class StandardStreams {
public:
    StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;
    ~StandardStreams();

private:
    [[maybe_unused]] unsigned former_code_page_ = 0;
};

/// The running program's file, past any links to it; empty if that cannot be learnt.
std::filesystem::path program_file();

inline std::filesystem::path program_folder() {
    return program_file().parent_path();
}

int process_id();

/// How long the program has had a processor for. It stands still while the program is stopped.
std::chrono::duration<double> processor_time();

/// True only where it is known that no terminal will outlast the program, as after a double click.
bool was_started_from_desktop();

/// Where programs keep this user's data; empty if the user has no home folder.
std::filesystem::path user_data_folder();

bool is_stderr_a_terminal();

/// False if the environment says nothing of where windows go, on a system where it should.
bool is_a_display_named();

/// False only where it is known that OpenGL would be emulated.
bool has_graphics_device();

/// Makes closing the terminal or logging out a request to quit, unless the program was started to
/// ignore that.
void quit_on_hangup();

/// While it lives, a crash runs `report` before it ends the program. The report may do anything,
/// since the program is lost anyway, and is cut short if it hangs. There can be one at a time.
class CrashHandler {
public:
    explicit CrashHandler(std::function<void()> report);
    CrashHandler(const CrashHandler&) = delete;
    CrashHandler& operator=(const CrashHandler&) = delete;
    ~CrashHandler();
};

/// Puts this thread in the "C" locale while it lives. Lua reads, writes and compares text by it.
class PlainLocale {
public:
    PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale();

private:
    [[maybe_unused]] void* previous_ = nullptr;
};

}  // namespace lintel
