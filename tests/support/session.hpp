#pragma once

#include "game/loader/open.hpp"
#include "game/session.hpp"
#include "support/scene.hpp"

namespace lintel::test {

/// For tests that look inside the running game.
inline Session open_session(const std::string& path, const GameOptions& options = {}) {
    auto session = start_session(path, options);
    if (!session) throw std::runtime_error(describe(session.error(), "error"));
    return std::move(*session);
}

// These settle at once.
inline ActorId spawn(World& world, const ActorDef& def) {
    const ActorId id = world.spawn({def});
    world.actors.flush();
    return id;
}

inline void despawn(World& world, ActorId id) {
    if (const auto index = world.actors.find(id)) world.actors.despawn(*index);
    world.actors.flush();
}

/// The pixels of floor `z` that block, drawn as `#` within `region`.
inline std::vector<std::string> wall_picture(const Scene& scene, Rect region, int z = 0) {
    const Session session = open_session(scene.save());
    std::vector<std::string> rows;
    for (int y = region.top; y < region.bottom; ++y) {
        rows.emplace_back();
        for (int x = region.left; x < region.right; ++x) {
            rows.back() += session.world().map().floors[z].blocks({x, y, x + 1, y + 1}) ? '#' : '.';
        }
    }
    return rows;
}

/// Around every pixel of floor `z` that blocks, inside the map.
inline Rect wall_bounds(const Scene& scene, int z = 0) {
    const Session session = open_session(scene.save());
    const WallMask& walls = session.world().map().floors[z];
    const Rect map = walls.bounds();
    Rect rows;
    Rect columns;
    for (int y = map.top; y < map.bottom; ++y) {
        if (const Rect row{map.left, y, map.right, y + 1}; walls.blocks(row))
            rows = rows.united(row);
    }
    for (int x = map.left; x < map.right; ++x) {
        if (const Rect column{x, map.top, x + 1, map.bottom}; walls.blocks(column))
            columns = columns.united(column);
    }
    return rows.clipped(columns);
}

}  // namespace lintel::test
