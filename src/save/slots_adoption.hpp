#pragma once

#include "content/content.hpp"
#include "save/slots.hpp"

// Saves that a game made before it had its present name.
namespace lintel {

/// What its saves' folder may have been named after: its title, before it had an id; or with no
/// title, its first map in another format.
std::vector<std::string> former_save_names(const Content& content);

/// Copies the options, and the slots that `to` lacks, unless they name a game of their own.
Result<void> adopt_saves(const Slots& from, const Slots& to, const Content& content);

}  // namespace lintel
