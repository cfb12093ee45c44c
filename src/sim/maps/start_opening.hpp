#pragma once

#include <optional>
#include <string>

#include "lintel/result.hpp"
#include "lintel/space.hpp"

namespace lintel {

/// Fails if a program asks for a start or a view that no game can have.
Result<void> check_opening(std::optional<Spot> spawn, std::optional<Size> view);

/// The `KEY=VALUE` override that asks for this view.
std::string setting_of_view(Size view);

}  // namespace lintel
