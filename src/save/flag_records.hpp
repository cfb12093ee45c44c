#pragma once

#include "core/record.hpp"
#include "sim/progress.hpp"

namespace lintel {

/// Writes the tables in `flags`, if there are any; or reads them into a `progress` that has none.
void serialize_flag_tables(Record& record, Progress& progress);

}  // namespace lintel
