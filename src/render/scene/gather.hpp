#pragma once

#include "content/layer.hpp"
#include "core/grids.hpp"
#include "render/draw_list.hpp"
#include "sim/world.hpp"

namespace lintel {

enum class Source : std::uint8_t {
    scenery,
    actor,
    attachment,  ///< More of an actor's picture, such as a sword, which sorts with it.
    effect,      ///< Nobody's: a puff of smoke, a padlock.
    floor_mark,  ///< Nobody's, and flat on the floor: a shadow, stubble.
};

/// A picture in view that is sorted by depth.
struct Upright {
    Point anchor;
    PictureId picture = PictureId::none;
    int foot = no_foot;
    std::uint32_t index = 0;  ///< Into the world's actors or the map's scenery.
    std::int8_t z = 0;
    Source source = Source::scenery;
    ColourEffect colour_effect;

    /// An actor or a piece of scenery, and not a decoration.
    bool is_object() const { return source == Source::scenery || source == Source::actor; }
    bool operator==(const Upright&) const = default;
};

/// Asks the unit map for what the camera sees. Keeps its buffers from frame to frame.
class Gatherer {
public:
    /// Sets `seen` to every upright thing whose picture overlaps `view`, in the order that breaks
    /// ties: what lies flat, shadows, actors and scenery by id, and effects.
    void gather(const World& world, Rect view, std::vector<Upright>& seen);

private:
    IdSet ids_;
    std::vector<Upright> scenery_;
    std::vector<Upright> floor_;
    std::vector<Upright> shadows_;
};

/// Orders things back to front by counting, not comparing. Keeps its buffers between frames.
class DepthSorter {
public:
    /// By z, then foot, with boxless things first. Ties keep the order that they came in.
    void sort(std::vector<Upright>& things);

private:
    template <typename Digit>
    void counting_pass(std::vector<Upright>& things, std::size_t digit_count, Digit digit);

    std::vector<Upright> spare_;
    std::vector<std::uint32_t> starts_;
};

}  // namespace lintel
