#include "save/options.hpp"

#include <toml++/toml.h>
#include <sstream>

namespace lintel {
namespace {

constexpr int preferences_format = 1;

/// Earlier versions wrote every control's bindings, whether or not the player had changed them.
constexpr std::string_view only_changes_mark = "only_changed_bindings";

Bindings read_bindings(const toml::table& options, std::string_view name, DeviceKind device) {
    Bindings bindings;
    const toml::table* table = options[name].as_table();
    if (table == nullptr) return bindings;
    for (const auto& [control, node] : *table) {
        const toml::array* buttons = node.as_array();
        if (buttons == nullptr || !buttons->is_homogeneous<std::string>()) continue;
        for (const toml::node& button : *buttons)
            bindings[std::string(control.str())].push_back(button.value_or(std::string()));
    }
    if (options[only_changes_mark].value_or(false)) return bindings;
    const GameControls built_in;
    std::erase_if(bindings, [&](const auto& entry) {
        const Control* control = built_in.find(entry.first);
        return control != nullptr && control->*device == entry.second;
    });
    return bindings;
}

toml::table table_of(const Bindings& bindings) {
    toml::table table;
    for (const auto& [control, buttons] : bindings) {
        toml::array names;
        for (const std::string& name : buttons) names.push_back(name);
        table.insert(control, std::move(names));
    }
    return table;
}

void merge_bindings(Bindings& stored, const Bindings& before, const Bindings& now) {
    for (const auto& [control, buttons] : before) {
        if (!now.contains(control)) stored.erase(control);
    }
    for (const auto& [control, buttons] : now) {
        if (before.contains(control) && before.at(control) == buttons) continue;
        // So that no key works two controls. One that is left with none goes back to its defaults.
        for (auto& [other, theirs] : stored) {
            if (now.contains(other) && now.at(other) == theirs) continue;
            for (const std::string& button : buttons) std::erase(theirs, button);
        }
        stored[control] = buttons;
    }
    std::erase_if(stored, [](const auto& entry) { return entry.second.empty(); });
}

/// A three-way merge: applies to `stored` what has changed from `before` to `now`.
Preferences with_changes(Preferences stored, const Preferences& before, const Preferences& now) {
    for_each_option([&](const char*, auto member, OptionRange) {
        if (now.*member != before.*member) stored.*member = now.*member;
    });
    merge_bindings(stored.keyboard, before.keyboard, now.keyboard);
    merge_bindings(stored.pad, before.pad, now.pad);
    return stored;
}

}  // namespace

Preferences read_preferences(const std::filesystem::path& file, Warnings& warnings, Disk& disk) {
    // The parser recurses on dotted keys with no limit, so a short file is a safe one.
    constexpr std::size_t longest = 4096;
    Preferences preferences;
    std::string text;
    if (disk.read(file, text)) return preferences;
    try {
        const toml::table table = toml::parse(std::string_view(text).substr(0, longest));
        if (table["format"].value_or(preferences_format) > preferences_format)
            warnings.add(
                {file.generic_string(), 0,
                 "the options are from a newer Lintel, so some may be ignored; use that one"});
        for_each_option(
            [&]<typename T>(const char* name, T Preferences::*member, OptionRange range) {
                T& value = preferences.*member;
                value = table[name].value_or(value);
                if constexpr (std::is_same_v<T, int>)
                    value = std::clamp(value, range.least, range.most);
            });
        preferences.keyboard = read_bindings(table, "keyboard", &Control::keyboard);
        preferences.pad = read_bindings(table, "pad", &Control::pad);
    } catch (const toml::parse_error& error) {
        warnings.add({file.generic_string(), static_cast<int>(error.source().begin.line),
                      "the options are damaged, so the defaults are used; choose them again"});
    }
    return preferences;
}

Result<void> write_preferences(const std::filesystem::path& file, const Preferences& before,
                               const Preferences& preferences, Disk& disk) {
    std::error_code error = disk.make_folder(file.parent_path());
    const auto replace = [&] {
        Warnings ignored;
        const Preferences merged =
            with_changes(read_preferences(file, ignored, disk), before, preferences);
        toml::table table{{"format", preferences_format},
                          {only_changes_mark, true},
                          {"keyboard", table_of(merged.keyboard)},
                          {"pad", table_of(merged.pad)}};
        for_each_option([&](const char* name, auto member, OptionRange) {
            table.insert(name, merged.*member);
        });
        std::ostringstream text;
        text.imbue(std::locale::classic());
        text << table << '\n';
        error = replace_file(disk, file, text.str());
    };
    if (!error) disk.with_lock(file.parent_path(), replace);
    if (error)
        return fail(
            file.generic_string(),
            "the options cannot be written ({}); check the folder and the disk's free space",
            error.message());
    return {};
}

}  // namespace lintel
