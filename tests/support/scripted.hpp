#pragma once

#include "support/arena.hpp"

namespace lintel::test {

/// A game of one arena, with a hero at (80, 64), whose scripts' printing is kept.
class Scripted {
public:
    explicit Scripted(const std::string& objects = "", const std::string& settings = "");

    /// A file of the game, such as "scripts/game.lua".
    Scripted& with(std::string_view name, std::string_view text);
    /// The game's folder, with `script` as its map's.
    std::string save(std::string_view script);
    GameOptions options();
    Game open(std::string_view script);
    Session open_session(std::string_view script, const LaunchOptions& launch = {});

    /// What it prints by the end of these keys, with a space for a tab and | between lines; and
    /// then any error, as "FILE:LINE: MESSAGE".
    std::string run(std::string_view script, std::string_view keys = "");
    std::string take_output();

    const Scratch& files() const { return arena.scene.files(); }

    Arena arena;

private:
    std::string output_;
};

/// Such as "map.lua:3: ...", with no folder; empty if there is none.
std::string brief(const std::optional<Diagnostic>& fault);

/// Adds a door just above the hero, to a cave with one back.
Scripted& with_cave(Scripted& game);
/// The keys that take him from his start into that cave, and back.
inline const std::string to_cave_and_back = " up:40 none:40 down:30 none:40 ";

/// Scripts that keep state in every way that they can: a cutscene, timers, a behaviour, dice, tiles
/// and flags.
Scripted& make_busy(Scripted& game);
extern const char* const busy_script;

}  // namespace lintel::test
