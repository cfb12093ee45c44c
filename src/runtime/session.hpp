#pragma once

#include <memory>

#include "core/diagnostics.hpp"
#include "lintel/game.hpp"
#include "runtime/renderer.hpp"

namespace lintel {

/// A running game with its workings in reach. `Game` is its public face.
struct Session {
    static Result<Session> open(const std::filesystem::path& path, const GameOptions& options);

    void step(Keys keys);
    /// What the camera sees now.
    Shot shot() const;
    /// The whole frame, once the renderer has gathered and sorted for that shot.
    const Image& draw(bool overlay);

    std::unique_ptr<const Content> content;
    World world;
    Warnings warnings;
    Renderer renderer;
    std::optional<World> left_behind;  ///< The last map, while a scroll still shows it.
};

}  // namespace lintel
