// A maker's views of a frame: the overlay, and the inspector of one thing.
#pragma once

#include "core/diagnostics.hpp"
#include "core/text.hpp"
#include "render/draw_list.hpp"
#include "render/scene/gather.hpp"
#include "sim/world.hpp"

namespace lintel {

/// An upright thing, from frame to frame.
struct Inspected {
    std::uint32_t map = 0;
    Source source = Source::scenery;
    ActorId id{};
};

/// The foremost whose picture has ink at that pixel of the map; or else whose box holds it.
std::optional<Inspected> thing_at(const World& world, std::span<const Upright> sorted, Point pixel);

struct Inspection {
    Rect picture;
    /// What it is, where it comes from, and why it is drawn before or after its neighbours.
    std::vector<std::string> lines;
};
/// Unset if it is out of view.
std::optional<Inspection> inspect(const World& world, std::span<const Upright> sorted,
                                  Inspected thing);

/// Unset for what is no object of its own: a layer's tile, a shadow, a sword.
inline std::optional<std::string_view> name_of(const World& world, const Upright& thing) {
    if (thing.source == Source::actor) return world.actors.name_of(world.actors.peek(thing.index));
    if (thing.source != Source::scenery) return std::nullopt;
    const NameId name = world.map().scenery[thing.index].name;
    if (name == NameId::none) return std::nullopt;
    return world.map().label(name).name;
}

// These two are for scenery and actors.

inline Rect box_of(const World& world, const Upright& thing) {
    return thing.source == Source::actor ? world.actors[thing.index].body()
                                         : world.map().scenery[thing.index].box;
}

/// Of the map's file; 0 if there is none.
inline int line_of(const World& world, const Upright& thing) {
    return world.actors
        .label(thing.source == Source::scenery ? world.map().scenery[thing.index].name
                                               : world.actors[thing.index].name)
        .line;
}

/// For a thing that was caught in a depth cycle; unset if there is none, or it is only passing.
inline std::optional<Diagnostic> warning_of_cycle(const World& world,
                                                  const std::optional<Upright>& thing) {
    if (!thing || !thing->is_object()) return std::nullopt;
    const auto name = name_of(world, *thing);
    return Diagnostic{
        world.map().file, line_of(world, *thing),
        fmt::format("{} belongs in front of something raised, but also behind what that covers, "
                    "so it is drawn behind both; move them apart",
                    name ? in_quotes(*name) : "an upright tile")};
}

/// Adds the marks that explain a frame: the walls of the hero's floor, each upright thing's box
/// and foot line, and each object's place in the draw order with its `z`.
void add_overlay(const World& world, std::span<const Upright> sorted, Rect view, DrawList& list);

}  // namespace lintel
