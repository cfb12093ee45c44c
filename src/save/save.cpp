#include "save/save.hpp"

#include "save/format_1.hpp"
#include "save/state_layout.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

void lay_out_heading(Record& record, SaveHeading& heading) {
    record.group("heading", [&](Record& inner) {
        inner.text("label", heading.label);
        inner.number("ticks", heading.ticks);
        inner.number("health", heading.health, 0, limits::health);
        inner.number("max_health", heading.max_health, 0, limits::health);
        inner.number("time", heading.time, 0, std::numeric_limits<std::int64_t>::max());
        inner.text("game_id", heading.game_id);
        inner.text("game_title", heading.game_title);
        inner.text("last_slot", heading.last_slot);
        inner.flag("is_only_copy", heading.is_only_copy);
        inner.flag("is_trial", heading.is_trial);
    });
}

/// What the game was like, as far as a later one must know.
void lay_out_past(Record& record, KnownRenames& renames, std::vector<Missing>& missing) {
    record.texts("renamed_maps", renames.maps);
    record.texts("renamed_items", renames.items);
    record.list("missing", missing, [](Record& one, Missing& thing) {
        one.text("kind", thing.kind);
        one.text("name", thing.name);
    });
}

/// Returns false if it cannot be played in this game.
bool lay_out_tail(Record& record, StateLayout& layout, ReplayTail& tail) {
    bool is_playable = false;
    record.group("entry",
                 [&](Record& inner) { is_playable = layout.serialize(inner, tail.map_entry); });
    record.group("input", [&](Record& inner) {
        serialize(inner, tail.input_log, language_codes(tail.map_entry.progress.content()));
    });
    record.optional("end", tail.hash,
                    [](Record& inner, std::uint64_t& hash) { inner.bits("hash", hash); });
    return is_playable && tail.input_log.loads.empty();
}

void read_tail(Record& record, StateLayout& layout, Save& save) {
    try {
        record.group("tail", [&](Record& inner) {
            ReplayTail tail{first_map_entry(save.snapshot.progress.content(), {})};
            if (lay_out_tail(inner, layout, tail)) save.tail = std::move(tail);
        });
    } catch (const MalformedData&) {
        // The snapshot stands on its own.
    }
}

std::vector<Missing> missing_from(const Progress& progress) {
    if (!progress.unclaimed) return {};
    return {progress.unclaimed->missing.begin(), progress.unclaimed->missing.end()};
}

/// Gives what `read(tree)` makes of a save of any version.
template <typename Read>
auto reading_save(std::string_view bytes, Read read) -> Result<decltype(read(Field{}))> {
    const Result<FileBody> file = without_header(save_format, bytes);
    if (!file) return tl::unexpected(file.error());
    try {
        return read(file->version == 1 ? format_1::save(file->body) : tree_of_bytes(file->body));
    } catch (const MalformedData&) {
        return damaged(save_format);
    }
}

SaveHeading heading_in(const Field& tree) {
    Record record = Record::reading(tree);
    SaveHeading heading;
    lay_out_heading(record, heading);
    return heading;
}

}  // namespace

std::vector<std::string> language_codes(const Content& content) {
    std::vector<std::string> codes;
    codes.reserve(content.languages.size());
    for (const Language& language : content.languages) codes.push_back(language.code);
    return codes;
}

std::string encoded(Save save) {
    const Content& content = save.snapshot.progress.content();
    KnownRenames renames = NameCatalogue::renames_of(content);
    std::vector<Missing> missing = missing_from(save.snapshot.progress);
    StateLayout layout(content, renames);
    Field tree;
    Record record = Record::writing(tree);
    lay_out_heading(record, save.heading);
    lay_out_past(record, renames, missing);
    record.group("snapshot", [&](Record& inner) { layout.serialize(inner, save.snapshot); });
    if (save.tail)
        record.group("tail", [&](Record& inner) { lay_out_tail(inner, layout, *save.tail); });
    return with_header(save_format, bytes_of_tree(std::move(tree)));
}

Result<Save> decode_save(const Content& content, std::string_view bytes) {
    return reading_save(bytes, [&](const Field& tree) {
        Record record = Record::reading(tree);
        Save save{heading_in(tree), {first_map_entry(content, {}).progress}};
        KnownRenames renames;
        std::vector<Missing> told;
        lay_out_past(record, renames, told);
        StateLayout layout(content, std::move(renames));
        bool has_snapshot = false;
        record.group("snapshot", [&](Record& inner) {
            layout.serialize(inner, save.snapshot);
            has_snapshot = save.snapshot.progress.unclaimed != nullptr;
        });
        record.require(has_snapshot);
        std::set<Missing> missing = save.snapshot.progress.unclaimed->missing;
        if (layout.lost_map()) missing.insert(*layout.lost_map());
        for (const Missing& thing : told) missing.erase(thing);
        save.missing = {missing.begin(), missing.end()};
        read_tail(record, layout, save);
        format_1::take_entry_from_tail(save);
        return save;
    });
}

Result<SaveHeading> decode_heading(std::string_view bytes) {
    return reading_save(bytes, heading_in);
}

Result<std::string> with_game_id(std::string_view bytes, const std::string& id) {
    return reading_save(bytes, [&](Field tree) {
        SaveHeading heading = heading_in(tree);
        heading.game_id = id;
        std::erase_if(tree.parts, [](const Field& field) { return field.name == "heading"; });
        Record record = Record::writing(tree);
        lay_out_heading(record, heading);
        return with_header(save_format, bytes_of_tree(std::move(tree)));
    });
}

}  // namespace lintel
