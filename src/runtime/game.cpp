#include "lintel/game.hpp"

#include "core/text.hpp"
#include "runtime/session.hpp"

namespace lintel {
namespace {

ActorInfo describe(const World& world, const Actor& actor) {
    return {.name = world.map().label(actor.name).name,
            .x = actor.foot().x,
            .y = actor.foot().y,
            .z = actor.z,
            .facing = actor.facing,
            .health = actor.health};
}

NameId name_of(const World& world, const Upright& thing) {
    return thing.is_actor ? world.actors()[thing.index].name
                          : world.map().scenery[thing.index].name;
}

void warn_of_cycle(Session& session) {
    const std::optional<Upright>& thing = session.renderer.caught_in_cycle();
    if (!thing) return;
    const Map& map = session.world.map();
    const Label& label = map.label(name_of(session.world, *thing));
    session.warnings.add(
        {map.file, label.line,
         fmt::format("{} belongs in front of something raised, but also behind what that covers, "
                     "so it is drawn behind both; move them apart",
                     label.name.empty() ? "an upright tile" : in_quotes(label.name))});
}

}  // namespace

class Game::Impl : public Session {};

Result<Game> Game::open(const std::filesystem::path& path, const GameOptions& options) {
    auto session = Session::open(path, options);
    if (!session) return tl::unexpected(session.error());
    return Game(std::make_unique<Impl>(Impl{std::move(*session)}));
}

Game::Game(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::step(Keys keys) {
    impl_->step(keys);
}

Frame Game::draw(const DrawOptions& options) {
    const Image& image = impl_->renderer.render(impl_->world, impl_->shot(), options.overlay);
    warn_of_cycle(*impl_);
    return {image.size, image.pixels};
}

std::vector<DrawnObject> Game::draw_order() {
    const World& world = impl_->world;
    impl_->renderer.gather(world, impl_->shot().view);
    impl_->renderer.sort();
    impl_->renderer.compose(world, impl_->shot());
    warn_of_cycle(*impl_);
    std::vector<DrawnObject> order;
    for (const Upright& thing : impl_->renderer.uprights()) {
        const NameId name = name_of(world, thing);
        if (name == NameId::none) continue;
        order.push_back(
            {world.map().label(name).name, thing.z, thing.foot == no_foot ? 0 : thing.foot});
    }
    return order;
}

std::vector<Diagnostic> Game::take_warnings() {
    return impl_->warnings.take();
}

std::uint32_t Game::tick() const {
    return impl_->world.tick;
}

std::string Game::title() const {
    return impl_->content->title;
}

std::string Game::map() const {
    return impl_->world.map().name;
}

ActorInfo Game::hero() const {
    return describe(impl_->world, impl_->world.hero());
}

std::vector<ActorInfo> Game::actors() const {
    std::vector<ActorInfo> actors;
    for (const Actor& actor : impl_->world.actors()) {
        if (actor.role != Role::hero && !actor.removed)
            actors.push_back(describe(impl_->world, actor));
    }
    return actors;
}

Point Game::camera() const {
    return impl_->shot().view.corner();
}

std::uint64_t Game::hash() const {
    return impl_->world.hash();
}

}  // namespace lintel
