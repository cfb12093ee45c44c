// A hit on a creature, which scripts may judge before it lands.
#pragma once

#include "sim/actor.hpp"

namespace lintel {

/// The actor that an event or a blow concerns, which may be gone by the time that it is heard of.
struct ActorMention {
    ActorMention() = default;
    ActorMention(const Actor& actor)
        : id(actor.id),
          spot(actor.spot()),
          name(actor.name),
          properties(actor.properties),
          kind(actor.kind) {}

    ActorId id{};
    Spot spot;
    NameId name = NameId::none;
    PropertiesId properties = PropertiesId::plain;
    ActorKind kind = ActorKind::npc;
};

struct Blow {
    ActorId target{};
    std::optional<ActorMention> source;
    std::string kind;  ///< As scripts are told.
    int damage = 0;
    Heading away;
    HitReaction reaction;
    Fixed knockback = Fixed::pixels(1);  ///< Multiplies its speed.
    /// If set, and it does no damage, it holds an enemy still for so long and does not knock it.
    std::optional<int> stun;
    bool is_scripted = false;  ///< A cutscene is no shelter from it.
    bool is_fall = false;      ///< It only takes health.
    int player = 0;            ///< Who takes it, or else who dealt it.
};

}  // namespace lintel
