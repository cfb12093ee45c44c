#include "save/input_log.hpp"

#include <algorithm>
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

void lay_out_holds(Record& record, InputLog& input_log, const std::vector<std::string>& codes) {
    constexpr std::size_t max_keys = 32;
    std::vector<std::string> languages = codes;
    std::vector<std::string> keys(key_names.begin(), key_names.end());
    record.texts("languages", languages);
    record.texts("keys", keys);
    record.require(!languages.empty() && keys.size() <= max_keys);
    std::vector<std::size_t> known(keys.size());
    std::transform(keys.begin(), keys.end(), known.begin(),
                   [](const std::string& key) { return position_in(key_names, key); });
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
            if (known[bit] < key_names.size())
                hold.input.keys.set(static_cast<Key>(known[bit]), (bits >> bit & 1U) != 0);
        }
    });
}

void lay_out_answers(Record& record, InputLog& input_log) {
    constexpr std::size_t longest_request = 64;
    std::vector<std::string> requests;
    for (const InputLog::Answer& answer : input_log.answers) {
        if (position_in(requests, answer.request) == requests.size())
            requests.push_back(answer.request);
    }
    record.texts("requests", requests);
    std::uint32_t tick = 0;
    packed_list(
        record, "answers", input_log.answers, [&](Archive& archive, InputLog::Answer& answer) {
            std::uint32_t later = answer.tick - tick;
            std::size_t request = archive.is_reading() ? 0 : position_in(requests, answer.request);
            archive.require(!requests.empty());
            archive.number(later, 0, InputLog::max_ticks - tick);
            archive.number(request, 0, requests.size() - 1);
            archive.require(requests[request].size() <= longest_request);
            answer.tick = tick += later;
            answer.request = requests[request];
            archive.list(answer.values, [&](Value& value) { archive.value(value); });
        });
}

}  // namespace

void InputLog::add(Input input) {
    if (holds.empty() || holds.back().input != input) holds.push_back({input, end().ticks});
    ++holds.back().until;
}

void InputLog::add_answer(std::string_view request, const Values& values) {
    answers.push_back({end().ticks, std::string(request), values});
}

void InputLog::cut_at(Position place) {
    answers.resize(std::min(answers.size(), place.answers));
    loads.resize(std::min(loads.size(), place.loads));
    while (holds.size() > 1 && holds[holds.size() - 2].until >= place.ticks) holds.pop_back();
    if (!holds.empty()) holds.back().until = std::min(holds.back().until, place.ticks);
    if (place.ticks == 0) holds.clear();
}

Input InputLog::input_after(std::uint32_t tick) const {
    return std::partition_point(holds.begin(), holds.end(),
                                [&](const Hold& hold) { return hold.until <= tick; })
        ->input;
}

const Values* InputLog::take_answer(Position& place, std::string_view request) const {
    if (place.answers < answers.size() && answers[place.answers].request.empty()) {
        if (!format_1::had_request(request)) return nullptr;
        if (format_1::could_answer(answers[place.answers].values, request))
            return &answers[place.answers++].values;
        // The menus have gone another way, so no later answer can be matched either.
        place.answers = answers.size();
    }
    while (place.answers < answers.size() && answers[place.answers].tick < place.ticks)
        ++place.answers;
    for (std::size_t at = place.answers; at < answers.size() && answers[at].tick == place.ticks;
         ++at) {
        if (answers[at].request != request) continue;
        place.answers = at + 1;
        return &answers[at].values;
    }
    return nullptr;
}

void serialize(Record& record, InputLog& input_log, const std::vector<std::string>& codes) {
    lay_out_holds(record, input_log, codes);
    lay_out_answers(record, input_log);
    record.list("loads", input_log.loads, [](Record& one, InputLog::Load& load) {
        one.number("tick", load.tick);
        one.text("save", load.save);
    });
}

}  // namespace lintel
