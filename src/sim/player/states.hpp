#pragma once

#include "sim/world.hpp"

// The hero's state machine. Each state has a file of its name; machine.cpp has the table.
namespace lintel {

/// One tick of the present state, and then of the ground beneath him.
void step_hero(World& world);

/// Changes state from the next tick on.
void enter(World& world, HeroMode mode);
/// Changes state, and gives the new one this tick.
void switch_to(World& world, HeroMode mode);
/// Ends an action: he goes back to walking, or to whatever else he was in the middle of.
void resume(World& world);
/// Resumes, and gives that state this tick.
void carry_on(World& world);
/// Ends whatever he was doing when a door took him.
void arrive(World& world);
void strike_pose(World& world, Pose pose);

void step_walking(World& world);
void step_pushing(World& world);
void step_jumping(World& world);
void step_hopping(World& world);
void step_swinging(World& world);
void step_charging(World& world);
void step_poking(World& world);
void step_spinning(World& world);
void step_lifting(World& world);
void step_carrying(World& world);
void step_throwing(World& world);
void step_swimming(World& world);
void step_diving(World& world);
void step_slipping(World& world);
void step_falling(World& world);
void step_recovering(World& world);
void step_hero_knockback(World& world);
void step_dying(World& world);

/// Each starts its state if the keys and the place allow, and returns whether it did.
bool try_swinging(World& world);
bool try_hopping(World& world);
bool try_pushing(World& world);
/// Leaves the ground, whatever the state.
bool try_leaping(World& world);

void begin_lifting(World& world, ActorIndex load);
void begin_falling(World& world, Hazard hazard);
void begin_knockback(World& world, Heading away, int ticks);
void revive(World& world);

/// Unset until it is off the ground.
std::optional<ActorIndex> carried_by_hero(const World& world);
/// Keeps what he carries over his head.
void hold_load(World& world);
void drop_load(World& world);

}  // namespace lintel
