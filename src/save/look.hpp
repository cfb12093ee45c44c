#pragma once

#include "core/record.hpp"
#include "sim/look.hpp"

namespace lintel {

/// What scripts have set on a hero's look. A blank one adds nothing to the file.
void serialize_look(Record& record, Look& look);

}  // namespace lintel
