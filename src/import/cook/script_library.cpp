#include "import/cook/script_library.hpp"

#include "content/lua_tokens.hpp"
#include "content/modules.hpp"
#include "import/project/project.hpp"

namespace lintel {
namespace {

bool may_name_a_file(std::string_view text) {
    constexpr std::size_t longest = 256;
    return text.size() < longest && text.find_first_of(".#") != std::string_view::npos &&
           text.find_first_of(std::string_view("\0\n\\", 3)) == std::string_view::npos;
}

bool names_a_tile_function(std::string_view word) {
    return word == "tile" || word == "set_tile";
}

/// Whether a `require` in it is given anything but one string literal.
bool computes_a_module_name(std::string_view text) {
    LuaTokens tokens(text);
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind != LuaToken::Kind::word || token.text != "require") continue;
        const LuaToken after = tokens.next();
        if (after.kind == LuaToken::Kind::string) continue;
        if (tokens.next().kind != LuaToken::Kind::string || tokens.next().text != ")") return true;
    }
    return false;
}

/// Lua reads both alike, and a pack should not depend on how Git checked the file out.
std::string with_unix_line_ends(std::string text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at];
    }
    text.resize(kept);
    return text;
}

bool test_uses_tiles(const std::filesystem::path& file) {
    std::string text;
    try {
        text = read_text(file);
    } catch (const ImportError&) {
        return false;  // It stops no play, and `lintel test` reports it.
    }
    LuaTokens tokens(text);
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind == LuaToken::Kind::word && names_a_tile_function(token.text)) return true;
    }
    return false;
}

}  // namespace

Script ScriptLibrary::read(const std::filesystem::path& file, std::string name) {
    const SourceLocation place(file);
    Script script{std::move(name), place.file(), with_unix_line_ends(read_text(file))};
    if (script.text.size() > limits::script_bytes)
        reject(place, "the script passes the limit of {} bytes; split it", limits::script_bytes);
    has_any_ = true;
    LuaTokens tokens(script.text);
    std::string_view last_word;
    const LineIndex lines(script.text);
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind == LuaToken::Kind::word) last_word = token.text;
        if (names_a_tile_function(last_word)) tile_users_.insert(script.file);
        if (token.kind != LuaToken::Kind::string) continue;
        const int line = lines.line_of(token.text.data() - script.text.data());
        if (last_word == "require") {
            read_required(token.text, script);
        } else if (last_word == "go" || may_name_a_file(token.text)) {
            file_names_.push_back({std::string(token.text), place.on_line(line)});
        }
        last_word = {};
    }
    return script;
}

void ScriptLibrary::add_module(const std::string& path, const std::filesystem::path& file) {
    // Naming it first ends the recursion if two require each other.
    const auto [entry, is_new] = content_->modules.try_emplace(module_key_of(path));
    if (is_new) entry->second = read(file, path + ".lua");
}

void ScriptLibrary::read_required(std::string_view module, const Script& from) {
    for (const std::string& path : module_paths(module, from.name)) {
        const std::string key = module_key_of(path);
        if (content_->modules.contains(key)) return;
        if (path.starts_with("scripts/")) continue;
        const auto file = sources_->find(path + ".lua", SourceLocation(from.file, game_folder_));
        if (!file) continue;
        add_module(path, *file);
        if (!computes_a_module_name(content_->modules.at(key).text)) return;
        // A library finds its parts from `...`. They lie in the folder that it was required from,
        // as in "hump.timer", or else in one of its own name.
        const bool is_inside = path.ends_with("/init") || module.find_first_of("./") != module.npos;
        const std::string folder = is_inside ? path.substr(0, path.rfind('/')) : path;
        const auto parts = files_under(
            is_inside ? file->parent_path() : file->parent_path() / file->stem(), {".lua"});
        for (const auto& [name, part] : parts) add_module(fmt::format("{}/{}", folder, name), part);
        return;
    }
}

void ScriptLibrary::read_modules(const std::filesystem::path& game_folder) {
    game_folder_ = game_folder;
    const auto files = files_under(game_folder / "scripts", {".lua"});
    // Name them all first, so that `read_required` does not look for one that is yet to be read.
    for (const auto& [path, file] : files) content_->modules[dotted_module_name(path)] = {};
    for (const auto& [path, file] : files)
        content_->modules[dotted_module_name(path)] = read(file, "scripts/" + path + ".lua");
    for (const auto& [path, file] : files_under(game_folder / "tests", {".lua"}))
        tests_use_tiles_ = tests_use_tiles_ || test_uses_tiles(file);
}

std::optional<Script> ScriptLibrary::script_of(const doc::Map& source, const Map& map) {
    const std::filesystem::path own = source.place.file();
    const std::string wanted =
        (map.name == own.filename() ? own.stem().string() : map.name) + ".lua";
    const auto file = sources_->find(wanted, SourceLocation(own));
    return file ? std::optional(read(*file, path_from(game_folder_, *file))) : std::nullopt;
}

bool ScriptLibrary::uses_tiles(const std::optional<Script>& own) const {
    const auto uses = [&](const auto& module) { return tile_users_.contains(module.second.file); };
    return tests_use_tiles_ || (own && tile_users_.contains(own->file)) ||
           std::ranges::any_of(content_->modules, uses);
}

}  // namespace lintel
