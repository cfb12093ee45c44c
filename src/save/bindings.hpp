// Which keys and buttons work which controls: a game's defaults, under the player's choices.
#pragma once

#include "content/content.hpp"

namespace lintel {

/// What works each offered control. A default gives way to a button that the player has `chosen`
/// for another control.
Bindings bindings_in_force(const Content& content, DeviceKind device, const Bindings& chosen);

/// Makes `button` a control's only binding. If that would leave another control with none, the two
/// swap; or if there is nothing to swap, they share it.
void bind_control(const Content& content, DeviceKind device, Bindings& chosen,
                  const std::string& control, const std::string& button);

}  // namespace lintel
