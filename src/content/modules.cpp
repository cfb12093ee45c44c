#include "content/modules.hpp"

#include "core/text.hpp"

namespace lintel {

std::string dotted_module_name(std::string_view name) {
    std::string dotted = lower(name);
    std::ranges::replace(dotted, '/', '.');
    return dotted;
}

std::string module_key_of(std::string_view path) {
    constexpr std::string_view folder = "scripts/";
    return path.starts_with(folder) ? dotted_module_name(path.substr(folder.size()))
                                    : '@' + dotted_module_name(path);
}

std::vector<std::string> module_paths(std::string_view name, std::string_view from) {
    std::string file(name);
    std::ranges::replace(file, '.', '/');
    if (file.empty() || file.starts_with('/')) return {};
    std::vector<std::string> paths;
    const auto look_in = [&](std::string_view folder) {
        paths.push_back(std::string(folder) + file);
        paths.push_back(paths.back() + "/init");
    };
    look_in("scripts/");
    // A script outside the game's folder looks no higher than the folder that they share.
    while (!from.empty() && !from.ends_with("..")) {
        const std::size_t slash = from.rfind('/');
        const bool is_last = slash == std::string_view::npos;
        look_in(from.substr(0, is_last ? 0 : slash + 1));
        from = from.substr(0, is_last ? 0 : slash);
    }
    return paths;
}

std::optional<std::string> find_module(const Content& content, std::string_view name,
                                       std::string_view from) {
    for (const std::string& path : module_paths(name, from)) {
        if (std::string key = module_key_of(path); content.modules.contains(key)) return key;
    }
    return std::nullopt;
}

}  // namespace lintel
