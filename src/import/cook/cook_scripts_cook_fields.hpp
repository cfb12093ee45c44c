#pragma once

#include <span>
#include "content/scripting.hpp"
#include "import/doc/properties.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Custom properties as scripts see them. The nearest of `chain` wins, and any may be null.
std::vector<Field> cook_fields(Sources& sources, std::span<const doc::Properties* const> chain);

}  // namespace lintel
