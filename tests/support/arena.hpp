#pragma once

#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {

using Settings = std::vector<std::string>;

/// A scene of grey ground, with shorthand for terrain, raised floors and things. Rectangles of
/// tiles are in cells.
class Arena {
public:
    static constexpr Pixel ground_colour = rgba(100, 100, 100);

    explicit Arena(Size cells = {20, 15});

    Arena& terrain(const std::string& name, Rect cells, int z = 0);
    Arena& floor(int z, Rect cells, Pixel colour = blue);
    Arena& add(const std::string& objects);

    std::string save();
    /// The whole map is in view.
    Game open(Spot hero, const Settings& settings = {});
    Session open_session(Spot hero, const Settings& settings = {});

    Scene scene;

private:
    GameOptions options(Spot hero, const Settings& settings) const;

    Size cells_;
    std::string objects_;
};

std::vector<Cell> cells_of(Rect cells, Gid gid);
std::string polyline(std::string_view type, std::string_view name, std::string_view points,
                     const Props& props = {}, std::string_view shape = "polyline");

void hold(Session& session, std::string_view script);
/// As `hold`; but keys after a `|` are the second player's.
void hold_together(Session& session, std::string_view scripts);
bool has_actor(const Game& game, std::string_view name);
/// Throws if there is none.
Actor actor_named(const Session& session, std::string_view name);
int count_of(const Session& session, std::string_view item);

/// Holds the keys until `done()`, and returns the ticks that took; or -1 after `limit`.
int ticks_until(Game& game, Keys keys, const std::function<bool()>& done, int limit = 600);

/// What `read()` gives after each of so many ticks.
template <typename Read>
auto series(Game& game, Keys keys, int ticks, Read read) {
    std::vector<decltype(read())> values(ticks);
    for (auto& value : values) {
        game.step(keys);
        value = read();
    }
    return values;
}

}  // namespace lintel::test
