#include "save/recording.hpp"

#include "core/record.hpp"
#include "save/format_1.hpp"
#include "schema/keys.hpp"

namespace lintel {
namespace {

template <typename Names>
std::size_t position_in(const Names& names, std::string_view name) {
    return std::ranges::find(names, name) - names.begin();
}

/// A long list, as one field of bytes. `each(archive, element)` lays out one.
template <typename T, typename Each>
void packed_list(Record& record, std::string_view name, std::vector<T>& elements, Each each) {
    std::string bytes;
    if (record.is_reading()) record.text(name, bytes);
    if (record.is_reading() && bytes.empty()) return;
    Archive archive = record.is_reading() ? Archive(bytes) : Archive();
    archive.list(elements, [&](T& element) { each(archive, element); });
    archive.expect_end();
    if (!record.is_reading()) record.text(name, bytes = archive.take_bytes());
}

/// Bit n of `bits` is the key that `from` names nth, wherever `to` has it.
Keys renumbered(unsigned bits, const std::vector<std::string>& from,
                const std::vector<std::string>& to) {
    Keys keys;
    for (std::size_t bit = 0; bit < from.size(); ++bit) {
        const std::size_t key = (bits >> bit & 1U) != 0 ? position_in(to, from[bit]) : to.size();
        if (key < to.size()) keys.set(static_cast<Key>(key), true);
    }
    return keys;
}

void serialize_holds(Record& record, InputLog& input_log, const std::vector<std::string>& codes,
                     const std::vector<std::string>& known_keys) {
    std::vector<std::string> languages = codes;
    std::vector<std::string> keys = known_keys;
    record.texts("languages", languages);
    record.texts("keys", keys);
    record.require(!languages.empty() && keys.size() <= max_keys);
    std::uint32_t start = 0;
    packed_list(record, "holds", input_log.holds, [&](Archive& archive, InputLog::Hold& hold) {
        unsigned bits = bits_of(hold.input.keys);
        std::uint32_t ticks = hold.until - start;
        std::size_t language = hold.input.language;
        archive.number(bits);
        archive.number(ticks, 1, InputLog::max_ticks - start);
        if (languages.size() > 1) archive.number(language, 0, languages.size() - 1);
        language = position_in(codes, languages[language]);
        hold = {{renumbered(bits, keys, known_keys), language == codes.size() ? 0 : language},
                start += ticks};
    });
}

/// As the step from `last`, which takes a byte if it is short.
void serialize_step(Archive& archive, int& value, int& last, int low, int high) {
    int step = value - last;
    archive.number(step, low - last, high - last);
    value = last += step;
}

/// `each(archive, value)` lays out one value. A track with no changes has no field.
template <typename T, typename Each>
void serialize_track(Record& record, std::string_view name, Track<T>& track, Each each) {
    if (!record.is_reading() && track.changes.empty()) return;
    std::uint32_t earliest = 0;
    packed_list(record, name, track.changes, [&](Archive& archive, auto& change) {
        std::uint32_t wait = change.tick - earliest;
        archive.require(earliest <= InputLog::max_ticks);
        archive.number(wait, 0, InputLog::max_ticks - earliest);
        change.tick = earliest + wait;
        earliest = change.tick + 1;
        each(archive, change.value);
    });
}

void serialize_devices(Record& record, DeviceLog& devices) {
    // Off the view stands for no position.
    Point last;
    serialize_track(record, "pointer", devices.pointer,
                    [&](Archive& archive, std::optional<Point>& pointer) {
                        Point at = pointer.value_or(Point{-1, last.y});
                        serialize_step(archive, at.x, last.x, -1, longest_view_side);
                        serialize_step(archive, at.y, last.y, 0, longest_view_side);
                        pointer = at.x < 0 ? std::nullopt : std::optional(at);
                    });
    Stick lean;
    serialize_track(record, "stick", devices.stick, [&](Archive& archive, Stick& stick) {
        serialize_step(archive, stick.x, lean.x, -Stick::full, Stick::full);
        serialize_step(archive, stick.y, lean.y, -Stick::full, Stick::full);
    });
    serialize_track(record, "text", devices.text, [](Archive& archive, TypedText& typed) {
        std::string text(typed.view());
        archive.text(text);
        typed = {};
        const bool fits = typed.append(text).empty();
        archive.require(fits && find_invalid_utf8(text) == std::string::npos);
    });
}

void serialize_partners(Record& record, InputLog& input_log,
                        const std::vector<std::string>& known_keys) {
    if (!record.is_reading() && input_log.partners.empty()) return;
    std::vector<std::string> names = known_keys;
    if (record.is_reading()) record.texts("keys", names);
    record.list("partners", input_log.partners, [&](Record& one, InputLog::Partner& partner) {
        serialize_track(one, "keys", partner.keys,
                        [&](Archive& archive, std::optional<Keys>& held) {
                            archive.optional(held, [&](Keys& keys) {
                                unsigned bits = bits_of(keys);
                                archive.number(bits);
                                keys = renumbered(bits, names, known_keys);
                            });
                        });
        serialize_devices(one, partner.devices);
    });
    record.require(input_log.partners.size() < max_players);
}

void serialize_options(Record& record, InputLog& input_log) {
    serialize_track(record, "text_options", input_log.text_options,
                    [](Archive& archive, TextOptions& options) {
                        archive.number(options.size, 100, TextOptions::largest);
                        archive.number(options.speed, 0, TextOptions::fastest);
                    });
    serialize_track(record, "new_options", input_log.has_new_options,
                    [](Archive& archive, bool& is_new) {
                        int bit = is_new ? 1 : 0;
                        archive.number(bit, 0, 1);
                        is_new = bit == 1;
                    });
}

void serialize_answers(Record& record, InputLog& input_log) {
    const auto name_of = [](const InputLog::Answer& answer) {
        return answer.request ? request_kinds[*answer.request].name : "";
    };
    std::vector<std::string> names;
    for (const InputLog::Answer& answer : input_log.answers) {
        if (position_in(names, name_of(answer)) == names.size())
            names.emplace_back(name_of(answer));
    }
    record.texts("requests", names);
    std::uint32_t tick = 0;
    packed_list(
        record, "answers", input_log.answers, [&](Archive& archive, InputLog::Answer& answer) {
            std::uint32_t later = answer.tick - tick;
            std::size_t index = archive.is_reading() ? 0 : position_in(names, name_of(answer));
            archive.require(!names.empty());
            archive.number(later, 0, InputLog::max_ticks - tick);
            archive.number(index, 0, names.size() - 1);
            answer.tick = tick += later;
            if (!names[index].empty())
                answer.request = request_kinds.find(names[index]).value_or(RequestKind::unknown);
            archive.list(answer.values, [&](Value& value) { archive.value(value); });
        });
}

constexpr std::size_t part_count = state_part_names.size();

std::uint16_t check_of(std::uint64_t hash) {
    return static_cast<std::uint16_t>(hash % 0xffff + 1);
}

void serialize_checks(Record& record, std::string_view name, std::vector<std::uint16_t>& checks) {
    std::string bytes;
    for (const std::uint16_t check : checks)
        bytes.append({static_cast<char>(check), static_cast<char>(check >> 8U)});
    record.text(name, bytes);
    checks.resize(bytes.size() / 2);
    for (std::size_t at = 0; at < checks.size(); ++at)
        checks[at] = static_cast<std::uint16_t>(static_cast<std::uint8_t>(bytes[2 * at]) |
                                                static_cast<std::uint8_t>(bytes[2 * at + 1]) << 8U);
}

void serialize_recording(Record record, Recording& recording) {
    StartConditions& start = recording.start_conditions;
    record.texts("settings", start.settings);
    record.optional("spawn", start.spawn, [](Record& inner, Spot& spot) {
        inner.number("x", spot.x);
        inner.number("y", spot.y);
        inner.number("z", spot.z);
    });
    record.text("language", start.language);
    record.text("save", start.save);
    if (record.is_reading() || start.players > 1)
        record.number("players", start.players, 1, max_players);
    record.texts("languages", recording.languages);
    record.require(!recording.languages.empty());
    record.group("input", [&](Record& inner) {
        // With no game at hand, the keys keep the file's own numbers.
        if (inner.is_reading()) inner.texts("keys", recording.keys);
        serialize(inner, recording.input_log, recording.languages, recording.keys);
    });
    record.number("ticks_before_reload", recording.ticks_before_reload);
    serialize_checks(record, "checks", recording.checks);
    serialize_checks(record, "part_checks", recording.part_checks);
    // The last tick has no check if it crashed.
    const std::size_t ticks = recording.input_log.end().ticks;
    const std::size_t checks = recording.checks.size();
    record.require(checks == 0 || checks == ticks || checks == ticks + 1);
}

}  // namespace

void DeviceLog::set(std::uint32_t tick, const PlayerInput& input) {
    pointer.set(tick, input.pointer);
    stick.set(tick, input.stick);
    text.set(tick, input.text);
}

void DeviceLog::cut_at(std::uint32_t tick) {
    pointer.cut_at(tick);
    stick.cut_at(tick);
    text.cut_at(tick);
}

void InputLog::add(const Input& input) {
    const std::uint32_t tick = end().ticks;
    const Held held{input.keys, input.language};
    if (holds.empty() || holds.back().input != held) holds.push_back({held, tick});
    ++holds.back().until;
    devices.set(tick, input);
    for (std::size_t at = 0; at < input.partners.size(); ++at) {
        const std::optional<PlayerInput>& given = input.partners[at];
        if (given && at >= partners.size()) partners.resize(at + 1);
        if (at >= partners.size()) continue;
        partners[at].keys.set(tick, given ? std::optional(given->keys) : std::nullopt);
        partners[at].devices.set(tick, given.value_or(PlayerInput{}));
    }
    text_options.set(tick, input.text_options);
    has_new_options.set(tick, input.has_new_options);
}

std::size_t InputLog::bytes() const {
    std::size_t total = holds.size() * sizeof(Hold) +
                        answers.size() * (sizeof(Answer) + 2 * sizeof(Value)) + devices.bytes() +
                        text_options.bytes() + has_new_options.bytes();
    for (const Partner& partner : partners) total += partner.keys.bytes() + partner.devices.bytes();
    return total;
}

void InputLog::cut_at(Position position) {
    devices.cut_at(position.ticks);
    for (Partner& partner : partners) {
        partner.keys.cut_at(position.ticks);
        partner.devices.cut_at(position.ticks);
    }
    text_options.cut_at(position.ticks);
    has_new_options.cut_at(position.ticks);
    answers.resize(std::min(answers.size(), position.answers));
    loads.resize(std::min(loads.size(), position.loads));
    while (holds.size() > 1 && holds[holds.size() - 2].until >= position.ticks) holds.pop_back();
    if (!holds.empty()) holds.back().until = std::min(holds.back().until, position.ticks);
    if (position.ticks == 0) holds.clear();
}

Input Playback::take_input() {
    LINTEL_ASSERT(!is_over());
    const std::uint32_t tick = position.ticks++;
    const InputLog& log = *input_log;
    const InputLog::Held held =
        std::ranges::upper_bound(log.holds, tick, {}, &InputLog::Hold::until)->input;
    Input input{log.devices.at(tick, held.keys), held.language, log.text_options.at(tick),
                log.has_new_options.at(tick)};
    for (std::size_t at = 0; at < log.partners.size(); ++at) {
        if (const std::optional<Keys> keys = log.partners[at].keys.at(tick))
            input.partners[at] = log.partners[at].devices.at(tick, *keys);
    }
    return input;
}

const Values* Playback::take_answer(RequestKind request) {
    const std::vector<InputLog::Answer>& answers = input_log->answers;
    std::size_t& next = position.answers;
    if (next < answers.size() && !answers[next].request)
        return format_1::take_answer(*this, request);
    while (next < answers.size() && answers[next].tick < position.ticks) ++next;
    for (std::size_t at = next; at < answers.size() && answers[at].tick == position.ticks; ++at) {
        if (answers[at].request != request) continue;
        next = at + 1;
        return &answers[at].values;
    }
    return nullptr;
}

const std::string* Playback::take_load() {
    const std::vector<InputLog::Load>& loads = input_log->loads;
    const bool is_due =
        position.loads < loads.size() && loads[position.loads].tick <= position.ticks;
    return is_due ? &loads[position.loads++].save : nullptr;
}

void serialize_keys(Record& record, std::string_view name, Keys& held,
                    const GameControls& controls) {
    std::string names;
    for (const Control& key : controls.keys()) {
        if (held.has(key.id)) names.append(key.name).append(" ");
    }
    record.text(name, names);
    held = {};
    for (const std::string_view word : split(names, " ")) {
        if (const auto key = controls.key_called(word)) held.set(*key, true);
    }
}

void serialize(Record& record, DeviceState& devices) {
    record.optional("pointer", devices.pointer, [](Record& inner, Point& at) {
        inner.number("x", at.x, 0, longest_view_side);
        inner.number("y", at.y, 0, longest_view_side);
    });
    if (record.is_reading() || devices.text_options != TextOptions{}) {
        record.number("text_size", devices.text_options.size, 100, TextOptions::largest);
        record.number("text_speed", devices.text_options.speed, 0, TextOptions::fastest);
    }
    if (!record.is_reading() && devices.stick == Stick{}) return;
    record.number("stick_x", devices.stick.x, -Stick::full, Stick::full);
    record.number("stick_y", devices.stick.y, -Stick::full, Stick::full);
}

void serialize(Record& record, InputLog& input_log, const std::vector<std::string>& codes,
               const std::vector<std::string>& keys) {
    serialize_holds(record, input_log, codes, keys);
    serialize_devices(record, input_log.devices);
    serialize_options(record, input_log);
    serialize_partners(record, input_log, keys);
    serialize_answers(record, input_log);
    record.list("loads", input_log.loads, [](Record& one, InputLog::Load& load) {
        one.number("tick", load.tick);
        one.text("save", load.save);
    });
}

void Recording::add_check(const World& world) {
    constexpr std::size_t actors_worth_a_tick = 1024;
    const std::size_t ticks = checks.size();
    LINTEL_ASSERT(ticks == input_log.end().ticks);
    const bool is_checked =
        !is_sparse || ticks % (1 + world.actors.size() / actors_worth_a_tick) == 0;
    const StateHashes parts = is_checked ? hashes_of(world) : StateHashes{};
    checks.push_back(is_checked ? check_of(hash_of(parts)) : 0);
    if (ticks % ticks_between_parts != 0) return;
    for (const std::uint64_t part : parts) part_checks.push_back(is_checked ? check_of(part) : 0);
}

void Recording::cut_at(InputLog::Position position) {
    input_log.cut_at(position);
    checks.resize(position.ticks + 1);
    part_checks.resize((position.ticks / ticks_between_parts + 1) * part_count);
}

void Recording::use_languages(std::vector<std::string> codes) {
    for (InputLog::Hold& hold : input_log.holds) {
        const auto found = std::ranges::find(codes, languages[hold.input.language]);
        hold.input.language = found == codes.end() ? 0 : found - codes.begin();
    }
    languages = std::move(codes);
}

void Recording::use_keys(std::vector<std::string> names) {
    for (InputLog::Hold& hold : input_log.holds)
        hold.input.keys = renumbered(bits_of(hold.input.keys), keys, names);
    for (InputLog::Partner& partner : input_log.partners) {
        for (auto& [tick, held] : partner.keys.changes) {
            if (held) held = renumbered(bits_of(*held), keys, names);
        }
    }
    keys = std::move(names);
}

void Recording::append_reload(const Recording& later) {
    LINTEL_ASSERT(later.input_log.end().ticks == 0);
    use_languages(later.languages);
    use_keys(later.keys);
    ticks_before_reload = input_log.end().ticks + 1;
    input_log.loads.push_back({input_log.end().ticks, later.start_conditions.save});
    for (const InputLog::Answer& answer : later.input_log.answers)
        input_log.add_answer(*answer.request, answer.values);
}

bool Recording::agrees(std::uint32_t ticks, const World& world) const {
    return ticks >= checks.size() || checks[ticks] == 0 ||
           checks[ticks] == check_of(hash_of(world));
}

std::optional<std::vector<std::string_view>> Recording::parts_that_differ(
    std::uint32_t ticks, const World& world) const {
    const std::size_t first = (ticks + ticks_between_parts - 1) / ticks_between_parts * part_count;
    const bool is_noted = ticks % ticks_between_parts == 0 || ticks == input_log.end().ticks;
    if (!is_noted || first + part_count > part_checks.size() || part_checks[first] == 0)
        return std::nullopt;
    std::vector<std::string_view> names;
    const StateHashes parts = hashes_of(world);
    for (std::size_t part = 0; part < part_count; ++part) {
        if (part_checks[first + part] != check_of(parts[part]))
            names.push_back(state_part_names[part]);
    }
    return names;
}

std::string encoded(Recording recording, const World* last) {
    if (last != nullptr && recording.input_log.end().ticks % Recording::ticks_between_parts != 0) {
        for (const std::uint64_t part : hashes_of(*last))
            recording.part_checks.push_back(check_of(part));
    }
    return encode_file(recording_format,
                       [&](Record& record) { serialize_recording(record, recording); });
}

Result<Recording> decode_recording(std::string_view bytes) {
    return decode_file(recording_format, bytes, format_1::recording, [](const Field& tree) {
        Recording recording;
        serialize_recording(Record::reading(tree), recording);
        return recording;
    });
}

}  // namespace lintel
