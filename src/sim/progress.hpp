#pragma once

#include "content/content.hpp"
#include "core/random.hpp"
#include "sim/flag_tables.hpp"

namespace lintel {

/// A drop that was left on another map, by something that will not be there to drop it again.
struct PersistentDrop {
    std::uint32_t map = 0;
    Point foot;
    int z = 0;
    Loot loot;
    bool is_spawned = false;  ///< By a script, which may spawn it again on the next visit.
};

/// A block or a pot that the hero left out of its place, on another map.
struct Displacement {
    Destination home;
    Spot hero;                ///< Where he stood when he first moved it.
    std::optional<Spot> now;  ///< Unset if it is gone.
};

/// Someone who goes with the hero from map to map.
struct Follower {
    std::string name;
    /// What the engine's Lua needs to make it again: options of `map.spawn`, and its distance.
    std::vector<std::pair<std::string, Value>> fields;
};

/// What is one player's own, and is kept for him while he is away.
struct Kit {
    ItemId chosen = ItemId::none;         ///< What the `item` key uses.
    ItemId second_chosen = ItemId::none;  ///< What `item2` uses. Nothing fills it unasked.
    int health = 0;  ///< With which he last joined or left; 0 if he has done neither.
};

/// What a save holds that the game no longer has.
struct Unclaimed;

/// What the hero has and has done. It goes with him from map to map.
class Progress {
public:
    Progress(const Content& content, int health);

    const Content& content() const { return *content_; }

    int count(ItemId item) const { return items_[static_cast<std::size_t>(item)]; }
    /// Of all the items that have this use, together.
    int count(Use use) const;
    /// Up to the item's limit. Chooses it, if nothing is chosen.
    void add(ItemId item, int amount);
    /// Up to the limit, too. If that leaves none of what is chosen, the first usable item is
    /// chosen.
    void set_count(ItemId item, int count);
    /// Takes one, if he has any. What is chosen stays so.
    void spend(ItemId item) { store_count(item, count(item) - 1); }

    bool operator[](FlagId flag) const { return flags_[static_cast<std::size_t>(flag)]; }
    /// Returns whether that changed anything.
    bool set(FlagId flag, bool value);
    /// False if nothing is wired.
    bool powers(const Inputs& inputs) const;
    /// The same, but true if nothing is wired.
    bool enables(const Inputs& inputs) const { return inputs.flags.empty() || powers(inputs); }

    using ScriptFlags = std::map<std::string, Value, std::less<>>;
    static constexpr std::size_t max_script_flags = 10'000;
    static constexpr std::size_t longest_script_flag = 1024;
    /// What scripts have asked to be remembered, but for tables.
    const ScriptFlags& script_flags() const { return *script_flags_; }
    /// An empty `Value` erases it.
    void set_script_flag(std::string_view name, Value value);
    /// No name is both here and in `script_flags`.
    const FlagTables& flag_tables() const { return flag_tables_; }
    /// It counts as a change.
    FlagTables& change_flag_tables() {
        ++changes_.script_flags;
        return flag_tables_;
    }

    /// How often each has changed.
    struct Changes {
        std::uint32_t flags = 0;
        std::uint32_t items = 0;
        std::uint32_t script_flags = 0;
    };
    Changes changes() const { return changes_; }
    /// A script has given or taken a power that saves keep, which is as good as setting a flag.
    void note_change_to_hero() { ++changes_.script_flags; }

    int max_health = 0;
    std::array<Kit, max_players> kits;
    Destination respawn;     ///< After a fall.
    Destination checkpoint;  ///< After death: the start, or the last door's far side.

    std::vector<PersistentDrop> persistent_drops;
    std::vector<Displacement> displacements;  ///< In the order in which he made them.
    /// The wired gates that he is behind. Each faces the side that he came from.
    std::vector<Destination> passed_gates;
    std::vector<Destination> looted_ground;  ///< The patches that have dropped a key item.
    std::vector<Follower> followers;
    Random rng;  ///< Of scripts.
    std::size_t language = 0;
    SoundId music = SoundId::none;
    std::shared_ptr<const Unclaimed> unclaimed;  ///< Play only carries it to the next save.

private:
    void store_count(ItemId item, int count);
    void choose_again(Kit& kit, ItemId changed) const;

    const Content* content_;
    Changes changes_;
    std::vector<int> items_;
    std::vector<bool> flags_;
    std::shared_ptr<ScriptFlags> script_flags_ =
        std::make_shared<ScriptFlags>();  ///< Copied on write.
    FlagTables flag_tables_;
};

// What the flags make of a map's things. This is worked out anew each time, so that a cause and its
// effect agree on every visit.
bool is_gate_open(const Progress& progress, const ActorProperties& gate);
bool waits_to_appear(const Progress& progress, ActorKind kind, const ActorProperties& properties);
bool is_gone_for_good(const Progress& progress, ActorKind kind, const ActorProperties& properties);

}  // namespace lintel
