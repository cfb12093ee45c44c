#pragma once

#include <array>
#include <string>
#include <vector>

#include "content/layer.hpp"
#include "content/marks.hpp"
#include "content/scripting.hpp"
#include "content/sound.hpp"
#include "content/terrain.hpp"
#include "content/wall_mask.hpp"
#include "content/zones.hpp"
#include "core/random.hpp"
#include "schema/limits.hpp"
#include "schema/properties.hpp"
#include "schema/settings.hpp"

namespace lintel {

/// The walls of every floor.
struct Floors {
    std::vector<WallMask> masks;  ///< The first serves each floor that has no walls of its own.
    std::array<std::uint16_t, highest_z - lowest_z + 1> mask_of_z{};

    const WallMask& operator[](int z) const { return masks[mask_of_z[z - lowest_z]]; }
    bool has_own_walls(int z) const { return mask_of_z[z - lowest_z] != 0; }
};

/// What an object is called, and the line of the map's file that made it.
struct Label {
    std::string name;
    int line = 0;
};

struct PlacedActor {
    ActorDef def;
    ActorId id{};
};

/// A map, cooked for play.
struct Map {
    std::string name;  ///< As `lintel run` prints it.
    std::string file;  ///< As warnings name it.
    std::string key;   ///< As saves name it: from the game's folder.
    std::string uid;   ///< What its editor knows it by through any renaming; Tiled has none.
    Rect bounds;
    Point origin;    ///< Where its (0, 0) lies among the other maps.
    int region = 0;  ///< It adjoins only maps of the same one.
    Size cell;
    Pixel background = 0;  ///< Premultiplied.
    Point parallax_origin;

    std::vector<Layer> layers;     ///< By z, then plane, then place in the file.
    std::vector<Scenery> scenery;  ///< By serial.
    RectIndex scenery_index;
    Floors floors;
    Zones<Stairs> stairs;
    Zones<Ledge> ledges;
    Zones<Door> doors;
    Zones<Room> rooms;
    Terrain terrain;
    CameraMode camera = CameraMode::follow;

    std::vector<PlacedActor> actors;  ///< By serial. The hero is not among them.
    std::vector<ActorId> wired;       ///< The actors that flags act on.
    PlacedActor hero;
    bool places_hero = false;  ///< If not, the hero's position means nothing.
    ActorId first_free_id{};
    std::vector<Label> labels{1};

    int darkness = 0;              ///< Out of 255.
    std::vector<Light> lights;     ///< Of what is no actor.
    std::optional<SoundId> music;  ///< Unset lets what is playing go on.

    std::optional<Script> script;
    Zones<Marker> markers;
    std::vector<Field> fields;
    std::map<NameId, std::vector<Field>> fields_of_actors;
    std::optional<EditableTiles> editable;

    /// Stands for it in hashes. Its name would differ from one editor's file to another's.
    std::uint64_t signature() const {
        std::uint64_t mixed = 0;
        for (const int number : {bounds.width(), bounds.height(), origin.x, origin.y})
            mixed = Random(mixed + static_cast<std::uint32_t>(number)).next();
        return mixed;
    }
    const Label& label(NameId id) const { return labels[static_cast<std::size_t>(id)]; }
};

}  // namespace lintel
