// What scripts know of the game as a whole: events, items and the system.
#include "schema/classes.hpp"
#include "script/api/things.hpp"
#include "script/vm/compile.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

/// () -> the name of the next event, the hero that it concerns, what it is about, and its further
/// arguments.
int next_event(lua_State* lua, World& world) {
    Host& host = host_of(lua);
    if (host.events_sent == host.events.size()) return 0;
    const Event& event = host.events[host.events_sent++];
    const EventInfo& info = event_kinds[event.kind];
    int count = push(lua, info.name);
    count += push_thing(lua, world.actors.hero_index(event.player));
    if (info.subject == EventSubject::item)
        count += push(lua, world.content().item(event.item.item).name, event.item.amount);
    if (info.subject == EventSubject::thing)
        count += event.marker ? push_marker(lua, *event.marker) : push_thing(lua, event.actor);
    if (event.is_on) count += push(lua, *event.is_on);
    if (event.damage) count += push(lua, *event.damage);
    return count + (event.word.empty() ? 0 : push(lua, event.word));
}

/// () -> a list of the markers and things that the hero has met in this tick, in the order of the
/// file.
int list_touched(lua_State* lua, const World& world) {
    const Actor& hero = world.hero();
    const Rect path = world.player().path_to(hero.body());
    lua_newtable(lua);
    world.map().markers.for_each_in_order(path, [&](const Marker& marker, std::size_t index) {
        if (marker.z != hero.z || marker.type == "hero") return;
        push_marker(lua, index);
        append(lua);
    });
    world.actors.for_each_in(path.grown(1), [&](ActorIndex index) {
        const Actor& other = world.actors[index];
        if (other.kind == ActorKind::hero || !(other.solid || other.body().overlaps(path)) ||
            !is_in_touch(world, world.player(), other))
            return;
        push_thing(lua, index);
        append(lua);
    });
    return 1;
}

/// (thread) -> "endless" or "open", if it is in such a loop of the game's own.
int loop_around(lua_State* lua) {
    // Loops further out than this seldom matter, and each level costs more to reach.
    constexpr int deepest = 32;
    lua_State* thread = lua_tothread(lua, 1);
    if (lua_checkstack(thread, 1) == 0) raise(lua, "not enough memory");
    bool is_open = false;
    lua_Debug frame;
    for (int level = 0; level < deepest && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "S", &frame);
        if (frame.what[0] == 'C' || std::string_view(frame.short_src) == "[engine]") continue;
        for (int local = 1; const char* name = lua_getlocal(thread, &frame, local); ++local) {
            lua_pop(thread, 1);
            if (name == endless_loop) return push(lua, "endless");
            is_open = is_open || name == open_loop;
        }
    }
    return is_open ? push(lua, "open") : 0;
}

int amount_at(lua_State* lua, int index) {
    return integer_at(lua, index, "the amount", 0, limits::item_count, 1);
}

/// (name, value) -> the answer. Its upvalue is the kind of request.
int send_request(lua_State* lua) {
    constexpr int steps_per_request = 50'000;  // It may read a file, and its answer is logged.
    charge(lua, steps_per_request);
    lua_settop(lua, 2);
    const Value name = value_at(lua, 1);
    const auto* text = std::get_if<std::string>(&name);
    const auto kind = static_cast<RequestKind>(lua_tointeger(lua, lua_upvalueindex(1)));
    const Values answer = host_of(lua).environment->host_api.ask(
        {kind, text != nullptr ? *text : "", value_at(lua, 2), world_of(lua).current});
    luaL_checkstack(lua, static_cast<int>(answer.size()), nullptr);
    for (const Value& value : answer) push(lua, value);
    return static_cast<int>(answer.size());
}

void define_events(lua_State* state) {
    define(state, "engine.next_event", bound<next_event>);
    // What judged blows have just caused is told in this same tick.
    define(state, "engine.take_events", [](lua_State* lua, World& world) {
        std::ranges::move(world.outbox.events, std::back_inserter(host_of(lua).events));
        world.outbox.events.clear();
    });
    // () -> a list of the events that `on` offers.
    define(state, "engine.list_events", [](lua_State* lua) {
        lua_newtable(lua);
        for (const EventInfo& event : event_kinds) {
            if (!event.when.empty())
                append_table(lua, "name", event.name, "has_subject",
                             event.subject != EventSubject::none, "is_about_item",
                             event.subject == EventSubject::item, "is_about_key",
                             event.subject == EventSubject::key);
        }
        return 1;
    });
    define(state, "engine.list_touched", bound<list_touched>);
    // (name): warns if nothing has it, and something nearly does.
    define(state, "engine.check_spelling", [](lua_State* lua, World& world) {
        const Map& map = world.map();
        const std::string name = lower(text_at(lua, 1, "the name"));
        std::vector<std::string_view> known;
        for (const KindInfo& kind : actor_kinds) known.push_back(kind.name);
        for (const ObjectClass& type : class_table) known.push_back(type.name);
        for (const Label& label : map.labels) known.push_back(label.name);
        for (const Marker& marker : map.markers.all())
            known.insert(known.end(), {marker.name, marker.type});
        charge(lua, std::ssize(known));
        if (std::ranges::any_of(known,
                                [&](std::string_view other) { return lower(other) == name; }))
            return;
        if (const std::string guess = did_you_mean(name, known); !guess.empty())
            warn(lua, "nothing in the map is called {}{}; make the names agree", in_quotes(name),
                 guess);
    });
}

/// What lua/engine/jobs.lua needs to know of the world and of a task's stack.
void define_job_support(lua_State* state) {
    // () -> three counts: of changes to the state of things, to anything that is saved, and to
    // items.
    define(state, "engine.count_changes", [](lua_State* lua, World& world) {
        const Progress& progress = world.progress;
        const auto [flags, items, script_flags] = progress.changes();
        return push(lua, flags,
                    (lua_Integer{progress.max_health} << 34U) + flags + items + script_flags,
                    items);
    });
    define(state, "engine.loop_around", loop_around);
    define(state, "engine.set_open_job", [](lua_State* lua, World& world) {
        world.scene.has_open_job = lua_toboolean(lua, 1) != 0;
    });
    define(state, "engine.keep_drop", [](lua_State* lua, World& world) {
        if (const auto index = actor_at(lua, 1)) {
            charge(lua, std::ssize(world.level.tracked_drops));
            std::erase_if(world.level.tracked_drops,
                          [&](const TrackedDrop& drop) { return !world.actors.find(drop.pickup); });
            world.level.tracked_drops.push_back({world.actors[*index].id, true});
            watch_if_in_peril(world, *index);
        }
    });
    define(state, "engine.replace_drop", [](lua_State* lua, World& world) {
        charge(lua, std::ssize(world.level.tracked_drops));
        if (const auto index = actor_at(lua, 1)) replace_persistent_drop(world, *index);
    });
    define(state, "engine.take_snapshot", [](lua_State* lua, World& world) {
        if (Snapshot* snapshot = host_of(lua).environment->snapshot)
            update_snapshot(*snapshot, world);
    });
}

void define_items(lua_State* state) {
    define(state, "items.count", [](lua_State* lua, World& world) {
        return push(lua, world.progress.count(item_at(lua, 1)));
    });
    define(state, "items.give", [](lua_State* lua, World& world) {
        const ItemId item = item_at(lua, 1);
        if (const int amount = amount_at(lua, 2); amount > 0) give(world, item, amount);
    });
    define(state, "items.spend", [](lua_State* lua, World& world) {
        Progress& progress = world.progress;
        const ItemId item = item_at(lua, 1);
        const int left = progress.count(item) - amount_at(lua, 2);
        if (left >= 0) progress.set_count(item, left);
        return push(lua, left >= 0);
    });
    define(state, "items.list", [](lua_State* lua, const World& world) {
        const std::vector<Item>& items = world.content().items;
        lua_newtable(lua);
        for (std::size_t index = 1; index < items.size(); ++index) {
            const int count = world.progress.count(static_cast<ItemId>(index));
            if (count > 0)
                append_table(lua, "name", items[index].name, "count", count, "usable",
                             items[index].takes_the_key());
        }
        return 1;
    });
    define(state, "items.chosen", [](lua_State* lua, const World& world) {
        const ItemId item = chosen_item_at(lua, 1);
        return item == ItemId::none ? 0 : push(lua, world.content().item(item).name);
    });
    define(state, "items.choose", [](lua_State* lua, World& world) {
        const ItemId item = lua_isnoneornil(lua, 1) ? ItemId::none : item_at(lua, 1);
        const Item& kind = world.content().item(item);
        if (item != ItemId::none && !kind.takes_the_key())
            raise(lua, "{} has no use for the item key; give it a script in scripts/items",
                  in_quotes(kind.name));
        ItemId& button = chosen_item_at(lua, 2);
        // An item is on one button at most.
        for (ItemId* each : {&world.kit().chosen, &world.kit().second_chosen}) {
            if (*each == item) *each = ItemId::none;
        }
        button = item;
    });
}

}  // namespace

void open_game(lua_State* state) {
    define_events(state);
    define_job_support(state);
    define_items(state);
    // (options, names...), for the engine's Lua.
    define(state, "engine.check_options", [](lua_State* lua) {
        std::vector<std::string_view> names;
        for (int at = 2; at <= lua_gettop(lua); ++at) names.push_back(text_at(lua, at, "a name"));
        check_options(lua, 1, names);
        return 0;
    });
    define(state, "system.languages", [](lua_State* lua, const World& world) {
        lua_newtable(lua);
        for (const Language& language : world.content().languages)
            append_table(lua, "code", language.code, "name", language.name, "in_use",
                         &language == &world.language());
        return 1;
    });
    define(state, "system.ticks",
           [](lua_State* lua, World& world) { return push(lua, world.tick); });
    define(state, "system.title", world_of(state).content().title);
    define(state, "system.has_title_screen", world_of(state).content().has_title);
    define(state, "system.offers_rewind", world_of(state).content().offers_rewind);

    push_engine(state);
    luaL_getsubtable(state, -1, "requests");
    for (const RequestInfo& request : request_kinds) {
        if (!request.is_for_scripts) continue;
        lua_pushinteger(state, static_cast<lua_Integer>(request.id));
        lua_pushcclosure(state, send_request, 1);
        lua_setfield(state, -2, std::string(request.name).c_str());
    }
    lua_pop(state, 2);
}

}  // namespace lintel
