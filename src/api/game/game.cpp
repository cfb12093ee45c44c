#include "lintel/game.hpp"

#include "core/text.hpp"
#include "game/saving.hpp"
#include "game/session.hpp"
#include "render/scene/inspector.hpp"
#include "sim/actor_info.hpp"
#include "sim/state_hash.hpp"

namespace lintel {
namespace {

void warn_of_cycle(Session& session) {
    if (auto warning = warning_of_cycle(session.world, session.renderer.caught_in_cycle()))
        session.warnings.add(std::move(*warning));
}

}  // namespace

class Game::Impl : public Session {};

Game Session::as_game() && {
    return Game(std::make_unique<Game::Impl>(Game::Impl{std::move(*this)}));
}

Session& Session::of(Game& game) {
    return *game.impl_;
}

Game::Game(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::step(Keys keys) {
    impl_->step(keys);
}

std::optional<Diagnostic> Game::fault() const {
    return impl_->fault;
}

bool Game::has_quit() const {
    return impl_->services.wants_to_quit;
}

Result<void> Game::save(std::string_view slot) {
    return save_to_slot(*impl_, slot, "");
}

void Game::mix(std::span<std::int16_t> samples) {
    static_assert(sample_rate == Mixer::rate);
    impl_->mix(samples);
}

Frame Game::draw(const DrawOptions& options) {
    impl_->renderer.gather(impl_->world, impl_->shot().view);
    impl_->renderer.sort();
    const Image& image = impl_->draw(options.overlay);
    warn_of_cycle(*impl_);
    return {image.size, image.pixels};
}

std::vector<DrawnObject> Game::draw_order() {
    const World& world = impl_->world;
    impl_->renderer.make_list(world, impl_->shot());
    warn_of_cycle(*impl_);
    std::vector<DrawnObject> order;
    for (const Upright& thing : impl_->renderer.uprights()) {
        if (const auto name = name_of(world, thing))
            order.push_back({std::string(*name), thing.z, thing.foot == no_foot ? 0 : thing.foot});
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
    return info_of(impl_->world, impl_->world.hero());
}

std::vector<ActorInfo> Game::actors() const {
    return info_of_others(impl_->world);
}

Point Game::camera() const {
    return impl_->shot().view.corner();
}

std::uint64_t Game::hash() const {
    return hash_of(impl_->world);
}

}  // namespace lintel
