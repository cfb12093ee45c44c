#pragma once

#include "content/layer.hpp"
#include "core/grids.hpp"
#include "render/scene/uneven_ground.hpp"
#include "render/shapes.hpp"
#include "sim/world.hpp"

namespace lintel {

enum class Source : std::uint8_t {
    scenery,
    actor,
    attachment,  ///< More of an actor's picture, such as a sword, which sorts with it.
    effect,      ///< Nobody's: a puff of smoke, a padlock.
    floor_mark,  ///< Nobody's, and flat on the floor: a shadow, stubble.
    drawing,     ///< A mark of a script's.
    particle,
};

/// A picture in view that is sorted by depth.
struct Upright {
    Point anchor;
    PictureId picture = PictureId::none;
    int foot = no_foot;
    /// Into the world's actors or canvas, or the map's scenery. For a particle, it is its burst's
    /// index times `Burst::max_count`, plus its own number.
    std::uint32_t index = 0;
    std::int8_t z = 0;
    Source source = Source::scenery;
    Tint tint = Tint::none;
    bool is_mark = false;  ///< It is more than a picture, and `mark_of` says what.

    /// An actor or a piece of scenery, and not a decoration.
    bool is_object() const { return source == Source::scenery || source == Source::actor; }
    bool operator==(const Upright&) const = default;
};

/// What an upright thing that is a mark draws, in pixels of the map.
Mark mark_of(const World& world, const Upright& thing);

inline Mark mark_in_view(const World& world, const Upright& thing, Rect view) {
    Mark mark = mark_of(world, thing);
    mark.area = mark.area.moved(-view.corner());
    return mark;
}

/// Around all that it draws.
inline Rect picture_rect(const World& world, const Upright& thing) {
    const Atlas& atlas = world.content().atlas;
    return thing.is_mark ? bounds_of(mark_of(world, thing), atlas)
                         : atlas[thing.picture].bounds.moved(thing.anchor);
}

/// Asks the unit map for what the camera sees. Keeps its buffers from frame to frame.
class Gatherer {
public:
    /// Sets `seen` to every upright thing whose picture overlaps `view`, in the order that breaks
    /// ties: what lies flat, shadows, actors and scenery by id, effects, particles and drawings.
    void gather(const World& world, Rect view, std::vector<Upright>& seen);
    /// Whether any of what it last gathered is a mark.
    bool has_marks() const { return has_marks_; }

    /// Otherwise what would blink keeps its tint.
    bool may_blink = true;

private:
    bool has_marks_ = false;
    IdSet ids_;
    UnevenGround uneven_ground_;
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
