#include "store/recording.hpp"

#include "core/diagnostics.hpp"
#include "store/archive.hpp"

namespace lintel {
namespace {

constexpr std::size_t part_count = state_part_names.size();

std::uint16_t check_of(std::uint64_t hash) {
    return static_cast<std::uint16_t>(hash % 0xffff + 1);
}

void lay_out_checks(Archive& archive, std::vector<std::uint16_t>& checks) {
    std::string bytes;
    for (const std::uint16_t check : checks)
        bytes.append({static_cast<char>(check), static_cast<char>(check >> 8U)});
    archive.text(bytes);
    checks.resize(bytes.size() / 2);
    for (std::size_t at = 0; at < checks.size(); ++at)
        checks[at] = static_cast<std::uint16_t>(static_cast<std::uint8_t>(bytes[2 * at]) |
                                                static_cast<std::uint8_t>(bytes[2 * at + 1]) << 8U);
}

void lay_out_recording(Archive& archive, Recording& recording) {
    Premise& premise = recording.premise;
    const auto each_text = [&](std::string& text) { archive.text(text); };
    archive.list(premise.settings, each_text);
    archive.optional(premise.spawn, [&](Spot& spot) {
        for (int* number : {&spot.x, &spot.y, &spot.z}) archive.number(*number);
    });
    archive.text(premise.language);
    archive.text(premise.save);
    archive.list(recording.languages, each_text);
    archive.require(!recording.languages.empty());
    lay_out(archive, recording.journal, recording.languages);
    lay_out_checks(archive, recording.checks);
    lay_out_checks(archive, recording.part_checks);
    // The last tick has no check if it crashed.
    const std::size_t ticks = recording.journal.end().ticks;
    archive.require(recording.checks.size() == ticks || recording.checks.size() == ticks + 1);
    archive.expect_end();
}

}  // namespace

void Recording::add_check(const World& world) {
    constexpr std::size_t actors_worth_a_tick = 1024;
    const std::size_t ticks = checks.size();
    const bool is_checked =
        !is_sparse || ticks % (1 + world.actor_count() / actors_worth_a_tick) == 0;
    const StateHashes parts = is_checked ? hashes_of(world) : StateHashes{};
    checks.push_back(is_checked ? check_of(hash_of(parts)) : 0);
    if (ticks % ticks_between_parts != 0) return;
    for (const std::uint64_t part : parts) part_checks.push_back(is_checked ? check_of(part) : 0);
}

void Recording::cut_at(Journal::Place place) {
    journal.cut_at(place);
    checks.resize(place.ticks + 1);
    part_checks.resize((place.ticks / ticks_between_parts + 1) * part_count);
}

bool Recording::agrees(std::uint32_t ticks, const World& world) const {
    return ticks >= checks.size() || checks[ticks] == 0 ||
           checks[ticks] == check_of(hash_of(world));
}

std::optional<std::vector<std::string_view>> Recording::parts_that_differ(
    std::uint32_t ticks, const World& world) const {
    const std::size_t first = (ticks + ticks_between_parts - 1) / ticks_between_parts * part_count;
    const bool is_noted = ticks % ticks_between_parts == 0 || ticks == journal.end().ticks;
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
    if (last != nullptr && recording.journal.end().ticks % Recording::ticks_between_parts != 0) {
        for (const std::uint64_t part : hashes_of(*last))
            recording.part_checks.push_back(check_of(part));
    }
    Archive archive;
    int rules = rules_version;
    archive.number(rules);
    lay_out_recording(archive, recording);
    return sealed(recording_format, archive.take_bytes());
}

Result<Recording> decode_recording(std::string_view bytes) {
    const Result<std::string_view> body = unsealed(recording_format, bytes);
    if (!body) return tl::unexpected(body.error());
    try {
        Archive archive(*body);
        int rules = 0;
        archive.number(rules, 1, std::numeric_limits<int>::max());
        if (rules > rules_version)
            return fail("",
                        "the recording plays by version {} of the rules, and this Lintel knows "
                        "version {}; use a newer Lintel",
                        rules, rules_version);
        Recording recording;
        lay_out_recording(archive, recording);
        return recording;
    } catch (const Malformed&) {
        return damaged(recording_format);
    }
}

}  // namespace lintel
