#pragma once

#include "core/direction.hpp"
#include "lintel/keys.hpp"
#include "schema/hero_states.hpp"
#include "schema/ids.hpp"
#include "schema/settings.hpp"
#include "schema/verbs.hpp"
#include "sim/device_state.hpp"
#include "sim/look.hpp"

namespace lintel {

/// Turns held keys into a direction and a facing, remembering which key came first.
struct Steering {
    Point direction;                ///< -1, 0 or 1 on each axis: the keys that count.
    bool horizontal_leads = false;  ///< Whether the horizontal key is the earlier of the two.

    void update(Keys keys, const Rules& rules);
    Facing facing(Facing current, const Rules& rules) const;

    Facing horizontal() const { return direction.x < 0 ? Facing::left : Facing::right; }
    Facing vertical() const { return direction.y < 0 ? Facing::up : Facing::down; }
    std::optional<Heading> heading() const {
        return is_idle() ? std::nullopt : std::optional(Heading::toward(direction));
    }
    /// Unset unless exactly one key counts.
    std::optional<Facing> straight() const {
        return is_idle() || is_diagonal() ? std::nullopt : std::optional(facing_toward(direction));
    }
    bool is_diagonal() const { return direction.x != 0 && direction.y != 0; }
    bool is_idle() const { return direction == Point{}; }
};

/// The hero's course where he cannot stop or turn at once: on ice, in water and in the air.
struct Momentum {
    Heading heading;
    Fixed speed;

    /// One adjustment toward the way that the keys point, or toward rest with no keys.
    void adjust(std::optional<Heading> wanted, Fixed top_speed, Scale scale);
};

/// The keys of this tick and of the one before.
struct KeyState {
    Keys now;
    Keys before;

    bool held(Key key) const { return now.has(key); }
    bool pressed(Key key) const { return now.has(key) && !before.has(key); }
    bool released(Key key) const { return !now.has(key) && before.has(key); }
    bool pressed_any(std::initializer_list<Key> keys) const {
        return std::ranges::any_of(keys, [&](Key key) { return pressed(key); });
    }
    bool has_changed() const { return now != before; }
};

/// What scripts have changed of the hero's abilities. It lasts through maps, deaths and saves.
struct Abilities {
    std::optional<Fixed> speed;
    std::optional<Rect> hurt_box;  ///< From his foot point.
    // Each overrides `hero.cannot`.
    VerbSet given;
    VerbSet taken;

    bool operator==(const Abilities&) const = default;
};

/// All that scripts change of a hero for good, and may mean for any hero.
struct Powers {
    Abilities abilities;
    std::optional<int> light;
    SpriteId sprite{};
    bool solid = false;
    bool flies = false;
    bool shielded = false;
};

/// A state of the game's own. A script moves the hero through it, and ends it.
struct OwnState {
    std::string name;
    std::uint32_t number = 0;  ///< Tells one time in it from the next.
    int allows = allows::all;
    bool walks = false;
    bool turns = false;
    bool has_sword = false;
    bool has_items = false;
    bool is_animated = false;  ///< The hero's `animation` is the state's, and ends with it.
};

/// One player's keys, and what his hero remembers between ticks beyond what every actor does.
struct Player {
    int number = 0;  ///< From 0.
    /// If not, his hero is hidden, so that a script that still has him comes to no harm.
    bool is_present = true;
    KeyState input;  ///< As they are, for menus, text and scripts.
    KeyState keys;   ///< As the hero heeds them: none in a cutscene.
    DeviceState devices;
    Steering steering;
    Point diagonal;  ///< The diagonal under way with both axes free; (0, 0) if there is none.
    Momentum momentum;

    HeroState state = HeroState::walking;
    int state_ticks = 0;   ///< So far, counting the present one.
    int air_ticks = 0;     ///< So far.
    int stroke_ticks = 0;  ///< Left of a swimming stroke.
    int boost_ticks = 0;   ///< Left.
    Fixed boost_factor;
    int blocked_ticks = 0;        ///< For which he has walked into something and got no further.
    std::optional<int> light;     ///< As a script has set it, in place of the map's.
    std::optional<ActorId> load;  ///< What he lifts or carries.
    std::optional<ActorId> boomerang;  ///< The last that he threw.

    Rect body_before;  ///< As the tick began, so that nothing he passes is missed.
    /// The way he faced on arriving, for as long as he is still on a door.
    std::optional<Facing> arrived_facing;
    bool wants_respawn_point = false;
    Abilities abilities;
    OwnState own;    ///< While he is `acting`.
    int leader = 0;  ///< The player whom he is `following`.
    Look look;

    bool state_allows(allows::Allowance what) const {
        return is_present &&
               ((state == HeroState::acting ? own.allows : hero_states[state].allows) & what) != 0;
    }
    std::string_view state_name() const {
        return state == HeroState::acting ? own.name : hero_states[state].name;
    }
    /// Changes state from the next tick on.
    void enter(HeroState next) {
        state = next;
        state_ticks = 0;
    }
    /// The ground that his hero's body, now at `body`, has crossed in this tick. A step of a pixel
    /// or two skips nothing, and must not keep him in a touch that he has left.
    Rect path_to(Rect body) const {
        return body_before.overlaps(body) ? body : body_before.united(body);
    }
};

/// Those of some players who are present, in order. `P` is `Player`, constant or not.
template <typename P>
class Party {
public:
    explicit Party(std::span<P> players) : players_(players) {}

    struct Iterator {
        using value_type = P;
        using difference_type = std::ptrdiff_t;

        std::span<P> rest;

        P& operator*() const { return rest.front(); }
        Iterator& operator++() {
            rest = rest.subspan(1);
            while (!rest.empty() && !rest.front().is_present) rest = rest.subspan(1);
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
        bool operator==(const Iterator& other) const { return rest.size() == other.rest.size(); }
    };
    /// The first player never leaves.
    Iterator begin() const { return {players_}; }
    Iterator end() const { return {}; }

private:
    std::span<P> players_;
};

}  // namespace lintel
