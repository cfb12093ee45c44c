#pragma once

#include "content/font.hpp"
#include "content/layer.hpp"
#include "content/sound.hpp"
#include "core/direction.hpp"
#include "core/random.hpp"
#include "core/value.hpp"
#include "schema/properties.hpp"

namespace lintel {

// Rectangles of a map that mean something and never move.

/// The most pixels past a ledge that a hop can go, at scale 1.
inline constexpr int widest_cliff = 88;

/// Solid in the walls of every floor that it spans; movement hops it one way.
struct Ledge {
    Rect area;
    int z = 0;
    int to_z = 0;
    Facing facing = Facing::down;
};

/// Somewhere to arrive.
struct Destination {
    std::uint32_t map = 0;
    Point foot;
    int z = 0;
    std::optional<Facing> facing;  ///< Unset keeps the hero's.
    Rect doorway;  ///< The area of the door that is arrived at, which may lie in a wall; or empty.

    /// Whether it is that very point.
    bool is_at(const Destination& other) const {
        return map == other.map && foot == other.foot && z == other.z;
    }
};

struct Door {
    Rect area;
    int z = 0;
    std::optional<Destination> to;  ///< Unset if it leads nowhere.

    ItemId key = ItemId::none;
    FlagId unlocked = FlagId::none;
    Inputs inputs;
    NameId name = NameId::none;
    bool shows_padlock = true;
    MessageId says = MessageId::none;
    SpriteId portrait = SpriteId::invisible;
};

/// A rectangle whose holes lead somewhere. Maps call it a door that `falls`.
struct Shaft {
    Rect area;
    int z = 0;
    std::optional<Destination> to;  ///< Unset if it leads nowhere.
    /// If so, `to->foot` is not where the hero lands, but what is added to where he fell.
    bool keeps_position = false;
};

struct Room {
    Rect area;
    std::vector<ActorId> enemies;
    FlagId cleared = FlagId::none;  ///< None if nothing is wired to it.
    /// Holds open the exits of a room that `traps`: set until the hero is inside, and once cleared.
    FlagId exits_open = FlagId::none;
};

/// Zones of one kind, to be found by place.
template <typename Zone>
class Zones {
public:
    Zones() = default;
    explicit Zones(std::vector<Zone> zones) : all_(std::move(zones)) {
        std::vector<Rect> areas;
        areas.reserve(all_.size());
        for (const Zone& zone : all_) {
            areas.push_back(zone.area);
            extent_ = extent_.united(zone.area);
        }
        index_ = RectIndex(areas);
    }

    bool empty() const { return all_.empty(); }
    std::span<const Zone> all() const { return all_; }
    /// The zone's `area` must not be changed, since it is indexed.
    Zone& edit(std::size_t index) { return all_[index]; }

    bool may_overlap(Rect region) const { return extent_.overlaps(region); }
    /// Calls `visit(zone)`, perhaps more than once, for each that overlaps `region`.
    template <typename Visit>
    void for_each_in(Rect region, Visit visit) const {
        if (!may_overlap(region)) return;
        const auto try_one = [&](const Zone& zone) {
            if (zone.area.overlaps(region)) visit(zone);
        };
        constexpr std::size_t few = 6;
        if (all_.size() <= few) {
            std::ranges::for_each(all_, try_one);
        } else {
            index_.near(region, [&](std::uint32_t index) { try_one(all_[index]); });
        }
    }

    /// The earliest in the file that overlaps `region` and passes `test`; null if none does.
    template <typename Test>
    const Zone* first_in(Rect region, Test test) const {
        const Zone* found = nullptr;
        for_each_in(region, [&](const Zone& zone) {
            if ((found == nullptr || &zone < found) && test(zone)) found = &zone;
        });
        return found;
    }

    /// Calls `visit(zone, index)` once for each that overlaps `region`, in the order of the file.
    template <typename Visit>
    void for_each_in_order(Rect region, Visit visit) const {
        const Zone* last = nullptr;
        while ((last = first_in(region,
                                [&](const Zone& zone) { return last == nullptr || &zone > last; })))
            visit(*last, static_cast<std::size_t>(last - all_.data()));
    }

private:
    std::vector<Zone> all_;
    Rect extent_;
    RectIndex index_;
};

/// A rectangle that joins two floors. In the walls of both it is solid; movement lets actors in by
/// its ends.
struct Stairs {
    Rect area;
    int z = 0;
    int top_z = 1;
    Facing rises = Facing::up;

    bool joins(int floor) const { return floor == z || floor == top_z; }
    /// The floor at the end that lies `way`, which is `rises` or its opposite.
    int floor_toward(Facing way) const { return way == rises ? top_z : z; }

    /// The part of `box` that lies past the end toward `way`; it may be empty.
    Rect past_end(Rect box, Facing way) const {
        switch (way) {
            case Facing::up: box.bottom = std::min(box.bottom, area.top); break;
            case Facing::down: box.top = std::max(box.top, area.bottom); break;
            case Facing::left: box.right = std::min(box.right, area.left); break;
            case Facing::right: box.left = std::max(box.left, area.right); break;
        }
        return box;
    }

    bool is_between_sides(Rect box) const {
        return is_horizontal(rises) ? box.top >= area.top && box.bottom <= area.bottom
                                    : box.left >= area.left && box.right <= area.right;
    }
};

struct Script {
    std::string name;  ///< As Lua's own messages give it: the same wherever the game lies.
    std::string file;  ///< As warnings name it.
    std::string text;
};

/// A placeholder for a module that the host program implements in C++.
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
    std::vector<Scenery> scenery;  ///< By id.
    RectIndex scenery_index;
    Floors floors;
    Zones<Stairs> stairs;
    Zones<Ledge> ledges;
    Zones<Door> doors;
    Zones<Shaft> shafts;
    Zones<Room> rooms;
    Terrain terrain;
    CameraMode camera = CameraMode::follow;
    std::optional<bool> separates_rooms;  ///< Unset leaves it to the settings.

    std::vector<PlacedActor> actors;  ///< By id. The hero is not among them.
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

    /// Hashed in place of its name, which differs from one editor's file to another's.
    std::uint64_t signature() const {
        std::uint64_t mixed = 0;
        for (const int number : {bounds.width(), bounds.height(), origin.x, origin.y})
            mixed = Random(mixed + static_cast<std::uint32_t>(number)).next();
        return mixed;
    }
    /// How an actor was placed; null for the hero, and for one that was spawned.
    const ActorDef* placed(ActorId id) const {
        const auto at = std::ranges::lower_bound(actors, id, {}, &PlacedActor::id);
        return at != actors.end() && at->id == id ? &at->def : nullptr;
    }
    const Label& label(NameId id) const { return labels[static_cast<std::size_t>(id)]; }
};

}  // namespace lintel
