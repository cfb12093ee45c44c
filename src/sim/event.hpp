#pragma once

#include <string_view>
#include "content/scripting.hpp"
#include "content/sound.hpp"
#include "sim/actor.hpp"

namespace lintel {

/// Something that happened, for scripts to hear of.
struct Event {
    enum class Kind : std::uint8_t { talk, hit, died, switched, take, use, pause };

    Kind kind = Kind::talk;
    ActorId actor{};
    Spot spot;  ///< Of that actor, which may be gone by the time that it is heard of.
    NameId name = NameId::none;
    ActorKind actor_kind = ActorKind::npc;
    std::optional<std::size_t> marker;  ///< In place of an actor.
    int amount = 0;                     ///< Damage done, items taken, or 1 for on.
    ItemId item = ItemId::none;
    std::string_view weapon;

    static Event of(Kind kind, const Actor& actor, int amount = 0, std::string_view weapon = {}) {
        return {kind,       actor.id,   {actor.foot().x, actor.foot().y, actor.z},
                actor.name, actor.kind, {},
                amount,     {},         weapon};
    }
};

/// An effect to be played.
struct SoundEvent {
    SoundId sound = SoundId::none;
    int percent = 100;
};

}  // namespace lintel
