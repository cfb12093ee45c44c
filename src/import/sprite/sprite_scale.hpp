#pragma once

#include "core/scale.hpp"
#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// A sprite at another size, with its foot point and boxes. Enlarging repeats pixels. Shrinking
/// averages them, so that thin lines survive, and keeps the outline hard.
doc::SpriteSheet scaled(Sources& sources, doc::SpriteSheet sheet, Scale scale);

}  // namespace lintel
