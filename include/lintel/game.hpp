#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lintel/actor.hpp"
#include "lintel/behavior.hpp"
#include "lintel/input.hpp"
#include "lintel/keys.hpp"
#include "lintel/result.hpp"
#include "lintel/space.hpp"

namespace lintel {

/// Ways to depart from what a game's files say.
struct GameOptions {
    std::optional<Spot> spawn;          ///< Where the hero starts.
    std::optional<Size> view;           ///< Size of the view in map pixels.
    std::vector<std::string> settings;  ///< `KEY=VALUE` overrides of `lintel.toml`.
    /// The folder of its saves, or an empty path for the platform's. Unset, it reads and writes
    /// none.
    std::optional<std::filesystem::path> save_folder;
    std::string load;  ///< The slot to go on from, in place of a new game.
    /// Takes each line that a script prints. Unset, they go to standard error.
    std::function<void(std::string_view)> print;
    /// By the names that maps give as `behavior`, and scripts to `behave` and `spawn`. Each takes
    /// the place of any `scripts/behaviors/NAME.lua`.
    std::map<std::string, CustomBehavior> behaviors;
    int players = 1;  ///< How many start a new game, up to the setting `game.players`.
};

/// An object in view, with the two numbers that place it in the draw order.
struct DrawnObject {
    std::string name;  ///< `object/part` for a part, `hero` for the hero.
    int z = 0;         ///< Its floor.
    int foot = 0;      ///< The bottom edge of its box; 0 with no box.
};

/// What to draw besides the game itself, and how.
struct DrawOptions {
    bool overlay = false;  ///< Walls, boxes, foot lines, `z` and draw order.
    /// How many threads may share the drawing of a busy frame. The pixels are the same for any.
    int threads = 1;
};

/// A drawn view. Each pixel is the bytes red, green, blue and alpha; rows run top to bottom.
struct Frame {
    Size size;                              ///< Of the view.
    std::span<const std::uint32_t> pixels;  ///< With no gap between rows.
};

/// A running game. The same files and keys give the same ticks on every machine. Link
/// `Lintel::lintel`.
class Game {
public:
    /// Opens a game folder, a packed game or a bare map, at tick 0 or where it was saved.
    static Result<Game> open(const std::filesystem::path& path, const GameOptions& options = {});

    /// One that has been moved from can only be assigned to or destroyed.
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    /// Advances by one tick with these keys held. After a `fault` it does nothing.
    void step(Keys keys);
    /// The same, with the pointer, the right stick and typed text too.
    void step_with(const PlayerInput& input);
    /// The same, for several players. With the two above, partners stay and hold no keys.
    void step_together(const PlayerInput& first, const Partners& partners);

    /// A key by the name that scripts use, which may be one of the game's own.
    std::optional<Key> key_called(std::string_view name) const;
    /// Whether the game is asking for text. Give it letters as text then, and not as keys.
    bool is_typing() const;
    /// Hands over the latest rumble that a script has asked for since the last call.
    /// Players count from 0.
    std::optional<Rumble> take_rumble(int player = 0);

    /// The error of a script or a behaviour that has stopped the game, if one has.
    std::optional<Diagnostic> fault() const;
    /// Whether the player has chosen to quit.
    bool has_quit() const;

    /// Saves this very tick in a slot, whose name is of small letters, digits, `-` and `_`.
    Result<void> save(std::string_view slot);

    /// Samples a second, for each of two channels.
    static constexpr int sample_rate = 48000;
    /// Fills the buffer with the next of the game's sound, left before right. Until it is first
    /// called, no effect is kept for it.
    void mix(std::span<std::int16_t> samples);

    /// Draws the view. The pixels stay valid until the next call.
    Frame draw(const DrawOptions& options = {});

    /// The objects whose picture overlaps the view, back to front. Layer tiles are left out.
    std::vector<DrawnObject> draw_order();

    /// Hands over the warnings met since the last call.
    std::vector<Diagnostic> take_warnings();

    std::uint32_t tick() const;             ///< Steps taken so far.
    std::string title() const;              ///< The game's name.
    std::string map() const;                ///< The name of the map that the hero is on.
    ActorInfo hero() const;                 ///< The actor that the keys move.
    std::vector<ActorInfo> heroes() const;  ///< His, and then those of his partners.
    std::vector<ActorInfo> actors() const;  ///< Every other actor on that map, oldest first.
    Point camera() const;                   ///< The view's top-left corner.
    std::uint64_t hash() const;             ///< A digest of the simulated state.

private:
    friend class Session;
    class Impl;
    explicit Game(std::unique_ptr<Impl> impl);
    std::unique_ptr<Impl> impl_;
};

}  // namespace lintel
