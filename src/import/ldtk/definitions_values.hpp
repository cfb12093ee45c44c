#pragma once

#include "core/image.hpp"
#include "import/doc/affine.hpp"
#include "import/doc/properties.hpp"
#include "import/io/json.hpp"

// The small values that recur throughout a project.
namespace lintel::ldtk {

/// For pivots and parallax, which the editor keeps near 1.
inline constexpr double largest_factor = 99;

int read_uid(const Json& uid);
int read_pixels(const Json& value, int fallback);
double read_opacity(const Json& value);
std::optional<Pixel> read_colour(const Json& value);

/// `[x, y]`
doc::Vector read_pair(const Json& pair, std::optional<doc::Vector> fallback = {});

/// An entity's or a level's `fieldInstances`.
doc::Properties read_fields(const Json& fields);

/// Adds each `name = value` line of a free text, which is all that layers and tiles have for
/// properties.
void read_assignments(const Json& text, doc::Properties::Table& table);

}  // namespace lintel::ldtk
