#include "save/recording.hpp"

#include "core/assert.hpp"
#include "core/record.hpp"
#include "save/format_1.hpp"

namespace lintel {
namespace {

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
        const auto found = std::find(codes.begin(), codes.end(), languages[hold.input.language]);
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
