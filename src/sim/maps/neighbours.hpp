#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The other maps that the view shows once the hero has crossed a border: those that he has left,
/// and those that the view passes over. Each is kept until it is out of view. They are only to be
/// drawn: nothing in them moves but a copy of the hero, and play never reads them.
class Neighbours {
public:
    /// For a world that has just been made. `left` is unset if it was made from a save.
    void enter(const World& world, std::optional<World> left);
    /// Call it at the end of each tick.
    void update(const World& world);

    std::span<const World> worlds() const { return worlds_; }
    /// About how much memory a copy takes.
    std::size_t bytes() const;

private:
    void add_maps_passed_over(const World& world, Rect view);

    std::vector<World> worlds_;
    /// The last tick's view among the maps, until the camera has caught up with a crossing.
    std::optional<Rect> last_view_;
};

}  // namespace lintel
