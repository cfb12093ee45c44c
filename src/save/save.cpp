#include "save/save.hpp"

#include "core/record.hpp"
#include "save/flag_records.hpp"
#include "save/format_1.hpp"
#include "save/look.hpp"
#include "schema/actor_fields.hpp"
#include "schema/keys.hpp"

namespace lintel {
namespace {

constexpr int max_ticks_stored = 1 << 30;
constexpr int farthest_foot = 2 * farthest_pixel;
constexpr int fastest = 4096;

void serialize_point(Record& record, std::string_view name, Point& at, int reach) {
    record.group(name, [&](Record& inner) {
        inner.number("x", at.x, -reach, reach);
        inner.number("y", at.y, -reach, reach);
    });
}

void serialize_point(Record& record, std::string_view name, FixedPoint& at, int pixels) {
    Point raw{at.x.raw, at.y.raw};
    serialize_point(record, name, raw, pixels * Fixed::one);
    at = {{raw.x}, {raw.y}};
}

void serialize_fixed(Record& record, std::string_view name, Fixed& value, int pixels) {
    record.number(name, value.raw, -pixels * Fixed::one, pixels * Fixed::one);
}

void serialize_spot(Record& record, Point& foot, int& z, int reach = farthest_foot) {
    serialize_point(record, "foot", foot, reach);
    record.number("z", z, lowest_z, highest_z);
}

void serialize_facing(Record& record, std::string_view name, std::optional<Facing>& way) {
    std::string word(way ? name_of(*way) : "");
    record.text(name, word);
    for (const Facing facing : all_facings) {
        if (name_of(facing) == word) way = facing;
    }
}

void serialize_map_name(Record& record, MapName& name) {
    record.group("map", [&](Record& inner) {
        inner.text("key", name.key);
        inner.text("uid", name.uid);
        inner.bits("fingerprint", name.fingerprint);
        inner.texts("twins", name.twins);
    });
}

void serialize_progress(Record& record, SavedProgress& saved) {
    record.list("items", saved.items, [](Record& one, SavedProgress::Count& held) {
        one.text("name", held.item);
        one.number("count", held.count, 0, limits::item_count);
    });
    record.list("done", saved.done, [](Record& one, SavedProgress::Done& done) {
        serialize_map_name(one, done.map);
        one.texts("objects", done.objects);
    });
    record.list("drops", saved.drops, [](Record& one, SavedProgress::Drop& drop) {
        serialize_map_name(one, drop.map);
        serialize_spot(one, drop.foot, drop.z);
        one.text("item", drop.loot.item);
        one.number("amount", drop.loot.count, 0, limits::item_count);
        one.flag("is_spawned", drop.is_spawned);
    });
}

void serialize_light(Record& record, std::optional<int>& light) {
    record.optional("light", light, [](Record& inner, int& radius) {
        inner.number("radius", radius, 0, limits::light);
    });
}

void serialize_abilities(Record& record, Abilities& abilities) {
    record.optional("walking", abilities.speed, [](Record& inner, Fixed& speed) {
        inner.number("speed", speed.raw, 0, limits::speed * Fixed::one);
    });
    record.optional("hurt_box", abilities.hurt_box, [](Record& inner, Rect& box) {
        constexpr int reach = 2 * limits::thing_side;
        inner.number("left", box.left, -reach, reach);
        inner.number("top", box.top, -reach, reach);
        inner.number("right", box.right, box.left, reach);
        inner.number("bottom", box.bottom, box.top, reach);
    });
    for (const auto& [name, verbs] :
         {std::pair("can", &abilities.given), std::pair("cannot", &abilities.taken)}) {
        std::string names = verbs->names();
        record.text(name, names);
        *verbs = VerbSet::called(names);
    }
}

void serialize_spot(Record& record, Spot& spot, int reach = farthest_foot) {
    Point foot{spot.x, spot.y};
    serialize_spot(record, foot, spot.z, reach);
    spot = {foot.x, foot.y, spot.z};
}

void serialize_player(Record& record, Player& player, const GameControls& controls) {
    serialize_keys(record, "held", player.keys.now, controls);
    serialize_keys(record, "held_before", player.keys.before, controls);
    serialize(record, player.devices);
    serialize_point(record, "direction", player.steering.direction, 1);
    record.flag("horizontal_leads", player.steering.horizontal_leads);
    serialize_point(record, "diagonal", player.diagonal, 1);
    record.number("heading", player.momentum.heading.steps, 0, Heading::count - 1);
    serialize_fixed(record, "speed", player.momentum.speed, fastest);
    record.choice("state", player.state, hero_states.names());
    record.number("ticks", player.state_ticks, 0, max_ticks_stored);
    record.number("air_ticks", player.air_ticks, 0, max_ticks_stored);
    record.number("stroke", player.stroke_ticks, 0, max_ticks_stored);
    record.number("boost", player.boost_ticks, 0, max_ticks_stored);
    serialize_fixed(record, "boost_factor", player.boost_factor, limits::speed);
    serialize_facing(record, "arrived_facing", player.arrived_facing);
    serialize_light(record, player.light);
    serialize_abilities(record, player.abilities);
    record.require(player.state != HeroState::acting);
    if (player.state == HeroState::following)
        record.number("leader", player.leader, 0, max_players - 1);
    serialize_look(record, player.look);
}

/// A list that has no field while it is empty.
template <typename T, typename Each>
void sparse_list(Record& record, std::string_view name, std::vector<T>& elements, Each each) {
    if (record.is_reading() || !elements.empty()) record.list(name, elements, each);
}

/// Players are listed in order, and each once.
void serialize_next_number(Record& record, int& number, int& last) {
    record.number("number", number, 1, max_players - 1);
    record.require(number > std::exchange(last, number));
}

/// Whether each who follows has someone there to follow, who follows nobody.
bool has_leaders(const MapEntry& entry) {
    std::array<const Player*, max_players> players{&entry.first.player};
    for (const Traveller& partner : entry.partners)
        players[partner.player.number] = &partner.player;
    const auto follows = [](const Player* player) {
        return player != nullptr && player->state == HeroState::following;
    };
    return std::ranges::none_of(players, [&](const Player* player) {
        return follows(player) &&
               (players[player->leader] == nullptr || follows(players[player->leader]));
    });
}

template <typename T>
void serialize_field(Record& record, const FieldInfo& info, T& value) {
    const auto reach = static_cast<int>(std::min<std::int64_t>(info.max, farthest_foot));
    if constexpr (std::is_same_v<T, bool>) {
        record.flag(info.name, value);
    } else if constexpr (std::is_integral_v<T>) {
        const auto max = std::min<std::int64_t>(info.max, std::numeric_limits<T>::max());
        record.number(info.name, value, static_cast<T>(info.min), static_cast<T>(max));
    } else if constexpr (std::is_same_v<T, Fixed>) {
        serialize_fixed(record, info.name, value, reach);
    } else if constexpr (std::is_same_v<T, Facing>) {
        record.choice(info.name, value, facing_names);
    } else if constexpr (std::is_same_v<T, Pose>) {
        record.choice(info.name, value, std::span(pose_names));
    } else if constexpr (std::is_same_v<T, Motion>) {
        record.choice(info.name, value, motions.names());
    } else if constexpr (std::is_same_v<T, ActorKind>) {
        record.choice(info.name, value, actor_kinds.names());
    } else {
        serialize_point(record, info.name, value, reach);
    }
}

/// Stores the state of play with names in place of ids, so that it is still understood after the
/// game is edited.
class StateLayout {
public:
    StateLayout(const Content& content, KnownRenames known)
        : content_(content), catalogue_(content, std::move(known)) {}

    /// Returns the map that the snapshot was made on, if the game no longer has it.
    std::optional<Missing> serialize(Record& record, Snapshot& snapshot) {
        record.group("progress", [&](Record& inner) { progress(inner, snapshot.progress); });
        const Destination& checkpoint = snapshot.progress.checkpoint;
        if (record.is_reading()) snapshot.place = checkpoint;
        std::optional<Missing> lost_map = destination(record, "place", snapshot.place);
        if (record.is_reading())
            snapshot.entry = checkpoint.map == snapshot.place.map ? checkpoint : snapshot.place;
        if (!lost_map) destination(record, "entry", snapshot.entry);
        record.require(snapshot.entry.map == snapshot.place.map);
        record.number("health", snapshot.health, 1, limits::health);
        record.number("tick", snapshot.tick);
        settings(record, snapshot.hero);
        record.flag("has_changed_tiles", snapshot.has_changed_tiles);
        int last = 0;
        sparse_list(record, "partners", snapshot.partners, [&](Record& one, auto& partner) {
            serialize_next_number(one, partner.number, last);
            one.number("health", partner.health, 1, limits::health);
            settings(one, partner.hero);
        });
        return lost_map;
    }

    /// Returns false if its map is no longer in the game.
    bool serialize(Record& record, MapEntry& map_entry) {
        record.choice("kind", map_entry.kind, map_entry_kinds.names());
        if (map_entry.kind == MapEntry::Kind::start) {
            record.optional("spawn", map_entry.spawn, [](Record& inner, Spot& spot) {
                serialize_spot(inner, spot, farthest_pixel);
            });
            language(record, map_entry.progress.language);
            if (record.is_reading() || map_entry.players > 1)
                record.number("players", map_entry.players, 1, max_players);
            return true;
        }
        if (map(record, map_entry.map)) return false;
        record.group("progress", [&](Record& inner) { progress(inner, map_entry.progress); });
        record.number("tick", map_entry.tick);
        record.number("clock", map_entry.clock);
        traveller(record, map_entry.first);
        int last = 0;
        sparse_list(record, "partners", map_entry.partners, [&](Record& one, Traveller& partner) {
            serialize_next_number(one, partner.player.number, last);
            traveller(one, partner);
        });
        record.require(has_leaders(map_entry));
        record.group("transition", [&](Record& inner) { transition(inner, map_entry.transition); });
        return true;
    }

private:
    void settings(Record& record, HeroSettings& hero) {
        sprite(record, hero.sprite, content_.maps[content_.start_map].hero.def.sprite);
        animation(record, hero.sprite, hero.animation);
        record.flag("solid", hero.solid);
        record.flag("flies", hero.flies);
        record.flag("shielded", hero.shielded);
        serialize_light(record, hero.light);
        serialize_abilities(record, hero.abilities);
        serialize_look(record, hero.look);
    }

    void traveller(Record& record, Traveller& who) {
        serialize_keys(record, "keys", who.player.input.now, content_.controls);
        record.group("hero", [&](Record& inner) { actor(inner, who.hero, true); });
        record.require(who.hero.kind == ActorKind::hero);
        record.optional("carried", who.load,
                        [&](Record& inner, Actor& load) { actor(inner, load, false); });
        record.group("hero_state", [&](Record& inner) {
            serialize_player(inner, who.player, content_.controls);
        });
    }

    void kit(Record& record, Kit& kit) {
        for (const auto& [name, id] :
             {std::pair("chosen", &kit.chosen), std::pair("second_chosen", &kit.second_chosen)}) {
            item(record, name, *id);
            if (!content_.item(*id).takes_the_key()) *id = ItemId::none;
        }
    }

    void kits(Record& record, Progress& progress) {
        kit(record, progress.kits.front());
        for (int number = 1; number < max_players; ++number) {
            Kit& kept = progress.kits[number];
            if (!record.is_reading() && kept.health == 0) continue;
            record.group(fmt::format("player_{}", number + 1), [&](Record& inner) {
                inner.number("health", kept.health, 1, limits::health);
                kit(inner, kept);
            });
        }
    }

    /// If the game no longer has the stored map, this and `destination` return it, and change
    /// nothing.
    std::optional<Missing> map(Record& record, std::uint32_t& index) {
        MapName name = record.is_reading() ? MapName{} : catalogue_.name_of(index);
        serialize_map_name(record, name);
        if (!record.is_reading()) return std::nullopt;
        const auto found = catalogue_.find(name);
        if (!found) return missing_map(name);
        index = *found;
        return std::nullopt;
    }

    std::optional<Missing> destination(Record& record, std::string_view name, Destination& place) {
        std::optional<Missing> missing;
        record.group(name, [&](Record& inner) {
            Destination stored = inner.is_reading() ? Destination{} : place;
            missing = map(inner, stored.map);
            serialize_spot(inner, stored.foot, stored.z);
            serialize_facing(inner, "facing", stored.facing);
            Point from = stored.doorway.corner();
            Point to{stored.doorway.right, stored.doorway.bottom};
            serialize_point(inner, "doorway_from", from, farthest_foot);
            serialize_point(inner, "doorway_to", to, farthest_foot);
            stored.doorway = {from.x, from.y, to.x, to.y};
            if (!missing) place = stored;
        });
        return missing;
    }

    void item(Record& record, std::string_view name, ItemId& id) {
        std::string word = content_.item(id).name;
        record.text(name, word);
        if (record.is_reading()) id = catalogue_.find_item(word).value_or(ItemId::none);
    }

    /// By name if it has one. A number may be stale after an edit, but only shows the wrong picture
    /// for a while.
    void sprite(Record& record, SpriteId& id, SpriteId fallback) {
        const auto& names = content_.sprite_names;
        const auto named =
            std::ranges::find_if(names, [&](const auto& entry) { return entry.second == id; });
        std::string name = id == fallback         ? ""
                           : named != names.end() ? named->first
                                                  : std::to_string(static_cast<unsigned>(id));
        record.text("sprite", name);
        const auto number = parse_int(name, 0, static_cast<int>(content_.sprites.size()) - 1);
        id = names.contains(name) ? names.at(name)
             : number             ? static_cast<SpriteId>(*number)
                                  : fallback;
    }

    void animation(Record& record, SpriteId worn, std::uint16_t& index) {
        const auto& all = content_.sprite(worn).animations;
        std::string name = index < all.size() ? all[index].first : "";
        record.text("animation", name);
        const auto found =
            std::ranges::find_if(all, [&](const auto& at) { return at.first == name; });
        index = name.empty() || found == all.end()
                    ? Actor::no_animation
                    : static_cast<std::uint16_t>(found - all.begin());
    }

    /// What is noted of a map that the game no longer has is dropped. `place_in(note)` gives the
    /// place that a note is about, and `rest(record, note)` lays out any more of it.
    template <typename Note, typename PlaceIn, typename Rest>
    void notes(Record& record, std::string_view name, std::vector<Note>& all, PlaceIn place_in,
               Rest rest) {
        constexpr std::uint32_t no_map = std::numeric_limits<std::uint32_t>::max();
        record.list(name, all, [&](Record& one, Note& note) {
            Destination& place = std::invoke(place_in, note);
            if (one.is_reading()) place.map = no_map;
            destination(one, "place", place);
            rest(one, note);
        });
        std::erase_if(all, [&](Note& note) { return std::invoke(place_in, note).map == no_map; });
    }

    void notes(Record& record, Progress& progress) {
        const auto no_more = [](Record&, Destination&) {};
        notes(record, "passed_gates", progress.passed_gates, std::identity(), no_more);
        notes(record, "looted_ground", progress.looted_ground, std::identity(), no_more);
        notes(record, "displacements", progress.displacements, &Displacement::home,
              [](Record& one, Displacement& moved) {
                  const auto spot = [](Record& inner, Spot& at) { serialize_spot(inner, at); };
                  one.group("hero", [&](Record& inner) { spot(inner, moved.hero); });
                  one.optional("now", moved.now, spot);
              });
    }

    void language(Record& record, std::size_t& index) {
        std::string code = content_.languages[index].code;
        record.text("language", code);
        index = content_.language_called(code).value_or(content_.first_language);
    }

    void progress(Record& record, Progress& progress) {
        record.number("max_health", progress.max_health, 1, limits::health);
        SavedProgress saved =
            record.is_reading() ? SavedProgress{} : saved_progress_of(progress, catalogue_);
        serialize_progress(record, saved);
        if (record.is_reading()) claim(std::move(saved), progress, catalogue_);
        kits(record, progress);
        std::vector<std::pair<std::string, Value>> flags(progress.script_flags().begin(),
                                                         progress.script_flags().end());
        record.list("flags", flags, [&](Record& one, auto& flag) {
            one.text("name", flag.first);
            one.value("value", flag.second);
            progress.set_script_flag(flag.first, flag.second);
        });
        serialize_flag_tables(record, progress);

        if (record.is_reading()) progress.checkpoint = starting_place(content_);
        destination(record, "checkpoint", progress.checkpoint);
        if (record.is_reading()) progress.respawn = progress.checkpoint;
        destination(record, "respawn", progress.respawn);
        notes(record, progress);
        record.list("followers", progress.followers, [](Record& one, Follower& follower) {
            one.text("name", follower.name);
            one.list("fields", follower.fields, [](Record& inner, auto& field) {
                inner.text("name", field.first);
                inner.value("value", field.second);
            });
        });

        std::uint64_t seed = progress.rng.state();
        record.bits("random", seed);
        progress.rng = Random(seed);
        language(record, progress.language);
        std::string music = content_.sound(progress.music).name;
        record.text("music", music);
        const auto found = content_.sound_names.find(music);
        progress.music = found != content_.sound_names.end() ? found->second : SoundId::none;
    }

    void actor(Record& record, Actor& actor, bool is_hero) {
        for_each_actor_field([&]<typename Member>(const FieldInfo& info, Member member) {
            if (!info.is(field::saved)) return;
            if constexpr (std::is_invocable_r_v<ItemId&, Member, Actor&>) {
                item(record, info.name, member(actor));
            } else if constexpr (!std::is_null_pointer_v<Member>) {
                serialize_field(record, info, member(actor));
            }
        });
        actor.tile = tile_side(content_.rules);
        sprite(record, actor.sprite,
               is_hero ? content_.maps[content_.start_map].hero.def.sprite : SpriteId::invisible);
        animation(record, actor.sprite, actor.animation);
        // Stored by number. A carried pot uses it only for its debris, so a stale one does no harm.
        auto properties = static_cast<std::uint32_t>(actor.properties);
        record.number("details", properties);
        actor.properties =
            static_cast<PropertiesId>(properties < content_.properties.size() ? properties : 0);
        record.require(is_hero
                           ? actor.kind == ActorKind::hero
                           : actor.motion == Motion::carried &&
                                 (actor.kind == ActorKind::pot || actor.kind == ActorKind::bomb));
    }

    void transition(Record& record, Transition& transition) {
        record.choice("kind", transition.kind, transition_kinds.names());
        record.number("length", transition.length, 0, 4 * farthest_pixel);
        record.require(transition.kind != Transition::Kind::scrolling || transition.length > 0);
        record.number("ticks", transition.ticks, 0, transition.length + 1);
        destination(record, "destination", transition.destination);
        record.flag("revives", transition.revives);
        record.flag("drops", transition.drops);
        serialize_point(record, "camera_from", transition.camera_from, 4 * farthest_pixel);
        record.choice("way", transition.way, facing_names);
        if (record.is_reading() || transition.player > 0)
            record.number("player", transition.player, 0, max_players - 1);
    }

    const Content& content_;
    NameCatalogue catalogue_;
};

void serialize_heading(Record& record, SaveHeading& heading) {
    record.group("heading", [&](Record& inner) {
        inner.text("label", heading.label);
        inner.number("ticks", heading.ticks);
        inner.number("health", heading.health, 0, limits::health);
        inner.number("max_health", heading.max_health, 0, limits::health);
        inner.number("time", heading.time, 0, std::numeric_limits<std::int64_t>::max());
        inner.text("game_id", heading.game_id);
        inner.text("game_title", heading.game_title);
        inner.text("last_slot", heading.last_slot);
        inner.flag("is_only_copy", heading.is_only_copy);
        inner.flag("is_trial", heading.is_trial);
    });
}

/// The renamings that the game had, and what it lacked, when the save was made.
void serialize_past(Record& record, KnownRenames& renames, std::vector<Missing>& missing) {
    record.texts("renamed_maps", renames.maps);
    record.texts("renamed_items", renames.items);
    record.list("missing", missing, [](Record& one, Missing& thing) {
        one.text("kind", thing.kind);
        one.text("name", thing.name);
    });
}

/// Returns false if it cannot be played in this game.
bool serialize_tail(Record& record, StateLayout& layout, ReplayTail& tail) {
    bool is_playable = false;
    record.group("entry",
                 [&](Record& inner) { is_playable = layout.serialize(inner, tail.map_entry); });
    record.group("input", [&](Record& inner) {
        const Content& content = tail.map_entry.progress.content();
        serialize(inner, tail.input_log, language_codes(content), content.controls.key_names());
    });
    record.optional("end", tail.hash,
                    [](Record& inner, std::uint64_t& hash) { inner.bits("hash", hash); });
    return is_playable && tail.input_log.loads.empty();
}

SaveHeading heading_in(const Field& tree) {
    Record record = Record::reading(tree);
    SaveHeading heading;
    serialize_heading(record, heading);
    return heading;
}

}  // namespace

std::vector<std::string> language_codes(const Content& content) {
    std::vector<std::string> codes;
    codes.reserve(content.languages.size());
    for (const Language& language : content.languages) codes.push_back(language.code);
    return codes;
}

Destination starting_place(const Content& content) {
    const ActorDef& hero = content.maps[content.start_map].hero.def;
    return {static_cast<std::uint32_t>(content.start_map), hero.position.floor(), hero.z};
}

std::string encoded(Save save) {
    const Content& content = save.snapshot.progress.content();
    KnownRenames renames;
    for (const auto& [old, now] : content.renames.maps) renames.maps.push_back(old);
    for (const auto& [old, now] : content.renames.items) renames.items.push_back(old);
    std::vector<Missing> missing;
    if (const auto& unclaimed = save.snapshot.progress.unclaimed)
        missing.assign(unclaimed->missing.begin(), unclaimed->missing.end());
    StateLayout layout(content, renames);
    return encode_file(save_format, [&](Record& record) {
        serialize_heading(record, save.heading);
        serialize_past(record, renames, missing);
        record.group("snapshot", [&](Record& inner) { layout.serialize(inner, save.snapshot); });
        if (save.tail)
            record.group("tail", [&](Record& inner) { serialize_tail(inner, layout, *save.tail); });
    });
}

Result<Save> decode_save(const Content& content, std::string_view bytes) {
    return decode_file(save_format, bytes, format_1::save, [&](const Field& tree) {
        Record record = Record::reading(tree);
        Save save{heading_in(tree), {first_map_entry(content, {}).progress}};
        save.checksum = checksum_of(bytes);
        KnownRenames renames;
        std::vector<Missing> reported;
        serialize_past(record, renames, reported);
        StateLayout layout(content, std::move(renames));
        std::optional<Missing> lost_map;
        record.group("snapshot",
                     [&](Record& inner) { lost_map = layout.serialize(inner, save.snapshot); });
        record.require(save.snapshot.progress.unclaimed != nullptr);  // Set by reading progress.
        std::set<Missing> missing = save.snapshot.progress.unclaimed->missing;
        if (lost_map) missing.insert(*lost_map);
        for (const Missing& thing : reported) missing.erase(thing);
        save.missing = {missing.begin(), missing.end()};
        try {
            record.group("tail", [&](Record& inner) {
                ReplayTail tail{first_map_entry(content, {})};
                if (serialize_tail(inner, layout, tail)) save.tail = std::move(tail);
            });
        } catch (const MalformedData&) {
            // The snapshot stands on its own.
        }
        format_1::take_entry_from_tail(save);
        return save;
    });
}

Result<SaveHeading> decode_heading(std::string_view bytes) {
    return decode_file(save_format, bytes, format_1::save, heading_in);
}

Result<std::string> with_game_id(std::string_view bytes, const std::string& id) {
    return decode_file(save_format, bytes, format_1::save, [&](Field tree) {
        SaveHeading heading = heading_in(tree);
        heading.game_id = id;
        std::erase_if(tree.parts, [](const Field& field) { return field.name == "heading"; });
        Record record = Record::writing(tree);
        serialize_heading(record, heading);
        return with_header(save_format, bytes_of_tree(std::move(tree)));
    });
}

}  // namespace lintel
