#pragma once

#include "net/messages.hpp"

namespace lintel::net {

/// The same for a game's folder and for its pack, on any system.
Identity identity_of(const Content& content);

/// Says how the host's game differs from the guest's, and what to do. Empty if it does not.
std::string difference_between(const Identity& host, const Identity& guest);

/// Hard to guess, and easy to read out.
std::string random_code();

}  // namespace lintel::net
