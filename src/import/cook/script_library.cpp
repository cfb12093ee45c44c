#include "import/cook/script_library.hpp"

#include "content/lua_tokens.hpp"
#include "core/text.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

std::string module_name_of(std::string_view path) {
    std::string name = lower(path);
    std::replace(name.begin(), name.end(), '/', '.');
    return name;
}

bool may_name_a_file(std::string_view text) {
    constexpr std::size_t longest = 256;
    return text.size() < longest && text.find_first_of(".#") != std::string_view::npos &&
           text.find_first_of(std::string_view("\0\n\\", 3)) == std::string_view::npos;
}

}  // namespace

Script ScriptLibrary::read(const std::filesystem::path& file, std::string name) {
    const SourceLocation place(file);
    Script script{std::move(name), place.file(), read_text(file)};
    if (script.text.size() > limits::script_bytes)
        reject(place, "the script passes the limit of {} bytes; split it", limits::script_bytes);
    has_any_ = true;
    LuaTokens tokens(script.text);
    std::string_view last_word;
    const char* counted = script.text.data();
    int line = 1;
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind == LuaToken::Kind::word) last_word = token.text;
        if (last_word == "tile" || last_word == "set_tile") that_reach_tiles_.insert(script.file);
        if (token.kind != LuaToken::Kind::string) continue;
        line += static_cast<int>(
            std::count(std::exchange(counted, token.text.data()), token.text.data(), '\n'));
        if (last_word == "require") {
            require_beside(file, token.text);
        } else if (last_word == "go" || may_name_a_file(token.text)) {
            file_names_.push_back({std::string(token.text), place.on_line(line)});
        }
        last_word = {};
    }
    return script;
}

void ScriptLibrary::require_beside(const std::filesystem::path& file, std::string_view module) {
    std::string path(module);
    std::replace(path.begin(), path.end(), '.', '/');
    const std::string name = module_name_of(module);
    if (content_->modules.contains(name) || path.starts_with('/')) return;
    const auto found = sources_->find(path + ".lua", SourceLocation(file));
    if (!found) return;
    content_->modules[name] = {};  // Two may require each other.
    content_->modules[name] = read(*found, path + ".lua");
}

void ScriptLibrary::read_modules(const std::filesystem::path& game_folder) {
    const auto files = files_under(game_folder / "scripts", {".lua"});
    for (const auto& [path, file] : files) content_->modules[module_name_of(path)] = {};
    for (const auto& [path, file] : files)
        content_->modules[module_name_of(path)] = read(file, "scripts/" + path + ".lua");
}

std::optional<Script> ScriptLibrary::script_of(const doc::Map& map) {
    const std::filesystem::path own = map.place.file();
    const std::string wanted =
        (map.name == own.filename() ? own.stem().string() : map.name) + ".lua";
    const auto file = sources_->find(wanted, SourceLocation(own));
    if (!file) return std::nullopt;
    return read(*file, wanted);
}

bool ScriptLibrary::reaches_tiles(const std::optional<Script>& own) const {
    const auto reaches = [&](const auto& module) {
        return that_reach_tiles_.contains(module.second.file);
    };
    return (own && that_reach_tiles_.contains(own->file)) ||
           std::any_of(content_->modules.begin(), content_->modules.end(), reaches);
}

}  // namespace lintel
