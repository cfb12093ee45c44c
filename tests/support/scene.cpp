#include "support/scene.hpp"

#include <fmt/format.h>
#include "apps/common/play/options.hpp"
#include "apps/common/play/play.hpp"
#include "game/presenter.hpp"
#include "import/load.hpp"

namespace lintel::test {
namespace {

template <typename T>
T value_or_throw(Result<T> result) {
    if (!result) throw std::runtime_error(describe(result.error(), "error"));
    return std::move(*result);
}

}  // namespace

std::string properties(const Props& props) {
    if (props.empty()) return "";
    std::string xml;
    for (const auto& [name, value] : props)
        xml += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    return fmt::format("<properties>{}</properties>", xml);
}

std::string point(std::string_view type, std::string_view name, double x, double y,
                  const Props& props) {
    return fmt::format(R"(<object name="{}" type="{}" x="{}" y="{}">{}<point/></object>{})", name,
                       type, x, y, properties(props), '\n');
}

std::string box(std::string_view type, Rect rect, std::string_view name, const Props& props) {
    return fmt::format(
        R"(<object name="{}" type="{}" x="{}" y="{}" width="{}" height="{}">{}</object>{})", name,
        type, rect.left, rect.top, rect.width(), rect.height(), properties(props), '\n');
}

std::string tile_object(Gid gid, std::string_view name, double x, double y, std::string_view type,
                        const Props& props) {
    return fmt::format(R"(<object gid="{}" name="{}" type="{}" x="{}" y="{}">{}</object>{})", gid,
                       name, type, x, y, properties(props), '\n');
}

std::string shapes(std::string_view objects) {
    return fmt::format("<objectgroup>{}</objectgroup>", objects);
}

Scene::Scene(Size cells, std::string map_attributes)
    : cells_(cells), map_attributes_(std::move(map_attributes)) {}

std::string Scene::add_image(const Image& picture) {
    const std::string name = fmt::format("tiles{}.png", next_gid_);
    files_.write(name, picture);
    return fmt::format(R"(<image source="{}"/>)", name);
}

Gid Scene::tile(const Image& picture, std::string_view inside,
                std::string_view tileset_attributes) {
    tilesets_ += fmt::format(
        R"(<tileset firstgid="{0}" name="set{0}" {1}><tile id="0">{2}{3}</tile></tileset>{4})",
        next_gid_, tileset_attributes, add_image(picture), inside, '\n');
    return next_gid_++;
}

Gid Scene::sheet(const Image& picture, Size tile, std::string_view inside,
                 std::string_view attributes) {
    tilesets_ += fmt::format(
        R"(<tileset firstgid="{0}" name="set{0}" tilewidth="{1}" tileheight="{2}" {3}>{4}{5}</tileset>{6})",
        next_gid_, tile.width, tile.height, attributes, add_image(picture), inside, '\n');
    const Gid first = next_gid_;
    next_gid_ += area(picture.size) / area(tile);
    return first;
}

Scene& Scene::layer(std::string_view name, const std::vector<Cell>& cells, const Props& props,
                    std::string_view attributes) {
    std::vector<Gid> gids(area(cells_));
    for (const Cell& cell : cells) gids.at(cell.y * cells_.width + cell.x) = cell.gid;
    return raw(fmt::format(
        R"(<layer name="{}" width="{}" height="{}" {}>{}<data encoding="csv">{}</data></layer>)",
        name, cells_.width, cells_.height, attributes, properties(props), fmt::join(gids, ",")));
}

Scene& Scene::filled_layer(std::string_view name, Gid gid, const Props& props) {
    std::vector<Cell> cells(area(cells_));
    for (int index = 0; index < area(cells_); ++index)
        cells[index] = {index % cells_.width, index / cells_.width, gid};
    return layer(name, cells, props);
}

Scene& Scene::objects(std::string_view xml, std::string_view name, const Props& props,
                      std::string_view attributes) {
    return raw(fmt::format("<objectgroup name=\"{}\" {}>{}\n{}</objectgroup>", name, attributes,
                           properties(props), xml));
}

Scene& Scene::raw(std::string_view xml) {
    layers_ += fmt::format("{}\n", xml);
    return *this;
}

std::string Scene::text() const {
    return fmt::format(
        "<map orientation=\"orthogonal\" width=\"{}\" height=\"{}\" tilewidth=\"16\" "
        "tileheight=\"16\" {}>\n{}{}</map>\n",
        cells_.width, cells_.height, map_attributes_, tilesets_, layers_);
}

Game Scene::open(const GameOptions& options) const {
    return open_game(save(), options);
}

Game Scene::open_whole(GameOptions options) const {
    options.view = Size{cells_.width * 16, cells_.height * 16};
    return open(options);
}

Game open_game(const std::string& path, const GameOptions& options) {
    return value_or_throw(Game::open(path, options));
}

std::string error_of(const std::string& path, const GameOptions& options) {
    const auto game = Game::open(path, options);
    return game ? "no error" : describe(game.error(), "error");
}

std::string warnings_of(Game& game) {
    std::string lines;
    for (const Diagnostic& warning : game.take_warnings())
        lines += describe(warning, "warning") + "\n";
    return lines;
}

Point hold(Game& game, std::string_view script) {
    KeyScript keys = KeyScript::parse(script).value();
    if (const auto fitted = keys.fit_to(Session::of(game).content().controls); !fitted)
        throw std::runtime_error(fitted.error());
    for (std::uint32_t tick = 0; tick < keys.length(); ++tick)
        game.step_with(keys.input_after(tick));
    return where(game.hero());
}

Point where(const ActorInfo& actor) {
    return {actor.x, actor.y};
}

ActorInfo actor_named(const Game& game, std::string_view name) {
    for (const ActorInfo& actor : game.actors()) {
        if (actor.name == name) return actor;
    }
    throw std::runtime_error(fmt::format("no actor is called {}", name));
}

std::vector<std::string> drawn_names(Game& game) {
    std::vector<std::string> names;
    for (const DrawnObject& object : game.draw_order()) names.push_back(object.name);
    return names;
}

Image screenshot(Game& game, const DrawOptions& options) {
    const Frame frame = game.draw(options);
    Image image(frame.size);
    std::copy(frame.pixels.begin(), frame.pixels.end(), image.pixels.begin());
    return image;
}

Image render(const std::string& path, bool flat) {
    return render(path, {.flat = flat});
}

Image render(const std::string& path, const SubjectOptions& options) {
    Warnings warnings;
    const Subject subject = value_or_throw(load_subject(path, options, warnings));
    if (const auto* frame = std::get_if<Image>(&subject)) return *frame;
    const auto& overview = std::get<MapOverview>(subject);
    const Rect canvas = value_or_throw(canvas_of(overview));
    Image image(canvas.size());
    auto next_row = image.pixels.begin();
    draw_overview(overview, canvas, [&](const Image& band) {
        next_row = std::copy(band.pixels.begin(), band.pixels.end(), next_row);
        return true;
    });
    return image;
}

}  // namespace lintel::test
