#include "import/cook/cook_zones.hpp"

#include "content/limits.hpp"
#include "import/cook/outline.hpp"

namespace lintel {
namespace {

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

void follow_line(const PlacedObject& placed, Point foot, ObjectRef line, Details& details) {
    details.path = points_of(line);
    details.path_loops = line.object->shape == doc::Shape::polygon;
    if (placed.kind != ObjectKind::platform) return;
    const Point shift = foot - details.path.front();
    for (Point& point : details.path)
        point = Rect::around({}, {farthest_pixel, farthest_pixel}).nearest_to(point + shift);
}

void follow_list(const PlacedObject& placed, Point foot, const doc::Property& list,
                 Details& details) {
    details.path = {foot};
    for (const doc::Property& item : list.as_list()) {
        if (const auto point = point_in_cell(placed, foot, item)) {
            details.path.push_back(*point);
        } else if (const auto found = placed.wiring.objects.find(item); found.empty()) {
            placed.flaw(
                "path {} is no object of this map, so it is left out; choose a polyline here",
                name_in_message(item));
        } else if (found.front().object->points.empty()) {
            details.path.push_back(points_of(found.front()).front());
        } else {
            return follow_line(placed, foot, found.front(), details);
        }
    }
}

}  // namespace

Point first_point_of(const PlacedObject& placed) {
    return points_of({&placed.layer, &placed.object}).front();
}

void cook_path(const PlacedObject& placed, Point foot, Details& details) {
    const doc::Property* list = placed.traits.find("path");
    if (list != nullptr && !refers_to_nothing(*list)) {
        follow_list(placed, foot, *list, details);
    } else if (!placed.object.points.empty()) {
        follow_line(placed, foot, {&placed.layer, &placed.object}, details);
    }
    placed.kitchen.sources.spend(std::ssize(details.path) * 8, placed.object.place);
    if (details.path.size() < 2) details.path.clear();
    if (!details.path.empty())
        details.wait = placed.traits.number("wait", 0, limits::ticks).value_or(0);
}

}  // namespace lintel
