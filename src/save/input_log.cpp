#include "save/input_log.hpp"

#include <algorithm>
#include "core/assert.hpp"
#include "core/record.hpp"
#include "save/format_1.hpp"
#include "schema/keys.hpp"

namespace lintel {
namespace {

template <typename Names>
std::size_t position_in(const Names& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) - names.begin();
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
    std::ranges::transform(keys, known.begin(),
                           [](const auto& key) { return key_table.find(key); });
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

}  // namespace

void InputLog::add(Input input) {
    if (holds.empty() || holds.back().input != input) holds.push_back({input, end().ticks});
    ++holds.back().until;
}

void InputLog::add_answer(RequestKind request, const Values& values) {
    answers.push_back({end().ticks, request, values});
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
    return std::partition_point(input_log->holds.begin(), input_log->holds.end(),
                                [&](const InputLog::Hold& hold) { return hold.until <= tick; })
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

}  // namespace lintel
