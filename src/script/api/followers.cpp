// What lua/engine/company.lua keeps of those who go with the hero.
#include "script/api/things.hpp"

namespace lintel {
namespace {

constexpr std::size_t most_followers = 32;

/// The game may have been edited since it was saved.
bool is_stale_sprite(const Content& content, const Value& value) {
    const auto* name = std::get_if<std::string>(&value);
    if (name == nullptr || name->empty()) return true;
    return !content.sprite_names.contains(*name) &&
           !parse_int(name->substr(1), 0, static_cast<int>(content.sprites.size()) - 1);
}

/// () -> a list with a table of fields for each.
int list_followers(lua_State* lua, const World& world) {
    lua_newtable(lua);
    for (const Follower& follower : world.progress.followers) {
        lua_newtable(lua);
        for (const auto& [name, value] : follower.fields) {
            const bool is_sprite = name == "sprite" || name == "portrait";
            if (!is_sprite || !is_stale_sprite(world.content(), value))
                set_fields(lua, name, value);
        }
        set_fields(lua, "name", follower.name);
        append(lua);
    }
    return 1;
}

/// (name, thing, distance). With only the name, it stays behind.
void set_follower(lua_State* lua, World& world) {
    std::vector<Follower>& all = world.progress.followers;
    const std::string name(text_at(lua, 1, "the name"));
    const auto found = std::ranges::find(all, name, &Follower::name);
    const auto index = lua_isnoneornil(lua, 2) ? std::nullopt : actor_at(lua, 2);
    if ((found != all.end()) != index.has_value()) world.progress.note_change_to_hero();
    if (!index) {
        if (found != all.end()) all.erase(found);
        return;
    }
    if (found == all.end() && all.size() == most_followers)
        raise(lua, "the hero has {} followers, which is the limit; let one go", most_followers);

    Follower follower{name};
    const auto keep_top = [&](const char* field) {
        if (!lua_isnil(lua, -1)) follower.fields.emplace_back(field, value_at(lua, -1));
        lua_pop(lua, 1);
    };
    follower.fields.emplace_back(
        "distance", std::int64_t{integer_at(lua, 3, "the distance", 0, limits::thing_side)});
    for (const char* field :
         {"sprite", "width", "height", "light", "light_color", "color", "scale", "says"}) {
        lua_getfield(lua, 2, field);
        keep_top(field);
    }
    const ActorProperties& properties = world.actors.properties(*index);
    if (!properties.voice.empty()) follower.fields.emplace_back("voice", properties.voice);
    follower.fields.emplace_back("voice_pitch", 1.0 * properties.voice_pitch.raw / Fixed::one);
    push_sprite(lua, properties.portrait);
    keep_top("portrait");
    (found != all.end() ? *found : all.emplace_back()) = std::move(follower);
}

}  // namespace

void open_followers(lua_State* state) {
    define(state, "engine.list_followers", bound<list_followers>);
    define(state, "engine.set_follower", bound<set_follower>);
    define(state, "engine.set_ally", [](lua_State* lua, World& world) {
        const auto index = actor_at(lua, 1);
        if (!index || world.actors.peek(*index).kind != ActorKind::npc) return;
        change_properties(lua, *index,
                          [&](ActorProperties& own) { own.is_ally = lua_toboolean(lua, 2) != 0; });
    });
}

}  // namespace lintel
