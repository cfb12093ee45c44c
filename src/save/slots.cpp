#include "save/slots.hpp"

#include "core/record.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "save/options.hpp"

namespace lintel {
namespace {

std::filesystem::path backup_of(const std::filesystem::path& file) {
    return with_ending(file, ".old");
}

void serialize_bundle(Record record, std::vector<BundledSlot>& slots) {
    std::set<std::string> names;
    record.list("slots", slots, [&](Record& one, BundledSlot& slot) {
        one.text("name", slot.name);
        one.text("save", slot.save);
        one.text("earlier", slot.earlier);
        one.require(is_slot_name(slot.name) && names.insert(slot.name).second);
    });
}

}  // namespace

std::vector<std::string> former_save_names(const Content& content) {
    std::vector<std::string> names{content.title};
    if (const std::string stem = plain_key(content.title); stem != lower(trim(content.title))) {
        for (const std::string_view ending : map_endings)
            names.push_back(stem + std::string(ending));
    }
    std::erase_if(names, [&](const std::string& name) {
        return file_name_for(name) == file_name_for(content.save_name);
    });
    return names;
}

Result<void> migrate_saves(const Slots& from, const Slots& to, const Content& content) {
    const std::vector<std::string> own = to.names();
    for (const std::string& slot : from.names()) {
        if (slot != slot_of(slot) || std::ranges::find(own, slot) != own.end()) continue;
        // The earlier one first, so that it becomes the save before.
        for (const std::string& name : {slot + std::string(earlier_ending), slot}) {
            const auto found = from.read(name);
            if (!found || !*found) continue;
            const Result<SaveHeading> heading = decode_heading((*found)->bytes);
            if (!heading || !heading->game_id.empty()) continue;
            Result<void> written =
                with_game_id((*found)->bytes, content.game_id)
                    .and_then([&](const std::string& bytes) { return to.write(slot, bytes); });
            if (!written) return written;
        }
    }
    Warnings ignored;
    std::string existing;
    const Preferences options = read_preferences(from.options_file(), ignored, from.disk());
    if (options == Preferences{} || !to.disk().read(to.options_file(), existing)) return {};
    return write_preferences(to.options_file(), {}, options, to.disk());
}

std::string file_name_for(std::string_view game) {
    constexpr std::size_t longest = 100;
    std::string name = lower(trim(game));
    const auto is_odd = [](char letter) {
        return static_cast<unsigned char>(letter) < 128 && (letter < 'a' || letter > 'z') &&
               (letter < '0' || letter > '9') && letter != '_';
    };
    std::ranges::replace_if(name, is_odd, '-');
    return name.empty() || name.size() > longest ? fmt::format("{:016x}", checksum_of(game)) : name;
}

std::filesystem::path Slots::file_of(std::string_view slot) const {
    return folder_ / fmt::format("{}.save{}", storable_name(slot_of(slot)),
                                 slot.substr(slot_of(slot).size()));
}

Result<void> Slots::write(std::string_view slot, std::string_view bytes,
                          const std::function<bool(std::string_view)>& is_expendable) const {
    const std::filesystem::path file = file_of(slot);
    std::error_code error = disk_->make_folder(folder_);
    const auto replace = [&] {
        std::string old;
        // A damaged file must not take the place of a valid backup.
        const bool keeps_old = !disk_->read(file, old) && is_intact(save_format, old) &&
                               !(is_expendable && is_expendable(old));
        error = replace_file(*disk_, file, bytes, keeps_old ? backup_of(file) : "");
    };
    if (!error) disk_->with_lock(folder_, replace);
    if (!error) return {};
    return fail(file.generic_string(),
                "the save cannot be written ({}), and the one before is kept; check the folder and "
                "the disk's free space",
                error.message());
}

Result<std::optional<Slots::Found>> Slots::read(std::string_view slot) const {
    Result<std::optional<Found>> found = std::nullopt;
    disk_->with_lock(folder_, [&] { found = read_unlocked(slot); });
    return found;
}

std::vector<std::string> Slots::names() const {
    std::vector<std::string> names;
    for (const std::string& file : disk_->list(folder_)) {
        const std::string stem = file.substr(0, file.find('.'));
        const std::string slot = stem.substr(0, stem.find(device_mark));
        const std::string_view ending = std::string_view(file).substr(stem.size());
        if (!is_slot_name(slot) || storable_name(slot) != stem ||
            (ending != ".save" && ending != ".save.old"))
            continue;
        if (names.empty() || names.back() != slot) names.push_back(slot);
        if (ending != ".save") names.push_back(slot + std::string(earlier_ending));
    }
    return names;
}

Result<std::optional<Slots::Found>> Slots::read_unlocked(std::string_view slot) const {
    const std::filesystem::path file = file_of(slot);
    const auto is_absent = [](std::error_code error) {
        return error == std::errc::no_such_file_or_directory;
    };
    Found found;
    const std::error_code error = disk_->read(file, found.bytes);
    // A backup that is asked for by name has no fallback.
    if (slot != slot_of(slot)) return error ? std::nullopt : std::optional(std::move(found));
    if (!error && is_intact(save_format, found.bytes)) return found;
    // Writing stopped between its two renames.
    if (is_absent(error) && !disk_->read(draft_of(file), found.bytes) &&
        is_intact(save_format, found.bytes))
        return found;
    const std::string cause = is_absent(error) ? "is missing"
                              : error          ? fmt::format("cannot be read ({})", error.message())
                                               : "is damaged";
    const std::error_code second_error = disk_->read(backup_of(file), found.bytes);
    if (is_absent(error) && is_absent(second_error)) return std::nullopt;
    if (second_error || !is_intact(save_format, found.bytes))
        return fail(file.generic_string(),
                    "the save {}, and there is no sound one before it; use another slot, or a copy",
                    cause);
    found.problem = {
        file.generic_string(), 0,
        fmt::format("the save {}, so the one before it is used; save again to mend it", cause)};
    return found;
}

std::string_view slot_of(std::string_view name) {
    return name.substr(0,
                       name.size() - (name.ends_with(earlier_ending) ? earlier_ending.size() : 0));
}

bool is_slot_name(std::string_view name) {
    return !name.empty() && name.size() <= 32 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") ==
               std::string_view::npos;
}

Result<Slots> open_user_slots(const Content& content, Disk& disk, Warnings& warnings) {
    const std::filesystem::path data = user_data_folder();
    if (data.empty())
        return fail("", "there is no home folder to keep saves in; set HOME, or give --save-dir");
    const auto slots_of = [&](std::string_view game) {
        return Slots(data / "lintel" / storable_name(file_name_for(game)), disk);
    };
    Slots slots = slots_of(content.save_name);
    for (const std::string& name : former_save_names(content)) {
        if (const Result<void> copied = migrate_saves(slots_of(name), slots, content); !copied)
            warnings.add(copied.error());
    }
    return slots;
}

Result<SaveHeading> own_heading(const Content& content, std::string_view bytes) {
    Result<SaveHeading> heading = decode_heading(bytes);
    if (!heading || heading->game_id.empty() ||
        file_name_for(heading->game_id) == file_name_for(content.save_name))
        return heading;
    return fail("", "the save belongs to another game, {} (id {}); load it in that one",
                in_quotes(heading->game_title), in_quotes(heading->game_id));
}

Result<SaveHeading> check_save(const Content& content, std::string_view bytes) {
    return decode_save(content, bytes).and_then([&](const Save&) {
        return own_heading(content, bytes);
    });
}

bool has_other_title(const Content& content, const SaveHeading& heading) {
    const std::string name = file_name_for(plain_key(heading.game_title));
    return heading.game_id.empty() && !heading.game_title.empty() &&
           name != file_name_for(plain_key(content.title)) &&
           name != file_name_for(content.game_id);
}

std::string encode_bundle(std::vector<BundledSlot> slots) {
    return encode_file(bundle_format, [&](Record& record) { serialize_bundle(record, slots); });
}

Result<std::vector<BundledSlot>> decode_bundle(std::string_view bytes) {
    return decode_file(bundle_format, bytes, tree_of_bytes, [](const Field& tree) {
        std::vector<BundledSlot> slots;
        serialize_bundle(Record::reading(tree), slots);
        return slots;
    });
}

}  // namespace lintel
