#include "sim/state_hash.hpp"

#include "schema/actor_fields.hpp"
#include "schema/keys.hpp"

namespace lintel {
namespace {

/// FNV-1a.
constexpr std::uint64_t code_of(std::string_view name) {
    std::uint64_t code = 0xcbf29ce484222325U;
    for (const char letter : name)
        code = (code ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    return code;
}

/// A digest of named facts, in any order.
class Facts {
public:
    struct Name {
        consteval Name(const char* text) : code(code_of(text)) {}
        constexpr explicit Name(std::string_view text) : code(code_of(text)) {}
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

/// The number that stands for a field's value; 0 for a type that is never hashed.
template <typename T>
std::uint64_t fact_of(const Content& content, T value) {
    if constexpr (std::is_integral_v<T>) return static_cast<std::uint64_t>(value);
    if constexpr (std::is_same_v<T, Fixed>) return static_cast<std::uint64_t>(value.ceil());
    if constexpr (std::is_same_v<T, Facing>) return code_of(name_of(value));
    if constexpr (std::is_same_v<T, ActorKind>) return code_of(actor_kinds[value].name);
    if constexpr (std::is_same_v<T, ItemId>) return content.signature_of(value);
    return 0;
}

Facts facts_of_box(Rect box) {
    return Facts()
        .add_spot(box.corner(), 0)
        .add("width", box.width() + 1)
        .add("height", box.height());
}

[[gnu::flatten]] Facts facts_of_actor(const World& world, ActorIndex index) {
    const Actor actor = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    Facts facts;
    facts.add("x", actor.position.x.raw).add("y", actor.position.y.raw);
    for_each_actor_field([&](const FieldInfo& info, auto member) {
        if constexpr (!std::is_null_pointer_v<decltype(member)>) {
            if (info.is(field::hashed))
                facts.add(Facts::Name(info.name), fact_of(world.content(), member(actor)));
        }
    });
    if (properties.speed) facts.add("speed", properties.speed->raw + 1);
    if (properties.damage) facts.add("damage", *properties.damage + 1);
    if (properties.hurt_box) facts.add("hurt_box", facts_of_box(*properties.hurt_box));
    return facts.add("pierces", properties.pierces);
}

Facts facts_of_hero(const World& world, const Player& player) {
    const Abilities& abilities = player.abilities;
    Facts facts = facts_of_actor(world, world.hero_index(player));
    if (abilities.speed) facts.add("speed", abilities.speed->raw + 1);
    if (abilities.hurt_box) facts.add("hurt_box", facts_of_box(*abilities.hurt_box));
    for (const VerbInfo& verb : verb_table) {
        if (!world.can(player, verb.id)) facts.add("cannot", code_of(verb.name));
    }
    return facts.add("state", code_of(player.state_name()));
}

/// The first player's facts stand alone, and each other's under his number.
template <typename FactsOf>
Facts facts_of_party(const World& world, FactsOf facts_of) {
    Facts facts = facts_of(world, world.players.front());
    for (const Player& player : world.party()) {
        if (player.number > 0)
            facts.add("partner", facts_of(world, player).add("number", player.number));
    }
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
    for (const auto& [name, value] : progress.script_flags())
        facts.add("flag", facts_of_note(name, value));
    for (const Follower& follower : progress.followers)
        facts.add("follower", checksum_of(follower.name));
    facts.add("flag_tables", progress.flag_tables().digest());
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
    const auto place = [&](const Destination& at) {
        return facts_of_place(content, at.map, at.foot, at.z)
            .add("facing", at.facing ? fact_of(content, *at.facing) : 0);
    };
    for (const Displacement& moved : progress.displacements) {
        const Spot now = moved.now.value_or(Spot{});
        facts.add("moved", place(moved.home).add("to", Facts().add_spot({now.x, now.y}, now.z)));
    }
    for (const Destination& gate : progress.passed_gates) facts.add("passed", place(gate));
    for (const Destination& patch : progress.looted_ground) facts.add("looted", place(patch));
    const Destination& respawn = progress.respawn;
    const auto add_kit = [&](Facts& to, const Kit& kit) -> Facts& {
        return to.add("chosen", content.signature_of(kit.chosen))
            .add("second_chosen", content.signature_of(kit.second_chosen));
    };
    for (int number = 1; number < max_players; ++number) {
        const Kit& kit = progress.kits[number];
        if (kit.health > 0)
            facts.add("kit", add_kit(Facts().add("number", number).add("health", kit.health), kit));
    }
    return add_kit(facts, progress.kits.front())
        .add("respawn", facts_of_place(content, respawn.map, respawn.foot, respawn.z))
        .add("random", progress.rng.state());
}

Facts facts_of_input(const World& world, const Player& player) {
    Facts facts;
    for (const Control& key : world.content().controls.keys()) {
        if (player.input.held(key.id)) facts.add("key", code_of(key.name));
    }
    const DeviceState& devices = player.devices;
    if (devices.pointer) facts.add("pointer", Facts().add_spot(*devices.pointer, 1));
    facts.add("stick", Facts().add_spot({devices.stick.x, devices.stick.y}, 0));
    if (!devices.text.view().empty()) facts.add("typed", code_of(devices.text.view()));
    return facts;
}

Facts facts_of_scene(const World& world) {
    Facts facts = facts_of_party(world, facts_of_input);
    facts.add("tick", world.tick)
        .add("clock", world.clock)
        .add("cutscene", world.scene.cutscenes > 0)
        .add("menu", world.scene.menus > 0);
    if (const Dialogue& text = world.dialogue; text.is_open())
        facts.add("page", text.page + 1)
            .add("is_typed", text.is_typed_out)
            .add("choice", text.choice)
            .add("reader", text.player);
    if (const Transition& transition = world.transition; transition.kind != Transition::Kind::none)
        facts.add("transition", code_of(transition_kinds[transition.kind].name))
            .add("transition_ticks", transition.ticks);
    return facts;
}

Facts facts_of_map(const World& world) {
    const Terrain& terrain = world.map().terrain;
    Facts facts;
    facts.add("map", world.map().signature())
        .add("room", Facts().add_spot(world.level.camera_bounds.corner(), 0))
        .add("tiles", world.level.tile_changes);
    for (const Patch patch : world.level.cut)
        facts.add("cut",
                  Facts().add_spot(terrain.rect_of(patch).corner(), terrain.layers[patch.layer].z));
    return facts;
}

}  // namespace

StateHashes hashes_of(const World& world) {
    Hasher others;
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors.peek(index);
        if (!actor.removed && actor.kind != ActorKind::hero)
            others.add_wide(facts_of_actor(world, index).digest());
    }
    return {facts_of_party(world, facts_of_hero).digest(), others.digest(),
            facts_of_progress(world.progress).digest(), facts_of_scene(world).digest(),
            facts_of_map(world).digest()};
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
