#pragma once

#include "import/load.hpp"

namespace lintel::check {

/// Warns of classes, properties and terrain whose names nearly are built-in ones. Any other name is
/// no fault, since a script may read it.
void find_misspellings(const WatchedMap& watched);

}  // namespace lintel::check
