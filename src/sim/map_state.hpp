#pragma once

#include <map>
#include "content/content.hpp"
#include "sim/player.hpp"

namespace lintel {

/// A `PersistentDrop` while the hero is on its map, where it is a pickup.
struct TrackedDrop {
    ActorId pickup{};
    bool is_spawned = false;  ///< By a script.
    bool is_from_earlier_visit = false;
};

/// A pickup that must end up where the hero can get it.
struct WatchedPickup {
    ActorId id{};
    Point foot;                      ///< In the last tick.
    std::optional<Point> judged_at;  ///< Where it was last found to be within his reach.
};

/// A block or a pot that the hero has moved or destroyed, and that may be put back.
struct MovedThing {
    ActorId id{};
    ActorDef home;  ///< As it was before.
    Spot hero;      ///< Where he stood then.
    bool is_lost = false;
    std::optional<ActorId> platform;  ///< That it stood on.
    Point platform_foot;              ///< Where that was then.
};

/// A map, with what this visit has done to it.
class MapState {
public:
    MapState(const Content& content, std::size_t index)
        : camera_bounds(content.maps[index].bounds),
          separates_rooms(
              content.maps[index].camera == CameraMode::rooms &&
              content.maps[index].separates_rooms.value_or(content.camera.separates_rooms)),
          cooked_(&content.maps[index]),
          map_(cooked_),
          index_(static_cast<std::uint32_t>(index)) {}

    const Map& map() const { return *map_; }
    std::uint32_t map_index() const { return index_; }
    /// Unlike the map's own, these stay where they are when it is edited.
    const Zones<Room>& rooms() const { return cooked_->rooms; }

    /// A copy of the map that is this state's alone.
    Map& edit() {
        if (edited_.use_count() != 1) {
            edited_ = std::make_shared<Map>(*map_);
            map_ = edited_.get();
        }
        return *edited_;
    }
    bool is_edited() const { return edited_ != nullptr; }

    bool is_cut(Patch patch) const { return std::binary_search(cut.begin(), cut.end(), patch); }

    Rect camera_bounds;
    bool separates_rooms;                  ///< Only the room in `camera_bounds` is in play.
    Rect room_in_play;                     ///< It lags behind `camera_bounds` during a scroll.
    std::optional<ActorId> yielding_gate;  ///< Open against its wires, to let the hero out.
    const Room* trap = nullptr;            ///< The room that has shut the hero in.
    bool wires_changed = true;
    int wires_player = 0;  ///< Who last changed them.
    /// The player whose hero has just been put somewhere. The others must keep up with him.
    std::optional<int> placed_player;
    /// What a newcomer gets, once the first hero has had a change that was his alone.
    std::optional<Powers> common_powers;
    std::vector<Patch> cut;                  ///< The grass that has been cut, sorted.
    std::vector<TrackedDrop> tracked_drops;  ///< Some may be gone.
    std::vector<WatchedPickup> watched;
    std::vector<MovedThing> moved;  ///< In the order in which he first moved them.
    std::vector<ActorId> platforms;
    /// Where a script has put a chest or the like, that a platform has since arrived beneath.
    std::map<ActorId, Point> grounded;
    std::vector<std::string>
        own_messages;                ///< What spawned things say. Their ids follow the game's.
    std::uint64_t tile_changes = 0;  ///< A digest of them; 0 with none.

private:
    const Map* cooked_;
    const Map* map_;
    std::shared_ptr<Map> edited_;  ///< Copies of the state share it until one edits it.
    std::uint32_t index_;
};

}  // namespace lintel
