// Saves on their way out of a browser as a file, and back in.
#include "apps/web/web_game.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

/// Empty if there is none.
std::string save_in(const Slots& slots, std::string_view name) {
    const auto found = slots.read(name);
    return found && *found ? (*found)->bytes : "";
}

/// Fails unless it is an intact file of that format, in a version that can be read.
Result<void> check_header(Format format, std::string_view bytes) {
    if (!is_intact(format, bytes))
        return fail("", "it is damaged or cut short; use another copy of it");
    if (!without_header(format, bytes))
        return fail("", "it was made by a newer version of the game; import it in that one");
    return {};
}

/// A file may have been renamed, and the menus show only some slots.
std::string slot_for_file(const Slots& slots, const std::string& file) {
    std::string stem = lower(file.substr(0, file.find_first_of(". (")));
    const std::vector<std::string> used = slots.names();
    const auto is_used = [&](std::string_view name) {
        return std::find(used.begin(), used.end(), name) != used.end();
    };
    if (std::ranges::count(menu_slots, stem) > 0 || is_used(stem)) return stem;
    const auto numbered = std::span(menu_slots).first(numbered_slot_count);
    const auto empty = std::find_if_not(numbered.begin(), numbered.end(), is_used);
    return std::string(empty != numbered.end() ? *empty : numbered.back());
}

Result<std::vector<BundledSlot>> slots_in_file(const Slots& slots, std::string_view bytes,
                                               const std::string& file) {
    const auto begins_as = [&](Format format) {
        return bytes.starts_with(fmt::format("lintel {} ", format.kind).substr(0, bytes.size()));
    };
    if (bytes.empty()) return fail("", "it is empty; use another copy of it");
    if (begins_as(save_format))
        return std::vector<BundledSlot>{{slot_for_file(slots, file), std::string(bytes)}};
    if (!begins_as(bundle_format))
        return fail("", "it is not a file of saves; choose one that ends in .saves or .save");
    return check_header(bundle_format, bytes).and_then([&] { return decode_bundle(bytes); });
}

/// Puts a save to the same tests as loading does.
Result<SaveHeading> validate_save(const Content& content, const std::string& bytes,
                                  std::string& doubt) {
    Result<SaveHeading> heading =
        check_header(save_format, bytes).and_then([&] { return check_save(content, bytes); });
    if (heading && has_other_title(content, *heading)) {
        doubt = fmt::format("it was made in a game called {}", in_quotes(heading->game_title));
    } else if (heading && heading->game_id.empty() && heading->game_title.empty()) {
        doubt = "it is too old to say which game it was made in";
    }
    return heading;
}

Result<void> write_import(const Slots& slots, const ImportPlan& plan) {
    for (const ImportPlan::Slot& slot : plan.slots) {
        const auto& [name, save, earlier] = slot.files;
        const std::string own = save_in(slots, name);
        // Importing a file twice must not push out what the first time put aside.
        if (own == save) continue;
        Result<void> written;
        if (own.empty() && !earlier.empty()) written = slots.write(name, earlier);
        if (written) written = slots.write(name, save);
        if (!written) return written;
    }
    return {};
}

}  // namespace

std::string WebGame::export_saves() {
    autosave();
    const auto loadable = [&](const std::string& name) {
        const Result<Slots::Found> found =
            session_.services().saves().read(session_.content(), name);
        return found ? found->bytes : "";
    };
    std::vector<BundledSlot> slots;
    for (const std::string& name : session_.services().saves().slots()->names()) {
        if (name != slot_of(name)) continue;
        BundledSlot slot{name, loadable(name), loadable(name + std::string(earlier_ending))};
        if (slot.save.empty()) std::swap(slot.save, slot.earlier);
        if (!slot.save.empty()) slots.push_back(std::move(slot));
    }
    return slots.empty() ? "" : encode_bundle(std::move(slots));
}

Result<ImportPlan> WebGame::plan_import(std::string_view bytes, const std::string& file) {
    session_.finish_loading();
    autosave();
    const Slots& slots = *session_.services().saves().slots();
    Result<std::vector<BundledSlot>> bundled = slots_in_file(slots, bytes, file);
    if (!bundled) return tl::unexpected(bundled.error());
    if (bundled->empty()) return fail("", "it holds no saves; choose another file");
    ImportPlan plan{.loses_play =
                        !session_.services().saves().autosaves() &&
                        session_.services().saves().unsaved_progress(session_.game()) == "play"};
    for (BundledSlot& files : *bundled) {
        Result<SaveHeading> heading = SaveHeading{};
        if (!files.earlier.empty())
            heading = validate_save(session_.content(), files.earlier, plan.doubt);
        if (heading) heading = validate_save(session_.content(), files.save, plan.doubt);
        if (!heading) return tl::unexpected(heading.error());
        std::optional<SaveHeading> replaced;
        if (const std::string own = save_in(slots, files.name); !own.empty() && own != files.save)
            replaced = decode_heading(own).value_or(SaveHeading{});
        plan.slots.push_back({std::move(files), std::move(*heading), std::move(replaced)});
    }
    std::stable_sort(plan.slots.begin(), plan.slots.end(),
                     [](const auto& a, const auto& b) { return a.heading.time > b.heading.time; });
    return plan;
}

Result<void> WebGame::import_saves(std::string_view bytes, const std::string& file) {
    return plan_import(bytes, file).and_then([&](const ImportPlan& plan) {
        return write_import(*session_.services().saves().slots(), plan).map([&] {
            // Were the old game to go on, its next autosave would replace the imported one.
            const ImportPlan::Slot& newest = plan.slots.front();
            session_.services().cancel_quit();
            session_.services().rebinding().reset();
            dev_tools_.load(newest.files.name);
            has_replaced_auto_ = newest.files.name == auto_slot && newest.replaced;
        });
    });
}

}  // namespace lintel
