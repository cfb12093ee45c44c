#include "save/options.hpp"

#include <toml++/toml.h>
#include <sstream>

namespace lintel {
namespace {

constexpr int preferences_format = 1;

void read_bindings(const toml::node_view<const toml::node>& table, Bindings& bindings) {
    for (std::size_t control = 0; control < bindings.size(); ++control) {
        const toml::array* names = table[control_table.at(control).name].as_array();
        if (names == nullptr || names->empty() || !names->is_homogeneous<std::string>()) continue;
        bindings[control].clear();
        for (const toml::node& name : *names)
            bindings[control].push_back(name.value_or(std::string()));
    }
}

toml::table table_of(const Bindings& bindings) {
    toml::table table;
    for (std::size_t control = 0; control < bindings.size(); ++control) {
        toml::array names;
        for (const std::string& name : bindings[control]) names.push_back(name);
        table.insert(control_table.at(control).name, std::move(names));
    }
    return table;
}

/// A three-way merge: applies to `stored` what has changed from `before` to `now`.
Preferences with_changes(Preferences stored, const Preferences& before, const Preferences& now) {
    for_each_option([&](const char*, auto member, int) {
        if (now.*member != before.*member) stored.*member = now.*member;
    });
    for (const auto device : {&Preferences::keyboard, &Preferences::pad}) {
        Bindings& bindings = stored.*device;
        if (bindings == before.*device) {
            bindings = now.*device;
            continue;
        }
        for (std::size_t control = 0; control < bindings.size(); ++control) {
            const std::vector<std::string>& names = (now.*device)[control];
            if (names == (before.*device)[control]) continue;
            // So that no key works two controls, and none is left with no key.
            bind_control(bindings, control, names.front());
            for (std::vector<std::string>& other : bindings) {
                for (const std::string& name : names) {
                    if (other.size() > 1) std::erase(other, name);
                }
            }
            bindings[control] = names;
        }
    }
    return stored;
}

}  // namespace

Bindings default_bindings(std::string_view ControlInfo::*device) {
    Bindings bindings;
    for (std::size_t control = 0; control < bindings.size(); ++control) {
        for (const std::string_view name : split(control_table.at(control).*device, ","))
            bindings[control].emplace_back(name);
    }
    return bindings;
}

void bind_control(Bindings& bindings, std::size_t control, const std::string& name) {
    const std::vector<std::string> before = std::exchange(bindings[control], {});
    for (std::vector<std::string>& other : bindings) {
        if (std::erase(other, name) > 0 && other.empty()) other = before;
    }
    bindings[control] = {name};
}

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
                {file.string(), 0,
                 "the options are from a newer Lintel, so some may be ignored; use that one"});
        for_each_option([&]<typename T>(const char* name, T Preferences::*member, int max) {
            T& value = preferences.*member;
            value = table[name].value_or(value);
            if constexpr (std::is_same_v<T, int>) value = std::clamp(value, 0, max);
        });
        read_bindings(table["keyboard"], preferences.keyboard);
        read_bindings(table["pad"], preferences.pad);
    } catch (const toml::parse_error& error) {
        warnings.add({file.string(), static_cast<int>(error.source().begin.line),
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
                          {"keyboard", table_of(merged.keyboard)},
                          {"pad", table_of(merged.pad)}};
        for_each_option(
            [&](const char* name, auto member, int) { table.insert(name, merged.*member); });
        std::ostringstream text;
        text.imbue(std::locale::classic());
        text << table << '\n';
        error = replace_file(disk, file, text.str());
    };
    if (!error) disk.with_lock(file.parent_path(), replace);
    if (error)
        return fail(
            file.string(),
            "the options cannot be written ({}); check the folder and the disk's free space",
            error.message());
    return {};
}

}  // namespace lintel
