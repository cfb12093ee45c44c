#include "support/aseprite_writer.hpp"

namespace lintel::test {

std::string sample_aseprite() {
    using namespace ase;
    const std::vector<Pixel> colours{0, rgba(200, 40, 40), rgba(40, 200, 40, 128), rgba(9, 9, 90)};
    const std::string square = bytes({1, 2, 3, 0});
    const FrameDef first{{
        colour_profile(1),
        chunk(0x2008, dword(0) + std::string(8, '\0')),  // External files.
        old_palette(0x11, {black, rgba(63, 0, 0)}),
        old_palette(0x04, colours),
        palette(colours),
        tileset({2, 2}, 2, bytes({0, 0, 0, 0}) + square),
        layer({.flags = background}),
        chunk(0x2020, dword(1) + word(2) + "hi"),  // User data.
        group({.blend = 1, .opacity = 200}),
        layer({.depth = 1, .opacity = 180}),
        layer({.depth = 1, .blend = 12}),
        tilemap_layer(),
        tags({{"idle_down", 0, 0}, {"walk_right", 0, 2, 2}, {"attack", 1, 2, 1, 1}}),
        raw_cel({}, {2, 2}, square),
        chunk(0x2006, std::string(36, '\0')),  // A cel's precise bounds.
        cel({.layer = 2, .at = {1, 1}}, {2, 2}, square),
        cel({.layer = 3, .at = {1, 0}, .opacity = 99}, {2, 2}, square),
        tilemap_cel({.layer = 4, .at = {3, 3}}, {2, 2}, {1, 1 | flip_x, 1 | transpose | flip_y, 0}),
        slice("foot", {{0, {3, 6, 5, 8}}}, Point{1, 1}),
        slice("body", {{0, {2, 4, 6, 8}}}, {}, true),
        slice("hit", {{1, {5, 2, 8, 4}}, {2, {}}}),
    }};
    const FrameDef second{{palette({white}, 1), linked_cel({.layer = 2, .z_index = 1}, 0),
                           linked_cel({.layer = 3}, 0)},
                          50};
    const FrameDef third{{linked_cel({.layer = 4, .at = {-1, -1}}, 0)}};
    return file({.size = {8, 8}, .bits = 8, .flags = 3}, {first, second, third});
}

std::string sample_sheet_json() {
    return R"({"frames": {
  "a 0": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "rotated": false, "trimmed": false,
          "spriteSourceSize": {"x": 0, "y": 0, "w": 8, "h": 8},
          "sourceSize": {"w": 8, "h": 8}, "duration": 100},
  "a 1": {"frame": {"x": 8, "y": 0, "w": 4, "h": 6}, "rotated": false, "trimmed": true,
          "spriteSourceSize": {"x": 2, "y": 1, "w": 4, "h": 6},
          "sourceSize": {"w": 8, "h": 8}, "duration": 50},
  "a 2": {"frame": {"x": 0, "y": 8, "w": 4, "h": 6}, "rotated": true, "trimmed": true,
          "spriteSourceSize": {"x": 1, "y": 2, "w": 4, "h": 6},
          "sourceSize": {"w": 8, "h": 8}, "duration": 200}},
 "meta": {"image": "sheet.png", "format": "RGBA8888", "size": {"w": 16, "h": 16}, "scale": "1",
  "frameTags": [{"name": "idle_down", "from": 0, "to": 0, "direction": "forward"},
                {"name": "walk_right", "from": 0, "to": 2, "direction": "pingpong"},
                {"name": "attack", "from": 1, "to": 2, "direction": "reverse", "repeat": "1"}],
  "slices": [
   {"name": "foot", "keys": [{"frame": 0, "bounds": {"x": 3, "y": 6, "w": 2, "h": 2},
                              "pivot": {"x": 1, "y": 1}}]},
   {"name": "body", "keys": [{"frame": 0, "bounds": {"x": 2, "y": 4, "w": 4, "h": 4}}]},
   {"name": "hit", "keys": [{"frame": 1, "bounds": {"x": 5, "y": 2, "w": 3, "h": 2}},
                            {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]}]}}
)";
}

}  // namespace lintel::test
