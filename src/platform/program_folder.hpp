#pragma once

#include <filesystem>

namespace lintel {

/// Where the running program's file lies, past any links to it; empty if that cannot be learnt.
std::filesystem::path program_folder();

}  // namespace lintel
