#include "import/cook/cook_context.hpp"

#include "content/lua_tokens.hpp"

namespace lintel {
namespace {

std::string module_name_of(std::string_view path) {
    std::string name = lower(path);
    std::ranges::replace(name, '/', '.');
    return name;
}

bool may_name_a_file(std::string_view text) {
    constexpr std::size_t longest = 256;
    return text.size() < longest && text.find_first_of(".#") != std::string_view::npos &&
           text.find_first_of(std::string_view("\0\n\\", 3)) == std::string_view::npos;
}

/// Editors disagree on types, so the text decides. A code such as "007" stays text.
Value value_of(const std::string& text) {
    if (text == "true" || text == "false") return text == "true";
    const bool is_padded = text.size() > 1 && text[0] == '0' && text[1] != '.';
    const auto number = is_padded || trim(text) != text ? std::nullopt : parse_number(text);
    constexpr double max_integer = 1e15;
    if (!number || std::abs(*number) > max_integer) return text;
    if (std::floor(*number) == *number) return static_cast<std::int64_t>(*number);
    return *number;
}

Field field_of(CookContext& context, std::string_view name, const doc::Property& property) {
    context.sources.spend(4 + std::ssize(property.value) / 8, property.place);
    if (!property.parts) return {std::string(name), value_of(property.value)};
    Field field{std::string(name), {}, context.fields_of(std::array{&property.parts->members})};
    for (const doc::Property& item : property.parts->items)
        field.parts.push_back(field_of(context, "", item));
    return field;
}

}  // namespace

ItemLibrary::ItemLibrary(Sources& sources, const Project& project, SpriteLibrary& sprites,
                         std::vector<Item>& items)
    : sources_(&sources), sprites_(&sprites), items_(&items) {
    for (const auto& [name, settings] : project.items) {
        Item item = settings.item;
        item.name = name;
        if (item.use == Use::boost)
            item.speed = std::min(item.speed, Fixed::pixels(limits::factor));
        const doc::Property& sprite = settings.sprite;
        add(std::move(item), sprite.place,
            sprite.value.empty() ? std::nullopt : sprites.named(sprite.value, sprite.place));
    }
    for (const auto& [name, settings] : project.items) {
        // Naming an item may add one, which moves the others.
        const ItemId ammo = named(settings.ammo);
        items[static_cast<std::size_t>(by_name_.at(name))].ammo = ammo;
    }
}

ItemId ItemLibrary::add(Item item, const SourceLocation& place, std::optional<SpriteId> sprite) {
    item.sprite =
        sprite ? *sprite : sprites_->built_in(sprites_->knows(item.name) ? item.name : "key");
    check_limit(place, std::ssize(*items_), limits::item_kinds,
                "the game passes the limit of {} kinds of item; use fewer");
    const auto id = static_cast<ItemId>(items_->size());
    by_name_[item.name] = id;
    items_->push_back(std::move(item));
    return id;
}

ItemId ItemLibrary::named(const doc::Property& name) {
    const std::string key = lower(trim(name.value));
    if (key.empty()) return ItemId::none;
    if (!by_name_.contains(key)) undescribed_.insert(key);
    if (undescribed_.contains(key) && !key.ends_with("key")) {
        const std::string hint = speller_.hint_for(key, [&] {
            std::vector<std::string_view> known;
            for (const auto& [other, id] : by_name_) {
                if (!undescribed_.contains(other)) known.emplace_back(other);
            }
            return known;
        });
        sources_->report(
            name.place.says("there is no item {}{}, so it only counts, as a key does; check "
                            "its spelling, or describe it under [items] in lintel.toml",
                            in_quotes(name.value), hint),
            hint.empty() ? Severity::warning : Severity::flaw);
    }
    return by_name_.contains(key) ? by_name_[key] : add({.name = key, .counted = true}, name.place);
}

void ItemLibrary::give_script(const doc::Property& name) {
    if (!by_name_.contains(name.value)) add({.name = name.value}, name.place);
    (*items_)[static_cast<std::size_t>(by_name_.at(name.value))].use = Use::script;
    undescribed_.erase(name.value);
}

std::vector<Loot> ItemLibrary::loot(const doc::Property& list) {
    std::vector<Loot> all;
    sources_->spend(std::ssize(list.value) * limits::steps_per_cell, list.place);
    for (const doc::Property& entry : list.as_list()) {
        if (split(entry.value, ": \t\r\n").empty()) continue;
        Loot loot;
        if (const auto name = parse_loot(entry.value, loot)) {
            loot.item = named({std::string(*name), entry.place});
            all.push_back(loot);
        } else {
            sources_->flaw(
                entry.place,
                "{} is not an item, so it is left out; write NAME or NAME:AMOUNT, and then "
                "any chance, as in \"coin:5 25%\"",
                in_quotes(entry.value));
        }
    }
    return all;
}

Script ScriptLibrary::read(const std::filesystem::path& file, std::string name, const Map& map) {
    const SourceLocation place(file);
    Script script{std::move(name), place.file(), read_text(file)};
    if (script.text.size() > limits::script_bytes)
        reject(place, "the script passes the limit of {} bytes; split it", limits::script_bytes);
    has_any_ = true;
    LuaTokens tokens(script.text);
    std::string_view last_word;
    const LineIndex lines(script.text);
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind == LuaToken::Kind::word) last_word = token.text;
        if (last_word == "tile" || last_word == "set_tile") tile_users_.insert(script.file);
        if (token.kind != LuaToken::Kind::string) continue;
        const int line = lines.line_of(token.text.data() - script.text.data());
        if (last_word == "require") {
            require_beside(file, token.text, map);
        } else if (last_word == "go" || may_name_a_file(token.text)) {
            file_names_.push_back({std::string(token.text), place.on_line(line)});
        }
        last_word = {};
    }
    return script;
}

void ScriptLibrary::require_beside(const std::filesystem::path& file, std::string_view module,
                                   const Map& map) {
    std::string path(module);
    std::ranges::replace(path, '.', '/');
    std::string name = module_name_of(module);
    const Script* known = content_->module_called(map, name);
    // Those of the `scripts` folder, and those that a program brings, win over any other.
    const bool is_settled =
        known != nullptr && (known->file.empty() || known->name.starts_with("scripts/") ||
                             content_->modules.contains(local_module_name(map, name)));
    if (is_settled || path.starts_with('/')) return;
    const auto found = sources_->find(path + ".lua", SourceLocation(file));
    if (!found || (known != nullptr && is_same_file(known->file, *found))) return;
    if (known != nullptr) name = local_module_name(map, name);
    content_->modules[name] = {};  // Ends the recursion if two require each other.
    content_->modules[name] = read(*found, path + ".lua", map);
}

void ScriptLibrary::read_modules(const std::filesystem::path& game_folder) {
    const auto files = files_under(game_folder / "scripts", {".lua"});
    // Name them all first, so that `require_beside` does not look for one that is yet to be read.
    for (const auto& [path, file] : files) content_->modules[module_name_of(path)] = {};
    for (const auto& [path, file] : files)
        content_->modules[module_name_of(path)] = read(file, "scripts/" + path + ".lua", {});
}

std::optional<Script> ScriptLibrary::script_of(const doc::Map& source, const Map& map) {
    const std::filesystem::path own = source.place.file();
    const std::string wanted =
        (map.name == own.filename() ? own.stem().string() : map.name) + ".lua";
    const auto file = sources_->find(wanted, SourceLocation(own));
    return file ? std::optional(read(*file, wanted, map)) : std::nullopt;
}

bool ScriptLibrary::uses_tiles(const std::optional<Script>& own) const {
    const auto uses = [&](const auto& module) { return tile_users_.contains(module.second.file); };
    return (own && tile_users_.contains(own->file)) || std::ranges::any_of(content_->modules, uses);
}

MessageId CookContext::add_message(const doc::Property& says) {
    sources.spend(std::ssize(says.value) / 8, says.place);
    const auto [entry, is_new] =
        messages.try_emplace(says.value, static_cast<MessageId>(content.messages.size()));
    if (!is_new) return entry->second;
    std::string text(trim(says.value));
    std::erase(text, '\r');
    message_sources.push_back({text, says.place});
    content.messages.push_back(std::move(text));
    return entry->second;
}

PropertiesId CookContext::add_properties(ActorProperties properties) {
    if (properties == content.properties.front()) return PropertiesId::plain;
    // Neighbours in a file are mostly alike, so only the last is tried for a match.
    if (properties != content.properties.back())
        content.properties.push_back(std::move(properties));
    return static_cast<PropertiesId>(content.properties.size() - 1);
}

std::vector<Field> CookContext::fields_of(std::span<const doc::Properties* const> chain) {
    std::map<std::string_view, const doc::Property*> nearest;
    std::map<std::string_view, const doc::Property*> defaults;
    for (const doc::Properties* properties : chain) {
        if (properties == nullptr) continue;
        for (const auto& [name, property] : properties->all())
            (properties->find_stated(name) != nullptr ? nearest : defaults).emplace(name, property);
    }
    // As for the engine, a class's default gives way to a value stated anywhere.
    nearest.merge(defaults);
    std::vector<Field> fields;
    fields.reserve(nearest.size());
    for (const auto& [name, property] : nearest) fields.push_back(field_of(*this, name, *property));
    return fields;
}

}  // namespace lintel
