// What the checker takes on trust. A verdict that leans on none of it is firm.
#pragma once

#include "check/map_model.hpp"

namespace lintel::check {

/// Each names something that may or may not happen in play.
enum class Doubt : std::uint8_t {
    block_moves,
    weight,
    ammunition,
    aim,
    fight,
    meeting,
    border,
    foothold,
    jump,
    platform,
    rough_ground,
    drops,
    respawn,
    avoids,
    crossing,
    anchor,
    spares,
    verb,
    partner,
    lucky_drop,
    knockback,
    trick_shot,
    shove,
    drift,
    race,
    midair,
    mishap,
    moved_anchor,
    bump,
    gate_yields,
    fall_back,
    block_strands,
    plate_strands,
    shuts,
    blocks_way,
    treads,
    spare_key,
    used_key,
    arrival,
    probes,
    party,
    script,
    skipping,
};

struct DoubtInfo {
    enum Role : std::uint8_t {
        likely_help,      ///< It would help the hero, and is taken to happen.
        unlikely_help,    ///< It would help him, and is taken not to happen.
        way_back,         ///< The same, but it leads only to where he has been.
        risk_of_mistake,  ///< It could harm a player who makes the wrong move.
        risk,             ///< It could harm any player.
    };

    Doubt id;
    Role role;
    std::string_view assumed;  ///< Follows "assumes that". `{}` is the object, or else the map.
};

// clang-format off
inline constexpr auto doubts = table<DoubtInfo>({
    {Doubt::block_moves, DoubtInfo::likely_help, "{} can be pushed out of the way"},
    {Doubt::weight, DoubtInfo::likely_help, "{} can be held down for long enough"},
    {Doubt::ammunition, DoubtInfo::likely_help, "the hero can hit {}, and has ammunition left for it"},
    {Doubt::aim, DoubtInfo::likely_help, "the hero can hit {} from a distance"},
    {Doubt::fight, DoubtInfo::likely_help, "the hero can defeat {}"},
    {Doubt::meeting, DoubtInfo::likely_help, "the hero can catch up with {}"},
    {Doubt::border, DoubtInfo::likely_help, "{} can be cleared from across the map's border"},
    {Doubt::foothold, DoubtInfo::likely_help, "the hero can get out of the water to clear {}"},
    {Doubt::jump, DoubtInfo::likely_help, "the hero can make the longest and the crooked jumps of {}"},
    {Doubt::platform, DoubtInfo::likely_help, "{} can take the hero anywhere along its path"},
    {Doubt::rough_ground, DoubtInfo::likely_help, "the spikes, ice, conveyors and currents of {} can be crossed"},
    {Doubt::drops, DoubtInfo::likely_help, "the hero can get as many drops as he needs from {}"},
    {Doubt::respawn, DoubtInfo::likely_help, "a fall in {} puts the hero back at the nearest way in"},
    {Doubt::avoids, DoubtInfo::likely_help, "the hero can pass {} by, and leave it untouched"},
    {Doubt::crossing, DoubtInfo::likely_help, "the hero's items can take him over the widest, the crooked and the cluttered gaps of {}"},
    {Doubt::anchor, DoubtInfo::likely_help, "{} is in its place whenever the hero needs to hook it"},
    {Doubt::spares, DoubtInfo::likely_help, "the hero has ammunition left for his items in {}"},
    {Doubt::verb, DoubtInfo::likely_help, "each verb that a script replaces, or turns on or off, works as usual when the hero needs it"},
    {Doubt::partner, DoubtInfo::likely_help, "a partner can wait on {} while another hero goes on"},
    {Doubt::lucky_drop, DoubtInfo::unlikely_help, "{} does not drop the key that it only may drop"},
    {Doubt::knockback, DoubtInfo::unlikely_help, "no blow knocks the hero over a gap in {}"},
    {Doubt::trick_shot, DoubtInfo::unlikely_help, "no boomerang is steered onto {}"},
    {Doubt::shove, DoubtInfo::unlikely_help, "no enemy is knocked onto {}"},
    {Doubt::drift, DoubtInfo::unlikely_help, "{} is not carried to the hero"},
    {Doubt::race, DoubtInfo::unlikely_help, "a race against time at {} makes no difference"},
    {Doubt::midair, DoubtInfo::unlikely_help, "the hero cannot get at {} in the middle of a jump"},
    {Doubt::mishap, DoubtInfo::unlikely_help, "nothing stops the hero or knocks him aside while an item takes him over a gap in {}"},
    {Doubt::moved_anchor, DoubtInfo::unlikely_help, "{} can be hooked only where it was placed"},
    {Doubt::bump, DoubtInfo::unlikely_help, "it makes no difference if the shield bumps {}"},
    {Doubt::gate_yields, DoubtInfo::way_back, "{} is not propped open, and does not let the hero back"},
    {Doubt::fall_back, DoubtInfo::way_back, "no fall in {} takes the hero further back"},
    {Doubt::block_strands, DoubtInfo::risk_of_mistake, "no wrong push of {} spoils the game"},
    {Doubt::plate_strands, DoubtInfo::risk_of_mistake, "the hero is not shut in when {} comes up"},
    {Doubt::shuts, DoubtInfo::risk, "{} does not shut at a bad moment"},
    {Doubt::blocks_way, DoubtInfo::risk, "{} never blocks the way"},
    {Doubt::treads, DoubtInfo::risk, "it makes no difference if {} treads on a plate"},
    {Doubt::spare_key, DoubtInfo::risk, "a key from {} can wait until the hero has room for it"},
    {Doubt::used_key, DoubtInfo::risk, "the hero does not use up the item that opens {}"},
    {Doubt::arrival, DoubtInfo::risk, "the hero can step off {} to either side, when he arrives on it"},
    {Doubt::probes, DoubtInfo::risk, "the hero fits wherever the 6x6 pixels between his probes fit in {}"},
    {Doubt::party, DoubtInfo::risk, "partners change nothing, from {} on, but by waiting on plates"},
    {Doubt::script, DoubtInfo::risk, "the scripts of {} change nothing but what is declared"},
    {Doubt::skipping, DoubtInfo::risk, "a player who leaves several things behind can still reach {}"},
});
// clang-format on

struct Assumption {
    Doubt doubt = Doubt::block_moves;
    std::uint32_t map = 0;
    const ObjectNote* object = nullptr;  ///< Null if it is about the whole map.

    DoubtInfo::Role role() const { return doubts[doubt].role; }
    auto operator<=>(const Assumption&) const = default;
};

inline Assumption about(Doubt doubt, const MapModel& model, const ObjectNote* object = nullptr) {
    return {doubt, model.world.map_index(), object};
}

/// `thing` may be a copy, or the same actor in play.
inline Assumption about(Doubt doubt, const MapModel& model, const Actor& thing) {
    return about(doubt, model, model.note_of(thing));
}

inline Diagnostic describe(const Assumption& assumption, const MapModels& models) {
    const MapModel& model = models[assumption.map];
    const ObjectNote* object = assumption.object;
    const std::string subject =
        object != nullptr ? object->title : "map " + in_quotes(model.map().name);
    return model.at(object != nullptr ? object->line : model.notes.line, "assumes that {}",
                    fmt::format(fmt::runtime(doubts[assumption.doubt].assumed), subject));
}

}  // namespace lintel::check
