#include "sim/state_hash.hpp"

#include <bit>
#include "core/direction.hpp"
#include "core/hash.hpp"
#include "schema/keys.hpp"

namespace lintel {
namespace {

/// FNV-1a, which the compiler can work out.
constexpr std::uint64_t code_of(std::string_view name) {
    std::uint64_t code = 0xcbf29ce484222325U;
    for (const char letter : name)
        code = (code ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    return code;
}

template <const auto& names, typename Enum>
std::uint64_t code_among(Enum value) {
    static constexpr auto codes = [] {
        std::array<std::uint64_t, names.size()> all{};
        std::transform(names.begin(), names.end(), all.begin(), code_of);
        return all;
    }();
    return codes[static_cast<std::size_t>(value)];
}

/// A digest of named facts, in any order.
class Facts {
public:
    struct Name {
        consteval Name(const char* text) : code(code_of(text)) {}
        std::uint64_t code;
    };

    template <std::integral Number>
    Facts& add(Name name, Number value) {
        if (value != 0) sum_ += Random(name.code ^ static_cast<std::uint64_t>(value)).next();
        return *this;
    }
    Facts& add(Name name, const Facts& part) { return add(name, part.sum_); }
    Facts& add_spot(Point pixel, int z) { return add("x", pixel.x).add("y", pixel.y).add("z", z); }
    std::uint64_t digest() const { return sum_; }

private:
    std::uint64_t sum_ = 0;
};

Facts facts_of_actor(const World& world, ActorIndex index) {
    const Actor& actor = world.actor(index);
    const ActorProperties& properties = world.properties(index);
    Facts facts;
    facts.add("class", code_among<class_names>(actor.kind))
        .add("x", actor.position.x.raw)
        .add("y", actor.position.y.raw)
        .add("z", actor.z)
        .add("altitude", actor.altitude.ceil())
        .add("width", actor.box.width)
        .add("height", actor.box.height)
        .add("facing", code_among<facing_names>(actor.facing))
        .add("health", actor.health)
        .add("solid", actor.solid)
        .add("flies", actor.flies)
        .add("shielded", actor.shielded)
        .add("hidden", actor.hidden)
        .add("on", actor.on && (is_furniture(actor.kind) || actor.kind == ActorKind::plate))
        .add("item", world.content().signature_of(actor.item))
        .add("amount", actor.kind == ActorKind::pickup ? actor.count : 0);
    if (properties.speed) facts.add("speed", properties.speed->raw + 1);
    if (properties.damage) facts.add("damage", *properties.damage + 1);
    return facts;
}

Facts facts_of_place(const Content& content, std::uint32_t map, Point foot, int z) {
    return Facts().add("map", content.maps[map].signature()).add_spot(foot, z);
}

Facts facts_of_note(std::string_view name, const Value& value) {
    Facts facts;
    facts.add("name", checksum_of(name));
    if (const auto* text = std::get_if<std::string>(&value)) facts.add("text", checksum_of(*text));
    if (const auto* flag = std::get_if<bool>(&value)) facts.add("boolean", *flag ? 2 : 1);
    if (const auto* whole = std::get_if<std::int64_t>(&value)) facts.add("integer", *whole);
    if (const auto* number = std::get_if<double>(&value))
        facts.add("is_float", true).add("float", std::bit_cast<std::uint64_t>(*number));
    return facts;
}

Facts facts_of_gains(const Progress& progress) {
    const Content& content = progress.content();
    Facts facts;
    for (std::size_t index = 1; index < content.items.size(); ++index) {
        const auto item = static_cast<ItemId>(index);
        if (const int count = progress.count(item); count > 0)
            facts.add("item", Facts().add("name", content.signature_of(item)).add("count", count));
    }
    for (std::size_t index = 1; index < content.flag_names.size(); ++index) {
        if (progress[static_cast<FlagId>(index)])
            facts.add("done", content.flag_names[index].signature);
    }
    for (const auto& [name, value] : progress.notes())
        facts.add("flag", facts_of_note(name, value));
    const Destination& checkpoint = progress.checkpoint;
    return facts.add("max_health", progress.max_health)
        .add("checkpoint", facts_of_place(content, checkpoint.map, checkpoint.foot, checkpoint.z));
}

Facts facts_of_progress(const Progress& progress) {
    const Content& content = progress.content();
    Facts facts = facts_of_gains(progress);
    for (const PersistentDrop& at : progress.persistent_drops)
        facts.add("drop", facts_of_place(content, at.map, at.foot, at.z)
                              .add("item", content.signature_of(at.loot.item))
                              .add("amount", at.loot.amount));
    const Destination& respawn = progress.respawn;
    return facts.add("chosen", content.signature_of(progress.chosen))
        .add("respawn", facts_of_place(content, respawn.map, respawn.foot, respawn.z))
        .add("random", progress.dice.state());
}

Facts facts_of_scene(const World& world) {
    Facts facts;
    facts.add("tick", world.tick)
        .add("clock", world.clock)
        .add("cutscene", world.scene.cutscenes > 0)
        .add("menu", world.scene.menus > 0);
    for (std::size_t key = 0; key < key_names.size(); ++key) {
        if (world.keys.has(static_cast<Key>(key))) facts.add("key", code_among<key_names>(key));
    }
    if (const Dialogue& text = world.dialogue; text.is_open())
        facts.add("page", text.page + 1)
            .add("is_typed", text.is_integer)
            .add("choice", text.choice);
    if (const Transition& transition = world.transition; transition.kind != Transition::Kind::none)
        facts.add("transition", code_among<transition_names>(transition.kind))
            .add("transition_ticks", transition.ticks);
    return facts;
}

Facts facts_of_map(const World& world) {
    const Terrain& terrain = world.map().terrain;
    Facts facts;
    facts.add("map", world.map().signature())
        .add("room", Facts().add_spot(world.room.corner(), 0))
        .add("tiles", world.tile_changes);
    for (const Patch patch : world.cut)
        facts.add("cut",
                  Facts().add_spot(terrain.rect_of(patch).corner(), terrain.layers[patch.layer].z));
    return facts;
}

}  // namespace

StateHashes hashes_of(const World& world) {
    Hasher others;
    for (ActorIndex index = 0; index < world.actor_count(); ++index) {
        if (!world.actor(index).removed && index != world.hero_index())
            others.add_wide(facts_of_actor(world, index).digest());
    }
    return {facts_of_actor(world, world.hero_index())
                .add("state", code_among<hero_mode_names>(world.hero_state.mode))
                .digest(),
            others.digest(), facts_of_progress(world.progress).digest(),
            facts_of_scene(world).digest(), facts_of_map(world).digest()};
}

std::uint64_t hash_of(const StateHashes& parts) {
    Hasher hasher;
    for (const std::uint64_t part : parts) hasher.add_wide(part);
    return hasher.digest();
}

std::uint64_t hash_of_gains(const Progress& progress) {
    return facts_of_gains(progress).digest();
}

}  // namespace lintel
