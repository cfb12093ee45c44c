#pragma once

#include "core/record.hpp"
#include "save/catalogue.hpp"
#include "sim/maps/snapshot.hpp"

namespace lintel {

/// Lays out the state of play with names in place of ids, so that it is still understood after the
/// game is edited.
class StateLayout {
public:
    StateLayout(const Content& content, KnownRenames known)
        : content_(content), catalogue_(content, std::move(known)) {}

    void serialize(Record& record, Snapshot& snapshot);
    /// Returns false if its map is no longer in the game.
    bool serialize(Record& record, MapEntry& map_entry);

    /// The map that a snapshot was made on, if the game no longer has it.
    const std::optional<Missing>& lost_map() const { return lost_map_; }

private:
    /// Each returns the map that the game no longer has, if any, and leaves the value as it was.
    std::optional<Missing> map(Record& record, std::uint32_t& index);
    std::optional<Missing> destination(Record& record, std::string_view name, Destination& place);

    void item(Record& record, std::string_view name, ItemId& id);
    void sprite(Record& record, SpriteId& id, SpriteId usual);
    void language(Record& record, std::size_t& index);
    void progress(Record& record, Progress& progress);
    void actor(Record& record, Actor& actor, bool is_hero);
    void transition(Record& record, Transition& transition);

    const Content& content_;
    NameCatalogue catalogue_;
    std::optional<Missing> lost_map_;
};

}  // namespace lintel
