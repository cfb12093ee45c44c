#pragma once

#include <filesystem>

namespace lintel {

/// The folder of the running program's file, past any links to it; empty if that cannot be learnt.
std::filesystem::path program_folder();

/// Where programs keep this user's data; empty if the user has no home folder.
std::filesystem::path user_data_folder();

}  // namespace lintel
