// All that peers say to each other. None of it is code or a path.
#pragma once

#include <variant>
#include "save/options.hpp"
#include "save/recording.hpp"

namespace lintel::net {

/// What two programs must share to play the same game. Its layout never changes, so that any two
/// versions can tell each other apart.
struct Identity {
    std::string engine;  ///< Lintel's version, and the protocol's.
    std::string game;
    std::string version;
    std::uint64_t digest = 0;  ///< Of all that play depends on.
};

// From a guest.

struct Hello {
    Identity identity;
    std::string code;
    std::uint64_t ticket = 0;  ///< From his last `State`, if he is calling again.
};

/// His options, from which the host answers his menus.
struct Profile {
    Preferences preferences;
    bool is_rebinding = false;

    bool operator==(const Profile&) const = default;
};

/// His input, from the first tick that the host may lack. It is sent again until the host has it.
struct Inputs {
    std::uint32_t received = 0;  ///< The confirmed ticks that he has.
    bool is_ready = false;       ///< He has played nearly all of them.
    std::uint32_t first = 0;
    std::vector<PlayerInput> inputs;
};

/// His hash differs from the host's.
struct OutOfStep {};

// From the host.

/// The game as it stands, for a guest who is new or out of step, or after a load.
struct State {
    int player = 1;
    std::uint64_t ticket = 0;
    std::uint32_t tick = 0;  ///< Ticks count from when hosting began.
    std::uint64_t hash = 0;
    std::string save;
};

/// All that came into one confirmed tick.
struct Tick {
    /// One that differs from the last to the same request.
    struct Answer {
        std::uint32_t index = 0;  ///< Among this tick's requests.
        Values values;
    };

    Input input;
    std::vector<Answer> answers;
    std::optional<std::uint32_t> check;  ///< Part of the hash after it.
};

/// From the first that the guest may lack.
struct Ticks {
    std::uint32_t first = 0;
    std::vector<Tick> ticks;
    std::optional<std::uint32_t> needs;  ///< The next tick for which the host awaits his input.
    std::uint32_t host_input = 0;        ///< The next for which the host will give his own.
};

// From either.

struct Farewell {
    /// New ones go at the end.
    enum class Reason : std::uint8_t {
        quit,
        other_game,
        wrong_code,
        full,
        silent,
        flooding,
        malformed,
        out_of_step,
    };

    Reason reason = Reason::quit;
    Identity host;  ///< With `other_game`.
};

/// The first two keep their places and layouts in every version.
using Message = std::variant<Hello, Farewell, Profile, Inputs, OutOfStep, State, Ticks>;

std::string encoded(Message message);
/// Unset if the bytes are malformed, or pass a limit.
std::optional<Message> decode_message(std::string_view bytes);

}  // namespace lintel::net
