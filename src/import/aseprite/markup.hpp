#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel::aseprite {

/// Numbered as in the file.
enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

struct Tag {
    SourceLocation place;
    std::string name;
    int first = 0;
    int last = 0;
    Direction direction = Direction::forward;
    int repeats = 0;  ///< 0 means for ever.
};

struct SliceKey {
    Rect bounds;                 ///< Empty while the slice is hidden.
    std::optional<Point> pivot;  ///< From the corner of `bounds`.
};

struct Slice {
    SourceLocation place;
    std::string name;
    std::map<std::int64_t, SliceKey> keys;  ///< By first frame; each holds until the next.
};

/// What an artist marks on the frames, in an Aseprite file and in its JSON export alike.
struct Markup {
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// Gives a sheet that has its frames their animations, foot point, body box and hit boxes.
void apply_markup(Sources& sources, const Markup& markup, doc::SpriteSheet& sheet);

}  // namespace lintel::aseprite
