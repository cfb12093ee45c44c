// What the running program can learn of its surroundings, and change in them.
#pragma once

#include <filesystem>
#include <functional>

namespace lintel {

/// The folder of the running program's file, past any links to it; empty if that cannot be learnt.
std::filesystem::path program_folder();

/// Where programs keep this user's data; empty if the user has no home folder.
std::filesystem::path user_data_folder();

bool is_stderr_a_terminal();

/// False if the environment says nothing of where windows go, on a system where it should.
bool is_a_display_named();

/// False only where it is known that OpenGL would be emulated.
bool has_graphics_device();

/// Makes closing the terminal a request to quit, unless the program was started to ignore that.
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
    void* previous_;
};

}  // namespace lintel
