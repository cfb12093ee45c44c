#include "save/format_1.hpp"

#include "core/record.hpp"
#include "core/text.hpp"
#include "save/input_log.hpp"
#include "schema/keys.hpp"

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

/// A letter for each value: true, false, a number, a string, the outcome of saving, a save's bytes.
const std::map<std::string_view, std::string_view>& shapes_of_answers() {
    static const std::map<std::string_view, std::string_view> shapes{{"can_save", "T F"},
                                                                     {"save", "T"},
                                                                     {"saved", "To Fs"},
                                                                     {"load", "Tb Fs"},
                                                                     {"slot", "F Fs Tsnnn Tonnn"},
                                                                     {"option", "Tn Ts TT TF Fs"},
                                                                     {"set_option", "T Fs"},
                                                                     {"binding", "Tss Fs"},
                                                                     {"rebind", "Tss Fs"},
                                                                     {"is_rebinding", "T F"},
                                                                     {"restart", "T"},
                                                                     {"quit", "T"}};
    return shapes;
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

bool had_request(std::string_view request) {
    return shapes_of_answers().contains(request);
}

bool could_answer(const Values& answer, std::string_view request) {
    std::string shape;
    for (const Value& value : answer) {
        const auto* text = std::get_if<std::string>(&value);
        shape += value == Value(true)                    ? 'T'
                 : value == Value(false)                 ? 'F'
                 : text == nullptr                       ? 'n'
                 : *text == "saved" || *text == "loaded" ? 'o'
                 : text->starts_with("lintel save ")     ? 'b'
                                                         : 's';
    }
    const std::vector<std::string_view> shapes = split(shapes_of_answers().at(request), " ");
    return std::find(shapes.begin(), shapes.end(), shape) != shapes.end();
}

}  // namespace lintel::format_1
