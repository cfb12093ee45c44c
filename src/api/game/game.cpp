#include "game/session.hpp"
#include "render/scene/inspector.hpp"

namespace lintel {
namespace {

void warn_of_cycle(Session& session) {
    if (auto warning = warning_of_cycle(session.world(), session.renderer().caught_in_cycle()))
        session.warnings().add(std::move(*warning));
}

}  // namespace

class Game::Impl {
public:
    Session session;

    /// For `const` calls, which threads may share: `impl_` alone would let them write.
    const Session& read() const { return session; }
};

Game Session::as_game() && {
    return Game(std::make_unique<Game::Impl>(Game::Impl{std::move(*this)}));
}

Session& Session::of(Game& game) {
    return game.impl_->session;
}

Game::Game(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::step(Keys keys) {
    impl_->session.step(keys);
}

void Game::step_with(const PlayerInput& input) {
    impl_->session.step_with(input);
}

void Game::step_together(const PlayerInput& first, const Partners& partners) {
    impl_->session.step_together(first, partners);
}

std::optional<Key> Game::key_called(std::string_view name) const {
    return impl_->read().content().controls.key_called(lower(name));
}

bool Game::is_typing() const {
    return impl_->read().is_typing();
}

std::optional<Rumble> Game::take_rumble(int player) {
    return player >= 0 && player < max_players ? impl_->session.take_rumble(player) : std::nullopt;
}

std::optional<Diagnostic> Game::fault() const {
    return impl_->read().fault();
}

bool Game::has_quit() const {
    return impl_->read().services().has_quit();
}

Result<void> Game::save(std::string_view slot) {
    return impl_->session.save(slot);
}

void Game::mix(std::span<std::int16_t> samples) {
    static_assert(sample_rate == Mixer::rate);
    impl_->session.mix(samples);
}

Frame Game::draw(const DrawOptions& options) {
    impl_->session.gather();
    impl_->session.renderer().sort();
    const Image& image = impl_->session.draw(options);
    warn_of_cycle(impl_->session);
    return {image.size, image.pixels};
}

std::vector<DrawnObject> Game::draw_order() {
    const World& world = impl_->session.world();
    impl_->session.renderer().make_list(world, impl_->session.camera());
    warn_of_cycle(impl_->session);
    std::vector<DrawnObject> order;
    for (const Upright& thing : impl_->session.renderer().uprights()) {
        if (const auto name = name_of(world, thing))
            order.push_back({std::string(*name), thing.z, thing.foot == no_foot ? 0 : thing.foot});
    }
    return order;
}

std::vector<Diagnostic> Game::take_warnings() {
    return impl_->session.warnings().take();
}

std::uint32_t Game::tick() const {
    return impl_->read().world().tick;
}

std::string Game::title() const {
    return impl_->read().content().title;
}

std::string Game::map() const {
    return impl_->read().world().map().name;
}

ActorInfo Game::hero() const {
    return info_of(impl_->read().world(), impl_->read().world().hero());
}

std::vector<ActorInfo> Game::heroes() const {
    const World& world = impl_->read().world();
    std::vector<ActorInfo> all;
    for (const Player& player : world.party()) all.push_back(info_of(world, world.hero(player)));
    return all;
}

std::vector<ActorInfo> Game::actors() const {
    return info_of_others(impl_->read().world());
}

Point Game::camera() const {
    return impl_->read().camera().view.corner();
}

std::uint64_t Game::hash() const {
    return hash_of(impl_->read().world());
}

}  // namespace lintel
