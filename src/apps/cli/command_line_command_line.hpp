#pragma once

namespace lintel {

/// The whole program. Returns its exit status: 0 done, 1 bad content, 2 bad usage.
int run_command_line(int argument_count, const char* const* arguments);

}  // namespace lintel
