#include "render/scene/inspector.hpp"

#include <fmt/format.h>
#include <filesystem>

namespace lintel {
namespace {

ActorId id_of(const World& world, const Upright& thing) {
    return thing.source == Source::actor ? world.actors[thing.index].id
                                         : world.map().scenery[thing.index].id;
}

std::string_view title_of(const World& world, const Upright& thing) {
    return name_of(world, thing).value_or("a tile");
}

std::string why_before(const Upright& first, const Upright& second) {
    if (first.z < second.z) return fmt::format("floor {} < {}", int{first.z}, int{second.z});
    if (first.z > second.z) return "the lower stands south of the raised one's ground";
    if (first.foot == no_foot)
        return second.foot == no_foot ? "no boxes, so by file order" : "no box comes first";
    if (first.foot < second.foot) return fmt::format("foot {} < {}", first.foot, second.foot);
    return first.foot == second.foot ? fmt::format("both feet at {}, so by file order", first.foot)
                                     : "moved in front of something raised";
}

std::string state_of(const World& world, const Upright& thing) {
    if (thing.source == Source::scenery) return "never moves";
    const Actor& actor = world.actors[thing.index];
    std::string state = fmt::format("{} {}",
                                    actor.is_animated_by_script()
                                        ? "scripted"
                                        : pose_names[static_cast<std::size_t>(actor.pose)],
                                    name_of(actor.facing));
    if (actor.is(trait::creature)) state += fmt::format(", health {}", actor.health);
    if (actor.motion != Motion::free)
        state += fmt::format(
            ", {}", actor.motion == Motion::knocked ? "knocked back" : motions[actor.motion].name);
    for (std::size_t bit = 1; bit < behavior_names.size(); ++bit) {
        if (has(actor.behavior, behavior_at(bit)))
            state += fmt::format(", {}", behavior_names[bit]);
    }
    if (const std::string& script = world.actors.properties(thing.index).script; !script.empty())
        state += ", " + script;
    return actor.solid ? state + ", solid" : state;
}

}  // namespace

std::optional<Inspected> thing_at(const World& world, std::span<const Upright> sorted,
                                  Point pixel) {
    const Atlas& atlas = world.content().atlas;
    for (const bool by_ink : {true, false}) {
        const auto found = std::find_if(sorted.rbegin(), sorted.rend(), [&](const Upright& thing) {
            if (!thing.is_object()) return false;
            if (!by_ink) return box_of(world, thing).contains(pixel);
            if (!picture_rect(world, thing).contains(pixel)) return false;
            const Mark mark = thing.is_mark ? mark_of(world, thing)
                                            : Mark{Rect::pixel(thing.anchor), white, thing.picture};
            Pixel ink = 0;
            Sampler(mark, atlas).read_row(pixel, {&ink, 1});
            return alpha_of(ink) != 0;
        });
        if (found != sorted.rend())
            return Inspected{world.map_index(), found->source, id_of(world, *found)};
    }
    return std::nullopt;
}

std::optional<Inspection> inspect(const World& world, std::span<const Upright> sorted,
                                  Inspected thing) {
    const auto found = std::ranges::find_if(sorted, [&](const Upright& at) {
        return at.source == thing.source && id_of(world, at) == thing.id;
    });
    if (thing.map != world.map_index() || found == sorted.end()) return std::nullopt;
    const Rect box = box_of(world, *found);
    Inspection inspection{picture_rect(world, *found)};
    std::string source = std::filesystem::path(world.map().file).filename().string();
    if (const int line = line_of(world, *found); line > 0) source += fmt::format(":{}", line);
    if (thing.source == Source::actor && thing.id >= world.map().first_free_id)
        source = "made in play";
    inspection.lines = {fmt::format("{}  {}", title_of(world, *found), source),
                        box.empty() ? fmt::format("no box, floor {}", int{found->z})
                                    : fmt::format("box {}x{} at {},{}, floor {}", box.width(),
                                                  box.height(), box.left, box.top, int{found->z}),
                        state_of(world, *found)};
    const auto overlaps = [&](const Upright& other) {
        return other.is_object() && picture_rect(world, other).overlaps(inspection.picture);
    };
    if (const auto behind =
            std::find_if(std::make_reverse_iterator(found), sorted.rend(), overlaps);
        behind != sorted.rend())
        inspection.lines.push_back(
            fmt::format("over {}: {}", title_of(world, *behind), why_before(*behind, *found)));
    if (const auto ahead = std::find_if(found + 1, sorted.end(), overlaps); ahead != sorted.end())
        inspection.lines.push_back(
            fmt::format("under {}: {}", title_of(world, *ahead), why_before(*found, *ahead)));
    return inspection;
}

}  // namespace lintel
