#pragma once

#include <vector>
#include "content/map.hpp"
#include "content/sound.hpp"
#include "schema/events.hpp"
#include "sim/actor.hpp"

namespace lintel {

/// Something that happened, for scripts to hear of.
struct Event {
    /// The actor that it concerns, which may be gone by the time that it is heard of.
    struct Subject {
        Subject() = default;
        Subject(const Actor& actor)
            : id(actor.id),
              spot{actor.foot().x, actor.foot().y, actor.z},
              name(actor.name),
              kind(actor.kind) {}

        ActorId id{};
        Spot spot;
        NameId name = NameId::none;
        ActorKind kind = ActorKind::npc;
    };

    EventKind kind = EventKind::talk;
    Subject actor;
    std::optional<std::size_t> marker;  ///< In place of an actor.
    Loot item;                          ///< Likewise.
    std::optional<int> damage;
    std::string_view weapon;
    std::optional<bool> is_on;
};

struct SoundEvent {
    SoundId sound = SoundId::none;
    int percent = 100;
};

/// What the simulation has to tell scripts and the mixer.
struct Outbox {
    Outbox() {
        // So that a tick seldom allocates.
        events.reserve(16);
        sounds.reserve(16);
    }

    void emit(const Event& event) {
        if (has_listener) events.push_back(event);
    }

    bool has_listener = false;  ///< Someone takes its events.
    std::vector<Event> events;
    std::vector<SoundEvent> sounds;  ///< Of this tick.
};

}  // namespace lintel
