#include "import/aseprite/compose.hpp"

#include <tuple>

namespace lintel::aseprite {
namespace {

/// The list for the contents of `group`, which grows to hold `bounds`. Cels come in the order of
/// their layers, so a group that is already stacked is the last of its own list.
std::vector<Stacked>& members_of(const Document& document, std::optional<int> group, Rect bounds,
                                 std::vector<Stacked>& stack) {
    if (!group || !document.flattens_groups) return stack;
    const Layer& layer = document.layers[*group];
    std::vector<Stacked>& siblings = members_of(document, layer.group, bounds, stack);
    if (siblings.empty() || siblings.back().layer != &layer) siblings.push_back({&layer});
    siblings.back().bounds = siblings.back().bounds.united(bounds);
    return siblings.back().members;
}

void sort_by_z_index(std::vector<Stacked>& stack) {
    // No z-index takes a cel beneath the background.
    const auto height_of = [](const Stacked& item) {
        const int z_index = item.cel != nullptr ? item.cel->z_index : 0;
        return std::tuple(!item.layer->is_background, item.layer->rank + z_index, z_index);
    };
    std::sort(stack.begin(), stack.end(),
              [&](const Stacked& a, const Stacked& b) { return height_of(a) < height_of(b); });
    for (Stacked& item : stack) sort_by_z_index(item.members);
}

}  // namespace

std::vector<Stacked> stack_of(const Document& document, const Frame& frame) {
    std::vector<Stacked> stack;
    for (const auto& [index, cel] : frame.cels) {
        const Layer& layer = document.layers[index];
        const Rect bounds = cel.bounds.clipped(Rect::at({}, document.size));
        if (bounds.empty()) continue;
        members_of(document, layer.group, bounds, stack).push_back({&layer, &cel, bounds});
    }
    sort_by_z_index(stack);
    return stack;
}

std::int64_t steps_to_draw(const std::vector<Stacked>& stack) {
    constexpr int mixing_steps = 8;
    std::int64_t steps = 0;
    for (const Stacked& item : stack) {
        // A group or a tilemap has to make its pixels before it lays them down.
        const int making = item.cel == nullptr || item.cel->tiling ? 1 : 0;
        const int laying = item.layer->mode == BlendMode::normal ? 1 : mixing_steps;
        steps += area(item.bounds.size()) * (making + laying) + steps_to_draw(item.members);
    }
    return steps;
}

}  // namespace lintel::aseprite
