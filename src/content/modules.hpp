// Which file a script's `require` means. Importing, checking and play all go by this.
#pragma once

#include "content/content.hpp"

namespace lintel {

/// What `require` gives for these names is Lua's own table, unless the game has such a module.
inline constexpr auto standard_modules = std::to_array<std::string_view>(
    {"coroutine", "debug", "math", "os", "package", "string", "table", "utf8"});

/// In lower case, with a dot for each slash.
std::string dotted_module_name(std::string_view name);

/// The key in `Content::modules` of the file at `path`, which is from the game's folder and has no
/// `.lua`. In the `scripts` folder that is the module's name.
std::string module_key_of(std::string_view path);

/// The paths at which `require(name)` looks, in order: in the `scripts` folder, in the folder of
/// the script called `from`, and in each folder above that one up to the game's. In each, `NAME`
/// comes before `NAME/init`. With no `from`, it looks only in `scripts`.
std::vector<std::string> module_paths(std::string_view name, std::string_view from);

/// The key of the first of those that the game has.
std::optional<std::string> find_module(const Content& content, std::string_view name,
                                       std::string_view from);

}  // namespace lintel
