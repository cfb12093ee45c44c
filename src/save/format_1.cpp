#include "save/format_1.hpp"

#include "core/record.hpp"
#include "core/text.hpp"
#include "schema/keys.hpp"
#include "sim/state_hash.hpp"

namespace lintel::format_1 {
namespace {

using Fields = std::vector<Field>;

// The words of each enumeration, in the order that they had.
constexpr std::string_view facings = "up right down left";
constexpr std::string_view keys = "left right up down attack action jump item pause";
constexpr std::string_view classes =
    "hero npc enemy pickup shot bomb plate platform pot block chest sign switch gate";
constexpr std::string_view poses =
    "idle walk attack jump push lift carry swim dive fall hurt die on slant";
constexpr std::string_view motions =
    "free knocked stunned hopping carried thrown flying returning sliding";
constexpr std::string_view hero_states =
    "walking pushing jumping hopping swinging charging poking spinning lifting carrying throwing "
    "swimming diving slipping falling recovering reeling dying";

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

/// Each call reads the next field of the file, and gives it that name. A braced list of calls is
/// read from left to right.
class Reader {
public:
    explicit Reader(std::string_view bytes) : archive_(bytes) {}

    Field save() {
        Fields all{group("heading",
                         {text("label"), number("ticks"), number("health"), number("max_health")}),
                   group("snapshot", {place("place"), number("health"), number("tick"), progress(),
                                      text("sprite")})};
        const std::string tail = next_text();
        archive_.expect_end();
        if (tail.empty()) return group("", std::move(all));
        try {
            all.push_back(Reader(tail).tail());
        } catch (const MalformedData&) {
            // The snapshot stands on its own.
        }
        return group("", std::move(all));
    }

    Field recording() {
        archive_.require(next_number() == 1);  // The version of the rules.
        Fields all{texts("settings"),
                   optional([&] {
                       return group("spawn", {number("x"), number("y"), number("z")});
                   }),
                   text("language"),
                   text("save"),
                   texts("languages"),
                   input_log()};
        next_text();  // The checks,
        next_text();  // and those of each part.
        archive_.expect_end();
        return group("", std::move(all));
    }

private:
    std::int64_t next_number() {
        std::int64_t value = 0;
        archive_.whole(value);
        return value;
    }
    std::string next_text() {
        std::string value;
        archive_.text(value);
        return value;
    }

    static Field group(const char* name, Fields parts) { return {name, {}, std::move(parts)}; }
    Field number(const char* name) { return {name, next_number()}; }
    Field flag(const char* name) { return {name, next_number() != 0}; }
    Field text(const char* name) { return {name, next_text()}; }
    Field point(const char* name) { return group(name, {number("x"), number("y")}); }

    Field bits(const char* name) {
        std::uint64_t value = 0;
        archive_.bits(value);
        return {name, static_cast<std::int64_t>(value)};
    }
    Field value(const char* name) {
        Field field{name};
        archive_.value(field.value);
        return field;
    }
    Field word(const char* name, std::string_view words) {
        const std::vector<std::string_view> all = split(words, " ");
        std::size_t index = 0;
        archive_.number(index, 0, all.size() - 1);
        return {name, std::string(all[index])};
    }
    Field held(const char* name) {
        auto mask = static_cast<std::uint64_t>(next_number());
        std::string names;
        for (const std::string_view key : split(keys, " ")) {
            if ((mask & 1U) != 0) names.append(key).append(" ");
            mask >>= 1U;
        }
        return {name, names};
    }

    /// `each()` gives the fields of one element.
    template <typename Each>
    Field list(const char* name, Each each) {
        Field all{name};
        archive_.list(all.parts, [&](Field& one) { one.parts = each(); });
        return all;
    }
    Field texts(const char* name) {
        return list(name, [&] { return Fields{text("")}; });
    }
    /// What is absent becomes a field that no one asks for.
    template <typename Read>
    Field optional(Read read) {
        return next_number() != 0 ? read() : Field{"absent"};
    }

    Field map() { return group("map", {text("key"), text("name")}); }

    Field place(const char* name) {
        return group(name, {map(), point("foot"), number("z"),
                            optional([&] { return word("facing", facings); }),
                            point("doorway_from"), point("doorway_to")});
    }

    Field progress() {
        const auto item = [&] { return Fields{number("count"), text("name")}; };
        const auto drop = [&] {
            return Fields{map(), point("foot"), number("z"), number("amount"), text("item")};
        };
        const auto done = [&] { return Fields{map(), texts("objects")}; };
        const auto note = [&] { return Fields{text("name"), value("value")}; };
        return group("progress", {number("max_health"), list("items", item), text("chosen"),
                                  list("drops", drop), list("done", done), list("flags", note),
                                  place("respawn"), place("checkpoint"), bits("random"),
                                  text("language"), text("music")});
    }

    Field actor(const char* name) {
        return group(name, {point("position"),
                            number("width"),
                            number("height"),
                            number("z"),
                            number("health"),
                            text("sprite"),
                            number("details"),
                            word("class", classes),
                            word("facing", facings),
                            word("pose", poses),
                            word("motion", motions),
                            flag("solid"),
                            flag("flies"),
                            flag("slim"),
                            flag("on"),
                            flag("hostile"),
                            number("pose_since"),
                            number("landing_z"),
                            number("invincible"),
                            number("timer"),
                            number("motion_ticks"),
                            text("item"),
                            number("count"),
                            number("altitude"),
                            number("climb"),
                            number("stride"),
                            point("velocity"),
                            point("origin"),
                            point("goal")});
    }

    Field hero_state() {
        return group(
            "hero_state",
            {held("held"), held("held_before"), point("direction"), flag("horizontal_leads"),
             point("diagonal"), number("heading"), number("speed"), word("state", hero_states),
             number("ticks"), number("air_ticks"), number("stroke"), number("boost"),
             number("boost_factor"), optional([&] { return word("arrived_facing", facings); })});
    }

    Field map_entry() {
        Field kind = word("kind", "start border fade resume");
        if (kind.value == Value("start")) {
            const auto spawn = [&] { return group("spawn", {point("foot"), number("z")}); };
            return group("entry", {kind, optional(spawn), text("language")});
        }
        return group(
            "entry",
            {kind, map(), progress(), number("tick"), number("clock"), held("keys"), actor("hero"),
             optional([&] { return actor("carried"); }), hero_state(),
             group("transition", {word("kind", "none fading_out fading_in scrolling"),
                                  number("length"), number("ticks"), place("destination"),
                                  flag("revives"), point("camera_from"), word("way", facings)})});
    }

    Field input_log() {
        std::vector<std::string> codes;
        archive_.list(codes, [&](std::string& code) { archive_.text(code); });
        archive_.require(!codes.empty());
        InputLog input_log;
        std::uint32_t start = 0;
        archive_.list(input_log.holds, [&](InputLog::Hold& hold) {
            hold.input.keys = keys_called(std::get<std::string>(held("").value));
            archive_.number(hold.until, 1, InputLog::max_ticks - start);
            hold.until = start += hold.until;
            if (codes.size() > 1) archive_.number(hold.input.language, 0, codes.size() - 1);
        });
        archive_.list(input_log.answers, [&](InputLog::Answer& answer) {
            archive_.list(answer.values, [&](Value& one) { archive_.value(one); });
        });
        Field tree{"input"};
        Record record = Record::writing(tree);
        serialize(record, input_log, codes);
        return tree;
    }

    Field tail() {
        Field all = group("tail", {map_entry(), input_log()});
        bits("");  // The hash.
        archive_.expect_end();
        return all;
    }

    Archive archive_;
};

}  // namespace

Field save(std::string_view body) {
    return Reader(body).save();
}

Field recording(std::string_view body) {
    return Reader(body).recording();
}

void take_entry_from_tail(Save& save) {
    if (!save.tail || save.tail->hash) return;
    const MapEntry& entry = save.tail->map_entry;
    if (entry.kind == MapEntry::Kind::border && entry.map == save.snapshot.place.map)
        save.snapshot.entry = {entry.map, entry.hero.foot(), entry.hero.z};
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
    if (!box.is_open() || !box.cancel || played.answers.empty() ||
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
