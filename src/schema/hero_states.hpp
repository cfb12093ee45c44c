// The states of the hero, and what each allows. sim/player/hero.hpp has what each does.
#pragma once

#include <cstdint>
#include "schema/table.hpp"

namespace lintel {

enum class HeroState : std::uint8_t {
    walking,
    pushing,
    jumping,
    hopping,
    swinging,
    charging,
    poking,
    spinning,
    lifting,
    carrying,
    throwing,
    swimming,
    diving,
    slipping,
    falling,
    recovering,
    knocked_back,
    dying,
    following,
    acting,
};

namespace allows {
enum Allowance : std::uint8_t {
    contact = 1U << 0,  ///< Enemies, pickups, platforms and rooms notice him.
    harm = 1U << 1,
    terrain = 1U << 2,  ///< The ground can move him, hurt him or change his state.
    scripted_moves = 1U << 3,
    doors = 1U << 4,
    all = contact | harm | terrain | scripted_moves | doors,
};
}  // namespace allows

struct HeroStateInfo {
    HeroState id;
    std::string_view name;  ///< What saves and hashes call it.
    std::string_view description;
    int allows = allows::all;
};

inline constexpr auto hero_states = [] {
    using namespace allows;
    using enum HeroState;
    return table<HeroStateInfo>({
        {walking, "walking", "He stands or walks, free to do anything"},
        {pushing, "pushing", "He leans on a block, which has not yet moved"},
        {jumping, "jumping", "He is in the air after a jump"},
        {hopping, "hopping", "He hops off a ledge", 0},
        {swinging, "swinging", "He swings the sword"},
        {charging, "charging", "He holds the sword out, to charge a spin"},
        {poking, "poking", "He taps a wall with the sword held out"},
        {spinning, "spinning", "He does the spin attack"},
        {lifting, "lifting", "He lifts a pot, a bush or a bomb"},
        {carrying, "carrying", "He walks with a lifted thing over his head"},
        {throwing, "throwing", "He has just thrown something, or used an item"},
        {swimming, "swimming", "He is in deep water"},
        {diving, "diving", "He is under the water", all & ~harm},
        {slipping, "slipping", "A hole pulls him in"},
        {falling, "falling", "He falls, drowns or sinks", 0},
        {recovering, "recovering", "He is back on firm ground, and cannot move yet",
         all & ~terrain},
        {knocked_back, "reeling", "A hit knocks him back", contact | harm},
        {dying, "dying", "He has no health left", 0},
        {following, "following",
         "He has been [brought along](together.md#keeping-together) by a partner who is not yet on "
         "firm ground",
         0},
        {acting, "acting",
         "He is in a [state of the game's own](#states-of-your-own), whose name scripts see "
         "instead"},
    });
}();

}  // namespace lintel
