#include "game/native_behaviors.hpp"

#include <stdexcept>

#include "core/text.hpp"
#include "sim/ai/behaviors.hpp"
#include "sim/world.hpp"

namespace lintel {
namespace {

class ActorAsPuppet final : public Puppet {
public:
    ActorAsPuppet(World& world, ActorIndex index) : world_(world), index_(index) {}

    ActorInfo self() const override { return info_of(world_, world_.actors[index_]); }
    ActorInfo hero() const override { return info_of(world_, world_.hero()); }
    std::uint32_t clock() const override { return world_.clock; }

    bool walk(Facing way, double pixels) override {
        if (!(pixels >= 0 && pixels <= max_scripted_speed))
            throw std::out_of_range(
                fmt::format("it cannot walk {} pixels; give 0 to {}", pixels, max_scripted_speed));
        face(way);
        const Fixed length{static_cast<std::int32_t>(pixels * Fixed::one)};
        return move_by_script(world_, index_,
                              {length * step_toward(way).x, length * step_toward(way).y});
    }

    void face(Facing way) override {
        if (way > Facing::left) throw std::out_of_range("that is no facing; give one of the four");
        world_.actors[index_].facing = way;
    }

    int random(int low, int high) override {
        if (low > high)
            throw std::out_of_range(
                fmt::format("no number lies from {} to {}; give the lower first", low, high));
        return world_.progress.rng.between(low, high);
    }

private:
    World& world_;
    ActorIndex index_;
};

}  // namespace

std::string module_of_behavior(std::string_view name) {
    return "behaviors." + lower(name);
}

NativeBehaviors native_behaviors_of(const std::map<std::string, CustomBehavior>& behaviors) {
    NativeBehaviors native;
    for (const auto& [name, behavior] : behaviors) {
        native[module_of_behavior(name)] = [steer = behavior](World& world, ActorIndex index) {
            ActorAsPuppet puppet(world, index);
            steer(puppet);
        };
    }
    return native;
}

}  // namespace lintel
