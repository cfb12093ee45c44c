#include "store/journal.hpp"

#include <algorithm>
#include "core/key_names.hpp"
#include "store/archive.hpp"

namespace lintel {

void Journal::add(Input input) {
    if (holds.empty() || holds.back().input != input) holds.push_back({input, end().ticks});
    ++holds.back().until;
}

Input Journal::input_after(std::uint32_t tick) const {
    return std::partition_point(holds.begin(), holds.end(),
                                [&](const Hold& hold) { return hold.until <= tick; })
        ->input;
}

void Journal::cut_at(Place place) {
    answers.resize(std::min(answers.size(), place.answers));
    while (holds.size() > 1 && holds[holds.size() - 2].until >= place.ticks) holds.pop_back();
    if (!holds.empty()) holds.back().until = std::min(holds.back().until, place.ticks);
    if (place.ticks == 0) holds.clear();
}

void lay_out(Archive& archive, Journal& journal, const std::vector<std::string>& codes) {
    constexpr std::uint32_t longest = 2'000'000'000;
    std::vector<std::string> stored = archive.is_reading() ? std::vector<std::string>{} : codes;
    archive.list(stored, [&](std::string& code) { archive.text(code); });
    archive.require(!stored.empty());
    std::uint32_t start = 0;
    archive.list(journal.holds, [&](Journal::Hold& hold) {
        unsigned keys = bits_of(hold.input.keys);
        std::uint32_t ticks = hold.until - start;
        archive.number(keys, 0, (1U << key_names.size()) - 1);
        archive.number(ticks, 1, longest - start);
        std::size_t language = hold.input.language;
        if (stored.size() > 1) archive.number(language, 0, stored.size() - 1);
        const std::size_t known =
            std::find(codes.begin(), codes.end(), stored[language]) - codes.begin();
        hold = {{keys_of(keys), known == codes.size() ? 0 : known}, start += ticks};
    });
    archive.list(journal.answers, [&](Values& answer) {
        archive.list(answer, [&](Value& value) { archive.value(value); });
    });
}

}  // namespace lintel
