// What play shows and tells: effects, fades, events and sounds.
#pragma once

#include "content/content.hpp"
#include "content/font.hpp"
#include "content/map.hpp"
#include "content/sound.hpp"
#include "schema/events.hpp"
#include "schema/ids.hpp"
#include "sim/actor.hpp"
#include "sim/blow.hpp"
#include "sim/dialogue_state.hpp"

namespace lintel {

/// A picture that shows for a moment, and that play does not depend on.
struct Effect {
    ClipId clip = ClipId::none;
    Point foot;
    int z = 0;
    int height = 0;  ///< Of its anchor, above its foot.
    std::uint32_t since = 0;
    std::uint32_t ticks = 0;
};

/// The latest few effects.
class Effects {
public:
    void add(const Effect& effect) { ring_[added_++ % ring_.size()] = effect; }

    /// Calls `visit(effect)` for each that shows at `clock`, oldest first.
    template <typename Visit>
    void for_each(std::uint32_t clock, Visit visit) const {
        for (std::size_t age = std::min(added_, ring_.size()); age > 0; --age) {
            const Effect& effect = ring_[(added_ - age) % ring_.size()];
            if (clock - effect.since < effect.ticks) visit(effect);
        }
    }

private:
    std::array<Effect, 32> ring_;
    std::size_t added_ = 0;
};

/// How scripts have set the scene on this map.
struct SceneState {
    int cutscenes = 0;          ///< While there are any, the hero heeds no keys and takes no harm.
    int menus = 0;              ///< While there are any, play is paused.
    int text_prompts = 0;       ///< Those menus that ask for text.
    bool has_open_job = false;  ///< A script is half way through something that must last.
    std::uint32_t spent_until = 0;  ///< The clock by which the hero's last shot or bomb has landed.

    // The rest is for show and not hashed, though the camera's place sets the length of a scroll.
    std::optional<Point> focus;  ///< What the camera centres, in place of the hero.
    /// The view's corner, while the follow camera catches up with a hero who has crossed a border.
    std::optional<Point> glide;
    int shake_ticks = 0;
    int shake_pixels = 0;
    int darkness = 0;  ///< Out of 255.
    Effects effects;
    Pixel fade_colour = 0;  ///< Premultiplied.
    bool shows_hud = true;
    int music_fade = 60;       ///< Ticks.
    std::vector<Mark> canvas;  ///< What they drew this tick.
    std::u32string words;      ///< The text in that, a line for each call, for screen readers.
    bool showed_menu = false;  ///< In the tick before, those words had a menu's hints.
};

/// A fade or a scroll between places. Play is paused meanwhile.
struct Transition {
    enum class Kind : std::uint8_t { none, fading_out, fading_in, scrolling };

    Kind kind = Kind::none;
    int ticks = 0;   ///< So far.
    int length = 0;  ///< Of a fade or a scroll.

    Destination destination;  ///< Of a fade.
    bool revives = false;     ///< The fade follows a death.
    bool drops = false;       ///< The fade follows a fall through a hole.
    Point camera_from;        ///< Of a scroll.
    Facing way = Facing::down;
    int player = 0;  ///< Whose fall began the fade, if one did.
};
inline constexpr auto transition_kinds = table<Named<Transition::Kind>>({
    {Transition::Kind::none, "none"},
    {Transition::Kind::fading_out, "fading_out"},
    {Transition::Kind::fading_in, "fading_in"},
    {Transition::Kind::scrolling, "scrolling"},
});

/// Something that happened, for scripts to hear of.
struct Event {
    EventKind kind = EventKind::talk;
    ActorMention actor;
    std::optional<std::size_t> marker;  ///< In place of an actor.
    Loot item;                          ///< Likewise.
    std::optional<int> damage;
    std::string word;  ///< The name of a weapon, a verb, a key or a map.
    std::optional<bool> is_on;
    int player = 0;  ///< Whose hero it is about, or else who set it off.
};

/// What the simulation has to tell scripts and the mixer.
struct Outbox {
    Outbox() {
        // So that a tick seldom allocates.
        events.reserve(16);
        sounds.reserve(16);
    }

    bool has_listener = false;  ///< Someone takes its events.
    std::vector<Event> events;

    // No script can run in the middle of a tick. So what scripts want to judge waits here until the
    // rest of the tick is over, and they then carry it out.
    struct Fall {
        int player = 0;
        Hazard hazard = Hazard::none;
    };
    bool judges_blows = false;
    bool judges_falls = false;
    std::vector<Blow> blows;
    std::vector<Blow> blows_in_judgement;  ///< A handler may deal a blow of its own.
    std::vector<ActorId>
        spent_shots;  ///< They end once their blows are judged, unless turned aside.
    std::vector<Fall> falls;
    bool hears_of_leaving = false;
    bool has_told_of_leaving = false;
    std::vector<SoundEvent> sounds;  ///< Of this tick.
};

}  // namespace lintel
