// Behaviours that a host program writes in C++.
#include <stdexcept>
#include "script/api/things.hpp"
#include "script/engine.hpp"
#include "sim/ai/ai.hpp"

namespace lintel {
namespace {

class ActorPuppet final : public Puppet {
public:
    ActorPuppet(World& world, ActorIndex index) : world_(world), index_(index) {}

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
        if (std::ranges::count(all_facings, way) == 0)
            throw std::out_of_range("that is no facing; give one of the four");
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

/// (thing), with the module's name as its upvalue.
int run_native_behavior(lua_State* lua) {
    const std::string_view module = lua_tostring(lua, lua_upvalueindex(1));
    const auto index = actor_at(lua, 1);
    if (!index) return 0;
    std::string cause;
    try {
        ActorPuppet puppet(world_of(lua), *index);
        host_of(lua).environment->behaviors->find(module)->second(puppet);
        return 0;
    } catch (const std::exception& error) {
        cause = error.what();
    } catch (...) {
        cause = "it threw something that is no std::exception";
    }
    // No script is to blame, so the place is the actor's.
    const World& world = world_of(lua);
    const Actor& actor = world.actors[*index];
    host_of(lua).fault = {world.map().file, world.actors.label(actor.name).line,
                          fmt::format("the C++ behaviour {} failed for {}: {}",
                                      in_quotes(module.substr(module.find('.') + 1)),
                                      in_quotes(world.actors.name_of(actor)), cause)};
    raise(lua, "a behaviour has failed");
}

int return_upvalue(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

}  // namespace

bool push_native_behavior(lua_State* lua, std::string_view module) {
    const NativeBehaviors* behaviors = host_of(lua).environment->behaviors;
    if (behaviors == nullptr || !behaviors->contains(module)) return false;
    push(lua, module);
    lua_pushcclosure(lua, run_native_behavior, 1);
    lua_pushcclosure(lua, return_upvalue, 1);
    return true;
}

}  // namespace lintel
