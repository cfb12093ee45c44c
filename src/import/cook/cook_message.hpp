#pragma once

#include "import/cook/kitchen.hpp"

namespace lintel {

/// Wraps what something `says` to the text box. None for null.
MessageId cook_message(Kitchen& kitchen, const doc::Property* says);

}  // namespace lintel
