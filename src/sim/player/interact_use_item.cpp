#include "sim/player/interact_use_item.hpp"

#include "sim/objects/missiles.hpp"
#include "sim/player/states.hpp"

namespace lintel {

bool try_using_item(World& world) {
    HeroState& state = world.hero_state;
    Progress& progress = world.progress;
    const ItemId id = progress.chosen;
    if (!state.pressed(Key::item) || progress.count(id) == 0) return false;
    const Item& item = world.content().item(id);
    if (item.ammo != ItemId::none && progress.count(item.ammo) == 0) return false;

    if (item.use == Use::script) {
        progress.spend(item.ammo);
        world.tell({.kind = Event::Kind::use, .item = id});
        return false;
    }
    if (item.use == Use::boost) {
        state.boost = item.ticks;
        state.boost_factor = item.speed;
        progress.spend(item.ammo);
        return false;  // It takes no time.
    }
    if (item.use == Use::boomerang && state.boomerang && world.find(*state.boomerang)) return false;
    const auto made = launch(world, world.hero(), id, Heading::of(world.hero().facing));
    if (!made) return false;
    if (item.use == Use::boomerang) state.boomerang = made;
    const int flight =
        item.use == Use::bomb ? item.ticks : item.range * Fixed::one / item.speed.raw;
    if (item.ammo != ItemId::none)
        world.stage.spent_until = std::max(world.stage.spent_until, world.clock + flight + 2);
    progress.spend(item.ammo);
    switch_to(world, HeroMode::throwing);
    return true;
}

}  // namespace lintel
