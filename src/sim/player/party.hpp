// Heroes who play together: joining, leaving, and staying within one view.
#pragma once

#include "sim/world.hpp"

namespace lintel {

// seats.cpp: joining and leaving.

/// Gives a player his hero as it is, in the first hero's place.
Player& seat(World& world, Player player, Actor hero);
Powers powers_of_first(const World& world);
/// Gives him a hero beside the others, with what was kept for him when he last left.
void join(World& world, int number);
/// Lets those join who have begun to give input, and those leave who have stopped. Both wait for
/// the end of a fade or a scroll, and nobody joins a game that is over.
void admit(World& world, const Partners& partners);

/// The input with which those who are playing stay, and do nothing.
Partners idle_partners(const World& world);

// party.cpp: keeping together.

/// The nearest other player beside whom a hero could safely be stood; null if there is none.
const Player* partner_on_firm_ground(const World& world, const Player& player);
/// Puts a hero a step from another, or with no room for that on the same spot. So he is never in a
/// wall, on another floor or behind a gate.
void stand_beside(World& world, Player& player, const Player& partner);
/// Gives a fallen hero half of his health.
void get_up(World& world, Player& player);
/// Ends whatever he is doing, and takes him to the leader. If the leader is in the air or over a
/// hole, he goes along with him as far as firm ground.
void bring(World& world, Player& player, const Player& leader);
void bring_all(World& world, const Player& leader);
/// Once a hero has pushed at the edge of the view for long enough, brings those who hold him back.
void tug(World& world, const Player& player);
/// Brings along whoever a hero has left out of view or on another map. Call it whenever heroes may
/// have moved.
void keep_together(World& world);

}  // namespace lintel
