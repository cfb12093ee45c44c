// Entering, leaving and changing maps.
#pragma once

#include "core/diagnostics.hpp"
#include "lintel/result.hpp"
#include "lintel/space.hpp"
#include "sim/world.hpp"

namespace lintel {

// start.cpp: the first map.

/// The game at tick 0, with everyone who was placed inside a wall moved out of it. Fails only if
/// the hero fits nowhere. `start` overrides the map's.
Result<World> start_world(const Content& content, std::optional<Spot> start, Warnings& warnings);

/// Readies a new world's actors for the hero, whose progress it already holds.
void begin_visit(World& world, Warnings& warnings);

/// Fails if a program asks for a start or a view that no game can have.
Result<void> check_opening(std::optional<Spot> spawn, std::optional<Size> view);

/// The error for asking for more players than the `most` that a game allows.
Diagnostic too_many_players(int players, int most);

/// The `KEY=VALUE` override that asks for this view.
std::string setting_of_view(Size view);

// travel.cpp: from map to map.

/// What scripts can set on the hero. It lasts through maps, deaths and saves.
struct HeroSettings {
    SpriteId sprite = SpriteId::invisible;
    std::uint16_t animation = Actor::no_animation;
    bool solid = true;
    bool flies = false;
    bool shielded = false;
    std::optional<int> light;
    Abilities abilities;
    Look look;

    static HeroSettings of(const Actor& hero, const Player& player);
    void apply(Actor& hero, Player& player) const;
};

/// Adds to `progress` what must be remembered of this map once the hero has gone.
void note_what_is_left(const World& world, Progress& progress);

/// A player between two maps.
struct Traveller {
    Actor hero;
    std::optional<Actor> load;
    Player player;
};

/// All that the hero brings to a map. The world that he enters is made from this alone, so a save
/// can make it again.
struct MapEntry {
    enum class Kind : std::uint8_t {
        start,  ///< Only `spawn`, `players` and the language count.
        border,
        fade,
        resume,  ///< From a save's snapshot. He is stood at the destination.
    };

    Kind kind = Kind::start;
    std::uint32_t map = 0;
    Progress progress;
    std::optional<Spot> spawn;
    int players = 1;  ///< Who start.
    std::uint32_t tick = 0;
    std::uint32_t clock = 0;
    Traveller first;                  ///< His hero is where they all arrive.
    std::vector<Traveller> partners;  ///< In the order of their numbers.
    /// As he left. At a border, `camera_from` and `way` are of the scroll or glide to come.
    Transition transition;
};
inline constexpr auto map_entry_kinds = table<Named<MapEntry::Kind>>({
    {MapEntry::Kind::start, "start"},
    {MapEntry::Kind::border, "border"},
    {MapEntry::Kind::fade, "fade"},
    {MapEntry::Kind::resume, "resume"},
});

MapEntry first_map_entry(const Content& content, std::optional<Spot> spawn, int players = 1);

/// A change of map: the world that the hero has left, and what he took to the next.
struct Crossing {
    World left;
    MapEntry map_entry;
};

/// Starts the fade, if the hero has just walked into a door that will have him.
void try_doors(World& world, Player& player);

/// Whether `travel` would now end the visit to this map.
bool is_leaving(const World& world);

/// The map that he is then going to.
std::size_t next_map(const World& world);

/// The hero as he leaves. What scripts still do there may reward him, but cannot move or harm him.
class Departure {
public:
    explicit Departure(const World& world);

    void restore(World& world) const;

private:
    std::vector<Traveller> party_;
    Transition transition_;
    Rect camera_bounds_;
};

/// Takes the hero across a border or to the far side of a fade, if this tick brought him to one.
/// The actors of a map that he enters start afresh.
std::optional<Crossing> travel(World& world, Warnings& warnings);

/// The world that an entry leads to. Fails if the hero fits nowhere in it.
Result<World> world_after(const Content& content, const MapEntry& map_entry, Warnings& warnings);

/// An adjoining map as the hero would find it now, before its scripts run.
World preview_of(const World& world, std::uint32_t map_index);

// rooms.cpp: going from room to room.

/// Springs traps, and starts a scroll if the hero has passed into another room.
void follow_hero_through_rooms(World& world);

/// Once the hero is in a new room: stops the enemies of the others, and puts their blocks back.
void bring_room_into_play(World& world);

/// Starts a scroll to the hero's room, from a view whose corner is at `from`.
void begin_scroll(World& world, Point from, Facing way);

/// Walks the hero on by this tick's share.
void drift_with_scroll(World& world);

// camera.cpp: what is in view.

/// Where the view belongs: centred on the heroes' foot points, stopping at the edges of the map or
/// room. What is smaller than the view sits in its middle.
Rect camera_goal(const World& world);

/// The part of the map in view: the goal, or on the way there in a scroll or a glide.
Rect camera_view(const World& world);
/// The same, with no shaking.
Rect steady_view(const World& world);

/// Moves a gliding view one tick's way toward its goal, even while play is paused.
void step_glide(World& world);

// snapshot.cpp: what a save keeps.

/// What lasts of one tick of play, as plain data. Going on from it is like leaving the map and
/// coming back.
struct Snapshot {
    Progress progress;
    Destination place;  ///< The last firm ground that the hero stood on.
    Destination entry;  ///< Where he came into that map.
    int health = 1;
    std::uint32_t tick = 0;
    HeroSettings hero;
    bool has_changed_tiles = false;

    struct Partner {
        int number = 1;
        int health = 1;
        HeroSettings hero;
    };
    std::vector<Partner> partners;
};

/// Whether nothing is half done, such as a bomb that is spent but has not gone off.
bool is_safe_point(const World& world);

/// Of a world that has just been made.
Snapshot first_snapshot(const World& world);
/// Brings one up to the present tick of the same visit.
void update_snapshot(Snapshot& snapshot, const World& world);

/// Leads to the snapshot's map, with the hero at `place`.
MapEntry map_entry_to(const Snapshot& snapshot, const Destination& place);

/// Whether the hero could be shut in where he stands, in a world that has just been made from
/// `snapshot`, and would be better off where he entered. Blocks, pots, gates and tiles are back as
/// they were placed, and the maker may have built new walls.
bool may_be_shut_in(const World& world, const Snapshot& snapshot);

// tile_edits.cpp: tiles that scripts change.

/// Changes a cell of one of the map's editable layers to a tile that it has a look for, or with 0
/// to none: its picture, walls and terrain. Returns true if the scenery changed, which then needs
/// `index_scenery` before it is drawn.
bool change_tile(World& world, int layer, Point cell, std::uint32_t tile);

void index_scenery(World& world);
/// Makes a wall on floor `z`, and moves whoever stands there out of it.
void add_wall(World& world, Rect area, int z);

}  // namespace lintel
