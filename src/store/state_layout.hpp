#pragma once

#include <set>
#include "sim/passage.hpp"
#include "store/archive.hpp"

namespace lintel {

/// Lays out the state of play with names in place of ids, so that it is still understood after the
/// game is edited.
class StateLayout {
public:
    StateLayout(Archive& archive, const Content& content) : archive_(archive), content_(content) {}

    void lay_out(Bookmark& bookmark);
    void lay_out(Passage& passage);

    /// What was read that the game no longer has, such as "item 'lamp'".
    const std::set<std::string>& lost() const { return lost_; }

private:
    /// Returns false if there is no such map now.
    bool map(std::uint32_t& index);
    void item(ItemId& id, bool is_missed);
    void sprite(SpriteId& id, SpriteId usual);
    void music(SoundId& id);
    void language(std::size_t& index);
    void point(Point& at, int reach);
    void fixed(Fixed& value, int pixels);
    void floor(int& z) { archive_.number(z, lowest_z, highest_z); }
    void facing(Facing& way) { archive_.number(way, Facing::up, Facing::left); }
    void keys(Keys& held);
    void destination(Destination& place);
    void holdings(Progress& progress);
    void flags(Progress& progress);
    void notes(Progress& progress);
    void progress(Progress& progress);
    void actor(Actor& actor, bool is_hero);
    void hero_state(HeroState& state);
    void interlude(Interlude& interlude);

    Archive& archive_;
    const Content& content_;
    std::set<std::string> lost_;
};

}  // namespace lintel
