#include "lintel/simulation.hpp"
#include "import/load.hpp"
#include "render/quads/quad_builder.hpp"
#include "render/scene/compose.hpp"
#include "render/scene/hud.hpp"
#include "render/scene/inspector.hpp"
#include "sim/maps/maps.hpp"
#include "sim/maps/neighbours.hpp"
#include "sim/state_hash.hpp"

namespace lintel {

struct Simulation::Impl {
    std::unique_ptr<const Content> content;
    World world;
    Warnings warnings;
    QuadBuilder quads{content->atlas};
    Neighbours neighbours;
    DrawListBuilder lists;
    DrawList display;
};

Result<Simulation> Simulation::open(const std::filesystem::path& path,
                                    const SimulationOptions& options) {
    if (const Result<void> checked = check_opening(options.spawn, options.view); !checked)
        return tl::unexpected(checked.error());
    std::vector<std::string> settings = options.settings;
    if (options.view) settings.push_back(setting_of_view(*options.view));
    Warnings warnings;
    Result<Content> loaded = load_game(path, settings, warnings);
    if (!loaded) return tl::unexpected(loaded.error());
    auto content = std::make_unique<const Content>(std::move(*loaded));
    const auto has_script = [](const Map& map) { return map.script.has_value(); };
    if (!content->modules.empty() || std::ranges::any_of(content->maps, has_script))
        warnings.add({path.generic_string(), 0,
                      "a Simulation does not run this game's scripts; open it as a Game if it "
                      "needs them"});

    const MapEntry map_entry = first_map_entry(*content, options.spawn);
    Result<World> world = world_after(*content, map_entry, warnings);
    if (!world) return tl::unexpected(world.error());
    return Simulation(
        std::make_unique<Impl>(Impl{std::move(content), std::move(*world), std::move(warnings)}));
}

Simulation::Simulation(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step(Keys keys) {
    World& world = impl_->world;
    lintel::step(world, keys);
    if (auto crossing = travel(world, impl_->warnings))
        impl_->neighbours.enter(world, std::move(crossing->left));
    impl_->neighbours.update(world);
}

std::span<const Quad> Simulation::draw_list(const DrawListOptions& options) {
    auto& [content, world, warnings, quads, neighbours, lists, display] = *impl_;
    const Rect seen = camera_view(world);
    const Rect frame = Rect::at({}, seen.size());
    quads.clear();
    lists.make_list(world, camera_view_of(world, seen));
    quads.add(lists.list(), frame);
    if (auto warning = warning_of_cycle(world, lists.caught_in_cycle()))
        warnings.add(std::move(*warning));

    for (const Inset& inset : insets_of(neighbours.worlds(), world, seen)) {
        lists.make_list(*inset.world, inset.camera);
        quads.add(lists.list(), inset.area);
    }
    if (options.display) {
        display.marks.clear();
        add_hud(world, seen, display.marks);
        quads.add(display, frame);
    }
    return quads.quads();
}

std::string Simulation::dialogue() const {
    const World& world = impl_->world;
    if (world.transition.kind != Transition::Kind::none || !world.dialogue.is_open()) return "";
    std::string page;
    for (const std::u32string& line : world.dialogue.lines_of_page()) page += utf8_of(line) + '\n';
    page.pop_back();
    return page;
}

std::vector<Diagnostic> Simulation::take_warnings() {
    return impl_->warnings.take();
}

std::uint32_t Simulation::tick() const {
    return impl_->world.tick;
}

std::string Simulation::map() const {
    return impl_->world.map().name;
}

ActorInfo Simulation::hero() const {
    return info_of(impl_->world, std::as_const(impl_->world).hero());
}

std::vector<ActorInfo> Simulation::actors() const {
    return info_of_others(impl_->world);
}

Point Simulation::camera() const {
    return camera_view(impl_->world).corner();
}

Size Simulation::view() const {
    return impl_->content->view;
}

std::uint64_t Simulation::hash() const {
    return hash_of(impl_->world);
}

}  // namespace lintel
