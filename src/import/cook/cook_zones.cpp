#include "import/cook/cook_zones.hpp"

#include "content/limits.hpp"
#include "import/cook/outline.hpp"

namespace lintel {
namespace {

bool has_size(const PlacedObject& placed) {
    const bool is_empty = placed.extent.rounded().empty();
    if (is_empty)
        placed.flaw("this {} has no size, and is left out; draw it as a rectangle",
                    class_of(placed.object));
    return !is_empty;
}

/// Its own floor if that goes on past it; or else the highest with ground within a hop.
int floor_beyond(const MapBuilder& builder, const Ledge& ledge) {
    const Rect edge = Rect::pixel(ground_ahead(ledge.area, ledge.facing, 1).centre());
    if (ledge.z <= 0 || !builder.blocks(ledge.z, edge)) return ledge.z;
    constexpr int longest_hop = 88;
    for (int z = ledge.z - 1; z > 0; --z) {
        for (int distance = 0; builder.has_ground(z) && distance <= longest_hop; distance += 8) {
            if (!builder.blocks(z, edge.moved(step_toward(ledge.facing) * distance))) return z;
        }
    }
    return 0;
}

std::vector<Point> points_of(ObjectRef ref) {
    const doc::Affine layer = doc::Affine::shift(ref.layer->offset);
    if (ref.object->points.empty())
        return {doc::round_pixel(extent_of(*ref.object, layer).bottom_centre())};
    const doc::Affine placement = layer * placement_of(*ref.object);
    std::vector<Point> points;
    points.reserve(ref.object->points.size());
    for (const doc::Vector point : ref.object->points)
        points.push_back(doc::round_pixel(placement(point)));
    return points;
}

/// An LDtk point names a cell. The actor goes as far as that is from its own.
std::optional<Point> point_in_cell(const PlacedObject& placed, Point foot,
                                   const doc::Property& item) {
    const auto coordinate = [&](std::string_view name, int side) -> std::optional<int> {
        const doc::Property* member = item.parts ? item.parts->members.find(name) : nullptr;
        return member != nullptr
                   ? parse_int(member->value, -farthest_pixel / side, farthest_pixel / side)
                   : std::nullopt;
    };
    const int grid = std::get<doc::ObjectLayer>(placed.layer.body).grid;
    const auto x = coordinate("cx", grid);
    const auto y = coordinate("cy", grid);
    if (!x || !y) return std::nullopt;
    const Point moved = foot + (Point{*x, *y} - placed.object.cell) * grid;
    return Rect::around({}, {farthest_pixel, farthest_pixel}).nearest_to(moved);
}

void follow_line(const PlacedObject& placed, Point foot, ObjectRef line,
                 ActorProperties& properties) {
    properties.path = points_of(line);
    properties.path_loops = line.object->shape == doc::Shape::polygon;
    if (placed.kind != ObjectKind::platform) return;
    const Point shift = foot - properties.path.front();
    for (Point& point : properties.path)
        point = Rect::around({}, {farthest_pixel, farthest_pixel}).nearest_to(point + shift);
}

void follow_list(const PlacedObject& placed, Point foot, const doc::Property& list,
                 ActorProperties& properties) {
    properties.path = {foot};
    for (const doc::Property& item : list.as_list()) {
        if (const auto point = point_in_cell(placed, foot, item)) {
            properties.path.push_back(*point);
        } else if (const auto found = placed.wiring.objects.find(item); found.empty()) {
            placed.flaw(
                "path {} is no object of this map, so it is left out; choose a polyline here",
                name_in_message(item));
        } else if (found.front().object->points.empty()) {
            properties.path.push_back(points_of(found.front()).front());
        } else {
            return follow_line(placed, foot, found.front(), properties);
        }
    }
}

}  // namespace

void cook_stairs(const PlacedObject& placed) {
    Stairs stairs{.area = placed.extent.rounded(), .z = placed.traits.z()};
    stairs.top_z = placed.traits.number("top_z", lowest_z, highest_z).value_or(stairs.z + 1);
    stairs.rises = placed.traits.choice<Facing>("rises", facing_names).value_or(Facing::up);
    if (stairs.area.empty())
        return placed.flaw("these stairs have no size, and are left out; draw them as a rectangle");
    if (stairs.top_z <= stairs.z || stairs.top_z > highest_z) {
        return placed.flaw(
            "these stairs lead from floor {} to {}, and are left out; make 'top_z' the higher",
            stairs.z, stairs.top_z);
    }

    placed.builder.add_stairs(stairs, placed.object.place);
    for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
        const int z = stairs.floor_toward(way);
        if (placed.builder.has_ground(z)) continue;
        placed.flaw(
            "these stairs lead to floor {0}, which has no tiles; paint it on a layer with z = {0}",
            z);
        const Rect end = ground_ahead(stairs.area, way, 1);
        placed.builder.add_walls(z, {&end, 1}, {}, placed.object.place);
    }
}

void cook_ledge(const PlacedObject& placed) {
    if (!has_size(placed)) return;
    Ledge ledge{.area = placed.extent.rounded(), .z = placed.traits.z(), .facing = placed.facing()};
    ledge.to_z = placed.traits.number("to_z", lowest_z, highest_z)
                     .value_or(floor_beyond(placed.builder, ledge));
    const Rect bounds = placed.builder.bounds();
    if (!bounds.overlaps(ground_ahead(ledge.area, opposite(ledge.facing), 1)))
        placed.warn(
            "this ledge is hopped from beyond the map's edge, so it is only a wall; move it in by "
            "a cell");
    if (!placed.builder.has_ground(ledge.to_z)) {
        return placed.flaw(
            "this ledge leads to floor {0}, which has no tiles, and is left out; paint it on a "
            "layer with z = {0}",
            ledge.to_z);
    }
    placed.builder.add_ledge(ledge, placed.object.place);
}

void cook_door(const PlacedObject& placed) {
    if (!has_size(placed)) return;
    const doc::Property* to = placed.traits.find("to");
    if (to == nullptr || refers_to_nothing(*to))
        return placed.flaw("this door leads nowhere; give it a 'to', such as \"cave.tmx#entry\"");
    Door door{.area = placed.extent.rounded(),
              .z = placed.traits.z(),
              .key = placed.key(),
              .inputs = placed.inputs(),
              .name = placed.add_label()};
    if (door.key != ItemId::none) door.unlocked = placed.context.new_flag(placed.object);
    placed.builder.add_door(std::move(door));
    placed.context.door_leads.push_back(*to);
}

void cook_room(const PlacedObject& placed) {
    if (!has_size(placed)) return;
    const auto [cleared, calm] = placed.wiring.outputs_of(placed.object);
    placed.builder.add_room({.area = placed.extent.rounded(), .cleared = cleared, .calm = calm},
                            placed.traits.stated().number("z", lowest_z, highest_z));
}

Point first_point_of(const PlacedObject& placed) {
    return points_of({&placed.layer, &placed.object}).front();
}

void cook_path(const PlacedObject& placed, Point foot, ActorProperties& properties) {
    const doc::Property* list = placed.traits.find("path");
    if (list != nullptr && !refers_to_nothing(*list)) {
        follow_list(placed, foot, *list, properties);
    } else if (!placed.object.points.empty()) {
        follow_line(placed, foot, {&placed.layer, &placed.object}, properties);
    }
    placed.context.sources.spend(std::ssize(properties.path) * 8, placed.object.place);
    if (properties.path.size() < 2) properties.path.clear();
    if (!properties.path.empty())
        properties.wait = placed.traits.number("wait", 0, limits::ticks).value_or(0);
}

}  // namespace lintel
