#pragma once

#include <functional>

namespace lintel {

bool is_stderr_a_terminal();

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

}  // namespace lintel
