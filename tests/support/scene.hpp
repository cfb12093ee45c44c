#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "import/load.hpp"
#include "lintel/game.hpp"
#include "support/pictures.hpp"
#include "support/scratch.hpp"

namespace lintel::test {

inline constexpr Pixel red = rgba(255, 0, 0);
inline constexpr Pixel green = rgba(0, 255, 0);
inline constexpr Pixel blue = rgba(0, 0, 255);
inline constexpr Pixel yellow = rgba(255, 255, 0);
inline constexpr Pixel magenta = rgba(255, 0, 255);

using Gid = std::uint32_t;
using Props = std::map<std::string, std::string>;

struct Cell {
    int x;
    int y;
    Gid gid;
};

// Pieces of TMX.
std::string properties(const Props& props);
std::string point(std::string_view type, std::string_view name, double x, double y,
                  const Props& props = {});
std::string box(std::string_view type, Rect rect, std::string_view name = "",
                const Props& props = {});
/// `x` and `y` are its bottom-left corner.
std::string tile_object(Gid gid, std::string_view name, double x, double y,
                        std::string_view type = "", const Props& props = {});
std::string shapes(std::string_view objects);

/// Writes a TMX map of 16 px cells, layer by layer from the bottom, and opens it.
class Scene {
public:
    explicit Scene(Size cells = {20, 15}, std::string map_attributes = "");

    /// Each adds a tileset and returns its first tile. `inside` goes within the `tile` or `tileset`
    /// element.
    Gid tile(const Image& picture, std::string_view inside = "",
             std::string_view tileset_attributes = "");
    Gid sheet(const Image& picture, Size tile, std::string_view inside = "",
              std::string_view attributes = "");
    Gid plain_tile(Pixel colour, std::string_view inside = "") {
        return tile(Image({16, 16}, colour), inside);
    }

    Scene& layer(std::string_view name, const std::vector<Cell>& cells, const Props& props = {},
                 std::string_view attributes = "");
    Scene& filled_layer(std::string_view name, Gid gid, const Props& props = {});
    Scene& objects(std::string_view xml, std::string_view name = "Things", const Props& props = {},
                   std::string_view attributes = "");
    Scene& raw(std::string_view xml);

    const Scratch& files() const { return files_; }
    std::string text() const;
    std::string save() const { return files_.write("map.tmx", text()); }
    Game open(const GameOptions& options = {}) const;
    /// With the whole map in view, so that frame and map coordinates agree.
    Game open_whole(GameOptions options = {}) const;

private:
    std::string add_image(const Image& picture);

    Scratch files_;
    Size cells_;
    std::string map_attributes_;
    std::string tilesets_;
    std::string layers_;
    Gid next_gid_ = 1;
};

/// Throws with the message if the game does not open.
Game open_game(const std::string& path, const GameOptions& options = {});
/// The error of a game that does not open, as the program prints it.
std::string error_of(const std::string& path, const GameOptions& options = {});
/// The warnings so far, a line each, as the program prints them.
std::string warnings_of(Game& game);

/// Plays a script such as "right:30 none:5", and returns where the hero ends up.
Point hold(Game& game, std::string_view script);
Point where(const ActorInfo& actor);
ActorInfo actor_named(const Game& game, std::string_view name);
std::vector<std::string> drawn_names(Game& game);
Image screenshot(Game& game, const DrawOptions& options = {});
/// What `lintel render` draws.
Image render(const std::string& path, bool flat);
Image render(const std::string& path, const SubjectOptions& options);

}  // namespace lintel::test
