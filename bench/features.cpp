#include "features.hpp"

namespace lintel::bench {
namespace {

Rect cell_at(int x, int y) {
    return Rect::at({x, y}, {1, 1});
}

/// Ten across and five down, over the view, and clear of the other features.
std::vector<Feature::Part> fifty(Feature::Part part) {
    std::vector<Feature::Part> parts;
    for (const int y : {-19, -6, 2, 12, 19}) {
        for (int x = -36; x <= 36; x += 8) {
            part.cells = cell_at(x, y);
            parts.push_back(part);
        }
    }
    return parts;
}

}  // namespace

std::vector<Feature> furnishings() {
    return {
        {"50 pots", fifty({{}, "pot"})},
        {"A pond", {{{-12, 4, -2, 10}, "", {{"terrain", "water"}}}}},
        {"A switch and its gate",
         {{cell_at(6, 5), "gate"}, {cell_at(8, 8), "switch", {{"target", "gate"}}}}},
        {"A raised bridge with stairs",
         {{{-6, -12, 6, -9}, "", {{"z", "1"}}},
          {{-7, -12, -6, -9}, "stairs", {{"rises", "right"}}},
          {{6, -12, 7, -9}, "stairs", {{"rises", "left"}}}}},
        {"A `tick` handler", {}, "on('tick', function() flags.steps = system.ticks() end)"},
    };
}

std::vector<Feature> all_features() {
    const std::vector<Feature> others{
        {"Tall grass", {{{-12, 4, -2, 10}, "", {{"terrain", "grass"}}}}},
        {"A conveyor", {{{-12, 4, -2, 5}, "", {{"terrain", "conveyor_right"}}}}},
        {"A pressure plate and its gate",
         {{cell_at(6, 5), "gate"}, {cell_at(8, 8), "plate", {{"target", "gate"}}}}},
        {"One chaser", {{cell_at(10, 10), "enemy", {{"behavior", "chase"}, {"damage", "0"}}}}},
        {"One coloured actor", {}, "map.all('npc')[1].color = '#ff8080'"},
        {"Particles", {}, "every(10, function() map.particles(hero, { count = 24 }) end)"},
        {"50 props among the actors", fifty({{}, "prop", {{"solid", "false"}}})},
        {"A roof that can fade",
         {{{-6, -12, 6, -9}, "", {{"roof", "true"}}}},
         "",
         "view.fade_roofs=true"},
        {"The hero's silhouette", {}, "", "view.silhouette=true"},
        {"A hole", {{{-12, 4, -2, 10}, "", {{"terrain", "hole"}}}}},
        {"A ledge", {{{-6, -12, 6, -11}, "ledge"}}},
        {"A platform", {{{-6, -12, -3, -9}, "platform"}}},
        {"A door", {{cell_at(6, 5), "door", {{"to", "door"}}}}},
        {"A room", {{{-12, -12, 12, 12}, "room"}}},
        {"One actor on a lower floor", {{cell_at(10, 10), "npc", {{"z", "-1"}}}}},
        {"One shooter",
         {{cell_at(5, 0), "enemy", {{"behavior", "shoot"}}}},
         "hero.shielded = true"},
        {"A tile that changes", {}, "every(30, function() map.set_tile('Ground', 1, 1, 0) end)"},
        {"A tint", {}, "screen.tint('#ffd0a0')", "", 1.3},
        {"Darkness with 50 lights", fifty({{}, "pot", {{"light", "48"}}}), "screen.darken(0.8)", "",
         1.3},
    };
    std::vector<Feature> all = furnishings();
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

}  // namespace lintel::bench
