#pragma once

#include <SDL.h>
#include <memory>

namespace lintel {

/// Each must be destroyed before `SDL_Quit`.
template <typename Object>
using SdlPointer = std::unique_ptr<Object, void (*)(Object*)>;

}  // namespace lintel
