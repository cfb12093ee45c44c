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

void serialize_holds(Record& record, InputLog& input_log, const std::vector<std::string>& codes) {
    constexpr std::size_t max_keys = 32;
    std::vector<std::string> languages = codes;
    std::vector<std::string> keys(key_names.begin(), key_names.end());
    record.texts("languages", languages);
    record.texts("keys", keys);
    record.require(!languages.empty() && keys.size() <= max_keys);
    // Bit n of a hold is the key that the file names nth, wherever today's table has it.
    std::vector<std::optional<Key>> known(keys.size());
    for (std::size_t bit = 0; bit < keys.size(); ++bit) known[bit] = key_table.find(keys[bit]);
    std::uint32_t start = 0;
    packed_list(record, "holds", input_log.holds, [&](Archive& archive, InputLog::Hold& hold) {
        unsigned bits = bits_of(hold.input.keys);
        std::uint32_t ticks = hold.until - start;
        std::size_t language = hold.input.language;
        archive.number(bits);
        archive.number(ticks, 1, InputLog::max_ticks - start);
        if (languages.size() > 1) archive.number(language, 0, languages.size() - 1);
        language = position_in(codes, languages[language]);
        hold = {{{}, language == codes.size() ? 0 : language}, start += ticks};
        for (std::size_t bit = 0; bit < known.size(); ++bit) {
            if (known[bit]) hold.input.keys.set(*known[bit], (bits >> bit & 1U) != 0);
        }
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
    record.texts("languages", recording.languages);
    record.require(!recording.languages.empty());
    record.group("input", [&](Record& inner) {
        serialize(inner, recording.input_log, recording.languages);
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

void InputLog::add(Input input) {
    if (holds.empty() || holds.back().input != input) holds.push_back({input, end().ticks});
    ++holds.back().until;
}

void InputLog::cut_at(Position position) {
    answers.resize(std::min(answers.size(), position.answers));
    loads.resize(std::min(loads.size(), position.loads));
    while (holds.size() > 1 && holds[holds.size() - 2].until >= position.ticks) holds.pop_back();
    if (!holds.empty()) holds.back().until = std::min(holds.back().until, position.ticks);
    if (position.ticks == 0) holds.clear();
}

Input Playback::take_input() {
    LINTEL_ASSERT(!is_over());
    const std::uint32_t tick = position.ticks++;
    return std::ranges::partition_point(
               input_log->holds, [&](const InputLog::Hold& hold) { return hold.until <= tick; })
        ->input;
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

void serialize(Record& record, InputLog& input_log, const std::vector<std::string>& codes) {
    serialize_holds(record, input_log, codes);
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

void Recording::append_reload(const Recording& later) {
    LINTEL_ASSERT(later.input_log.end().ticks == 0);
    use_languages(later.languages);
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
