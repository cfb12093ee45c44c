#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/geometry.hpp"
#include "core/value.hpp"
#include "schema/ids.hpp"

namespace lintel {

// What is kept of a game for its scripts.

struct Script {
    std::string name;  ///< As Lua's own messages give it: the same wherever the game lies.
    std::string file;  ///< As warnings name it.
    std::string text;
};

/// Holds the name of a module that a program brings.
inline Script stand_in_for(const std::string& name) {
    return {name, "", "return function() end"};
}

/// An object that is no actor, and has a name or a class.
struct Marker {
    Rect area;  ///< For a point, the pixel above it.
    Point foot;
    int z = 0;
    std::optional<Facing> facing;
    bool is_door = false;
    std::string name;
    std::string type;  ///< Its class.
    int line = 0;
    std::vector<Field> fields;
};

}  // namespace lintel
