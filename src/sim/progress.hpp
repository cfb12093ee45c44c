#pragma once

#include <vector>

#include "content/content.hpp"

namespace lintel {

/// A drop that was left on another map, by something that will not be there to drop it again.
struct Keepsake {
    std::uint32_t map = 0;
    Point foot;
    int z = 0;
    Loot loot;
};

/// What the hero has and has done. It goes with him from map to map.
class Progress {
public:
    Progress(const Content& content, int health);

    int count(ItemId item) const { return items_[static_cast<std::size_t>(item)]; }
    /// Of all the items that have this use, together.
    int count(Use use) const;
    /// Up to the item's limit. Chooses it, if nothing is chosen.
    void add(ItemId item, int amount);
    /// Returns false if there is none.
    bool spend(ItemId item);
    /// Chooses the next item held, or with -1 the one before, for the `item` key.
    void choose_next(int direction);

    bool operator[](FlagId flag) const { return flags_[static_cast<std::size_t>(flag)]; }
    /// Returns whether that changed anything.
    bool set(FlagId flag, bool value);
    /// False if nothing is wired.
    bool powers(const Inputs& inputs) const;

    template <typename Hash>
    void feed(Hash& hasher) const {
        for (const int held : items_) hasher.add(held);
        for (const bool flag : flags_) hasher.add(flag);
        hasher.add(most_health, chosen);
        for (const Keepsake& at : keepsakes)
            hasher.add(at.map, at.foot.x, at.foot.y, at.z, at.loot.item, at.loot.amount);
        for (const Destination& at : {respawn, checkpoint})
            hasher.add(at.map, at.foot.x, at.foot.y, at.z);
    }

    int most_health = 0;
    ItemId chosen = ItemId::none;
    Destination respawn;     ///< After a fall.
    Destination checkpoint;  ///< After death: the start, or the last door's far side.

    std::vector<Keepsake> keepsakes;

private:
    const Content* content_;
    std::vector<int> items_;
    std::vector<bool> flags_;
};

}  // namespace lintel
