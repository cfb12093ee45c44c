#include "save/format_1.hpp"

#include "core/record.hpp"
#include "schema/keys.hpp"

namespace lintel::format_1 {
namespace {

// These two tables describe files that players have. Never change them, and never take their words
// from src/schema: a new row there must not change what an old file means.

/// The words of each enumeration, in the order that they had. `keys` is stored as a set of bits.
const std::map<std::string_view, std::string_view> enumerations{
    {"facing", "up right down left"},
    {"keys", "left right up down attack action jump item pause"},
    {"class", "hero npc enemy pickup shot bomb plate platform pot block chest sign switch gate"},
    {"pose", "idle walk attack jump push lift carry swim dive fall hurt die on slant"},
    {"motion", "free knocked stunned hopping carried thrown flying returning sliding"},
    {"state",
     "walking pushing jumping hopping swinging charging poking spinning lifting carrying throwing "
     "swimming diving slipping falling recovering reeling dying"},
    {"entry_kind", "start border fade resume"},
    {"transition_kind", "none fading_out fading_in scrolling"},
};

/// The fields of each structure in their stored order, as `name:type`, under their names in format
/// 2. The default type is a number. A `?` before a type makes it optional, and a `*` a list.
const std::map<std::string_view, std::string_view> structures{
    {"save", "heading:heading snapshot:snapshot packed_tail:text"},
    {"heading", "label:text ticks health max_health"},
    {"snapshot", "place:place health tick progress:progress sprite:text"},
    {"tail", "entry:entry input:input old_hash:bits"},
    {"recording",
     "rules settings:*string spawn:?spot language:text save:text languages:*string input:input "
     "old_checks:text old_part_checks:text"},
    {"string", ":text"},
    {"point", "x y"},
    {"spot", "x y z"},
    {"spawn", "foot:point z"},
    {"map", "key:text name:text"},
    {"place", "map:map foot:point z facing:?facing doorway_from:point doorway_to:point"},
    {"item", "count name:text"},
    {"drop", "map:map foot:point z amount item:text"},
    {"done", "map:map objects:*string"},
    {"script_flag", "name:text value:value"},
    {"progress",
     "max_health items:*item chosen:text drops:*drop done:*done flags:*script_flag respawn:place "
     "checkpoint:place random:bits language:text music:text"},
    {"actor",
     "position:point width height z health sprite:text details class:class facing:facing pose:pose "
     "motion:motion solid:flag flies:flag slim:flag on:flag hostile:flag pose_since landing_z "
     "invincible timer motion_ticks item:text count altitude climb stride velocity:point "
     "origin:point goal:point"},
    {"hero_state",
     "held:keys held_before:keys direction:point horizontal_leads:flag diagonal:point heading "
     "speed state:state ticks air_ticks stroke boost boost_factor arrived_facing:?facing"},
    {"transition",
     "kind:transition_kind length ticks destination:place revives:flag camera_from:point "
     "way:facing"},
    // An `entry` is its kind, and then one of these.
    {"start", "spawn:?spawn language:text"},
    {"arrival",
     "map:map progress:progress tick clock keys:keys hero:actor carried:?actor "
     "hero_state:hero_state transition:transition"},
};

/// The shapes that an answer could have; none, if there was no such request. A letter stands for
/// each value: true, false, a number, a string, the outcome of saving, or a save's bytes.
std::string_view shapes_of_answer(RequestKind request) {
    switch (request) {
        case RequestKind::can_save:
        case RequestKind::is_rebinding: return "T F";
        case RequestKind::save:
        case RequestKind::restart:
        case RequestKind::quit: return "T";
        case RequestKind::saved: return "To Fs";
        case RequestKind::load: return "Tb Fs";
        case RequestKind::slot: return "F Fs Tsnnn Tonnn";
        case RequestKind::option: return "Tn Ts TT TF Fs";
        case RequestKind::set_option: return "T Fs";
        case RequestKind::binding:
        case RequestKind::rebind: return "Tss Fs";
        default: return "";
    }
}

char letter_of(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) return value == Value(true) ? 'T' : value == Value(false) ? 'F' : 'n';
    if (*text == "saved" || *text == "loaded") return 'o';
    return text->starts_with("lintel save ") ? 'b' : 's';
}

struct Reply {
    std::optional<bool> is_yes;  ///< Unset if the tail ends first.
    std::uint32_t ticks = 0;
};

/// The question before saving over a slot started on Yes, and `attack` chose as `action` did.
Reply take_reply(const World& world, Playback& tail) {
    const std::ptrdiff_t letters =
        std::ssize(letters_of(world.language().translated("Save over this game?")));
    const std::int64_t speed = world.content().text_speed;
    bool is_typed = speed == 0;
    bool is_on_yes = true;
    Reply reply;
    for (Keys before = world.player().input.now; !tail.is_over() && !reply.is_yes;) {
        const Keys now = tail.take_input().keys;
        const auto pressed = [&](Key key) { return now.has(key) && !before.has(key); };
        const bool goes_on = pressed(Key::action) || pressed(Key::attack);
        ++reply.ticks;
        if (is_typed && pressed(Key::up) != pressed(Key::down)) is_on_yes = !is_on_yes;
        if (is_typed && goes_on) reply.is_yes = is_on_yes;
        is_typed = is_typed || goes_on || reply.ticks * speed / ticks_per_second >= letters;
        before = now;
    }
    return reply;
}

/// Reads the values of a file in order, by the types of the two tables.
class Reader {
public:
    static Field read_all(std::string_view bytes, std::string_view type) {
        Reader reader(bytes);
        Field all = reader.read(type, type);
        reader.archive_.expect_end();
        return all;
    }

private:
    explicit Reader(std::string_view bytes) : archive_(bytes) {}

    Field read(std::string_view name, std::string_view type) {
        // What is absent becomes a field that no one asks for.
        if (type.starts_with('?'))
            return number() != 0 ? read(name, type.substr(1)) : Field{"absent"};
        Field field{std::string(name)};
        if (type.starts_with('*')) {
            archive_.list(field.parts, [&](Field& one) { one = read("", type.substr(1)); });
        } else if (type == "entry") {
            field.parts.push_back(read("kind", "entry_kind"));
            read_parts(field, field.parts[0].value == Value("start") ? "start" : "arrival");
        } else if (type == "input") {
            read_input_log(field);
        } else if (structures.contains(type)) {
            read_parts(field, type);
        } else {
            field.value = scalar(type);
        }
        return field;
    }

    void read_parts(Field& field, std::string_view structure) {
        for (const std::string_view part : split(structures.at(structure), " ")) {
            const std::size_t colon = part.find(':');
            const bool has_type = colon != std::string_view::npos;
            field.parts.push_back(
                read(part.substr(0, colon), has_type ? part.substr(colon + 1) : "number"));
        }
    }

    Value scalar(std::string_view type) {
        if (type == "number") return number();
        if (type == "flag") return number() != 0;
        if (type == "keys") return held_keys();
        Value value;
        if (type == "value") {
            archive_.value(value);
        } else if (type == "text") {
            archive_.text(value.emplace<std::string>());
        } else if (type == "bits") {
            std::uint64_t bits = 0;
            archive_.bits(bits);
            value = static_cast<std::int64_t>(bits);
        } else {
            const std::vector<std::string_view> words = split(enumerations.at(type), " ");
            std::size_t index = 0;
            archive_.number(index, 0, words.size() - 1);
            value = std::string(words[index]);
        }
        return value;
    }

    std::int64_t number() {
        std::int64_t value = 0;
        archive_.integer(value);
        return value;
    }

    std::string held_keys() {
        auto mask = static_cast<std::uint64_t>(number());
        std::string names;
        for (const std::string_view key : split(enumerations.at("keys"), " ")) {
            if ((mask & 1U) != 0) names.append(key).append(" ");
            mask >>= 1U;
        }
        return names;
    }

    void read_input_log(Field& field) {
        std::vector<std::string> codes;
        archive_.list(codes, [&](std::string& code) { archive_.text(code); });
        archive_.require(!codes.empty());
        InputLog input_log;
        std::uint32_t start = 0;
        archive_.list(input_log.holds, [&](InputLog::Hold& hold) {
            hold.input.keys = keys_called(held_keys());
            archive_.number(hold.until, 1, InputLog::max_ticks - start);
            hold.until = start += hold.until;
            if (codes.size() > 1) archive_.number(hold.input.language, 0, codes.size() - 1);
        });
        archive_.list(input_log.answers, [&](InputLog::Answer& answer) {
            archive_.list(answer.values, [&](Value& one) { archive_.value(one); });
        });
        Record record = Record::writing(field);
        serialize(record, input_log, codes);
    }

    Archive archive_;
};

}  // namespace

Field save(std::string_view body) {
    Field all = Reader::read_all(body, "save");
    const std::string tail = std::get<std::string>(std::move(all.parts.back().value));
    all.parts.pop_back();
    all.name.clear();
    try {
        if (!tail.empty()) all.parts.push_back(Reader::read_all(tail, "tail"));
    } catch (const MalformedData&) {
        // The snapshot stands on its own.
    }
    return all;
}

Field recording(std::string_view body) {
    Field all = Reader::read_all(body, "recording");
    if (all.parts.front().value != Value(std::int64_t{1})) throw MalformedData();  // The rules.
    return all;
}

void take_entry_from_tail(Save& save) {
    if (!save.tail || save.tail->hash) return;
    const MapEntry& entry = save.tail->map_entry;
    if (entry.kind == MapEntry::Kind::border && entry.map == save.snapshot.place.map)
        save.snapshot.entry = {entry.map, entry.first.hero.foot(), entry.first.hero.z};
}

const Values* take_answer(Playback& playback, RequestKind request) {
    const std::string_view shapes = shapes_of_answer(request);
    if (shapes.empty()) return nullptr;
    const std::vector<InputLog::Answer>& answers = playback.input_log->answers;
    const Values& answer = answers[playback.position.answers++].values;
    std::string shape;
    for (const Value& value : answer) shape += letter_of(value);
    if (std::ranges::count(split(shapes, " "), shape) > 0) return &answer;
    // The menus have gone another way, so no later answer can be matched either.
    playback.position.answers = answers.size();
    return nullptr;
}

bool meets_snapshot(const Save& save, const World& world, const Snapshot* initial) {
    const Snapshot& wanted = save.snapshot;
    if (world.tick != wanted.tick) return false;
    Snapshot now = wanted;
    update_snapshot(now, world);
    const auto agrees = [&](const Snapshot& other) {
        return hash_of_gains(other.progress) == hash_of_gains(wanted.progress) &&
               other.health == wanted.health && other.place.map == wanted.place.map &&
               other.place.foot == wanted.place.foot;
    };
    return agrees(now) || (initial != nullptr && agrees(*initial));
}

void answer_question_again(Save& save, Playback& tail, const World& world, const InputLog& played,
                           const std::function<bool(Keys)>& press) {
    const Dialogue& box = world.dialogue;
    // No script of that time could cancel a question, and the list of slots has just been read.
    if (!box.is_open() || !box.speech.cancel || played.answers.empty() ||
        played.answers.back().request != RequestKind::slot)
        return;
    const Reply reply = take_reply(world, tail);
    const std::uint32_t end = world.tick + reply.ticks;
    bool is_playing = true;
    const auto is_asking = [&] { return box.is_open() && is_playing; };
    while (is_asking() && (!box.is_typed_out || !box.is_on_last_page()))
        is_playing = press(world.player().input.now.has(Key::action) ? Keys{} : Keys{Key::action});
    while (is_asking() &&
           (world.tick + (reply.is_yes ? 1 : 0) < end || world.player().input.now != Keys{}))
        is_playing = press({});
    if (reply.is_yes && is_asking())
        press(*reply.is_yes ? Keys{Key::down, Key::action} : Keys{Key::action});
    // A longer question may have taken more ticks than the player did.
    if (save.snapshot.tick >= end) save.snapshot.tick += world.tick - end;
}

}  // namespace lintel::format_1
