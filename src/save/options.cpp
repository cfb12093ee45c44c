#include "save/options.hpp"

#include <toml++/toml.h>
#include <sstream>

namespace lintel {
namespace {

constexpr int preferences_format = 1;

void read_bindings(const toml::node_view<const toml::node>& table, Bindings& bindings) {
    for (std::size_t control = 0; control < bindings.size(); ++control) {
        const toml::array* names = table[control_names[control]].as_array();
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
        table.insert(control_names[control], std::move(names));
    }
    return table;
}

toml::table table_of(const Preferences& preferences) {
    return toml::table{{"format", preferences_format},
                       {"music", preferences.music},
                       {"sound", preferences.sound},
                       {"scale", preferences.scale},
                       {"fullscreen", preferences.fullscreen},
                       {"language", preferences.language},
                       {"keyboard", table_of(preferences.keyboard)},
                       {"pad", table_of(preferences.pad)}};
}

Preferences with_changes(Preferences stored, const Preferences& before, const Preferences& now) {
    const auto take = [&](auto... options) {
        ((stored.*options = now.*options != before.*options ? now.*options : stored.*options), ...);
    };
    take(&Preferences::music, &Preferences::sound, &Preferences::scale, &Preferences::fullscreen,
         &Preferences::language);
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
        preferences.music = std::clamp(table["music"].value_or(preferences.music), 0, 100);
        preferences.sound = std::clamp(table["sound"].value_or(preferences.sound), 0, 100);
        preferences.scale = std::clamp(table["scale"].value_or(0), 0, Preferences::largest_scale);
        preferences.fullscreen = table["fullscreen"].value_or(false);
        preferences.language = table["language"].value_or(std::string());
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
        Warnings unheard;
        std::ostringstream text;
        text.imbue(std::locale::classic());
        text << table_of(with_changes(read_preferences(file, unheard, disk), before, preferences))
             << '\n';
        error = replace_file(disk, file, text.str());
    };
    if (!error) disk.alone_in(file.parent_path(), replace);
    if (error)
        return fail(
            file.string(),
            "the options cannot be written ({}); check the folder and the disk's free space",
            error.message());
    return {};
}

}  // namespace lintel
