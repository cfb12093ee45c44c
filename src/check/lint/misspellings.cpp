#include "check/lint/misspellings.hpp"

#include "core/spelling.hpp"
#include "import/cook/cook_context.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::check {
namespace {

using Words = std::vector<std::string_view>;

Words meaningful_classes() {
    Words names;
    for (const ObjectClass& type : class_table) {
        if (type.is(ObjectClass::editor_only)) continue;
        names.push_back(type.name);
        for (const std::string_view alias : split(type.aliases, " ")) names.push_back(alias);
    }
    return names;
}

/// Of the classes in a group of `ObjectClass::is_in`.
Words properties_in(std::string_view group) {
    Words names;
    for (const PropertyInfo& row : property_table) {
        const auto takes_it = [&](const ObjectClass& type) {
            return type.is_in(group) && type.takes(row);
        };
        if (std::any_of(class_table.begin(), class_table.end(), takes_it))
            names.push_back(row.name);
    }
    return names;
}

const Words known_classes = meaningful_classes();
const Words map_properties = properties_in("map");
const Words layer_properties = properties_in("layer");
const Words tile_properties = properties_in("tile");
const Words declarations = properties_in("declaration");
const Words object_properties = properties_in("objects");

// Plain words that makers use for things of their own, though each is one letter from one of ours.
const Words innocent_words = split(
    "well ball hall fall call mall walk roof root boot doom zoom loom hedge edge wedge sock dock "
    "clock flock black brick cart dart park port path pit pod post spot plot dot hot bus brush "
    "cheat crest chess sigh stair star stars place plane plant slate state date game late rate "
    "fate gaze crop witch layer prayer herb zero look luck rack fence night right fight might "
    "sound items keys days ways rays pays stats shop slot shoot short seed spend wealth files "
    "flips gifts lists top food font sport sore goat coal lives given opened",
    " ");

bool is_among(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

class SpellChecker {
public:
    explicit SpellChecker(CookContext& context) : context_(context) {
        for (const auto& [name, settings] : context.project.terrain)
            terrain_names_.emplace_back(name);
        for (const auto& [alias, meant] : terrain_aliases) terrain_names_.push_back(alias);
    }

    void read_class(std::string_view name, const SourceLocation& place) {
        const std::string& hint = hint_for(name, known_classes);
        if (hint.empty()) return;
        advise(
            place.says("class {}{} means nothing to Lintel; correct it, unless it is for a script",
                       in_quotes(name), hint));
    }

    void read(const doc::Properties& properties, const Words& meant) {
        properties.for_each_stated([&](const std::string& name, const doc::Property& property) {
            if (name == "terrain") read_terrain(property);
            if (is_among(object_properties, name) || is_among(layer_properties, name) ||
                is_among(tile_properties, name))
                return;
            const std::string& hint = hint_for(name, meant);
            if (hint.empty()) return;
            advise(property.place.says(
                "property {}{} means nothing to Lintel; correct it, unless it is for a script",
                in_quotes(name), hint));
        });
    }

private:
    void advise(Diagnostic what) { context_.sources.report(std::move(what), Severity::advice); }

    void read_terrain(const doc::Property& property) {
        const std::string& hint = hint_for(terrain_key(trim(property.value)), terrain_names_);
        if (hint.empty()) return;
        advise(
            property.place.says("terrain {}{} is plain ground; correct it, or describe it under "
                                "[terrain] in lintel.toml",
                                in_quotes(property.value), hint));
    }

    /// A crowd shares a few words, so each is looked up once.
    const std::string& hint_for(std::string_view word, const Words& known) {
        const auto [entry, is_new] = hints_.try_emplace({&known, std::string(word)});
        if (is_new && !is_among(known, word) && !is_among(innocent_words, word))
            entry->second = did_you_mean(word, known);
        return entry->second;
    }

    CookContext& context_;
    Words terrain_names_;
    std::map<std::pair<const Words*, std::string>, std::string> hints_;
};

}  // namespace

void find_misspellings(const WatchedMap& watched) {
    SpellChecker reader(watched.context);
    reader.read(watched.source.properties, map_properties);
    for (const doc::Layer& layer : watched.source.layers) {
        reader.read(layer.properties, layer_properties);
        if (std::holds_alternative<doc::ObjectLayer>(layer.body))
            reader.read(layer.properties, object_properties);
    }
    for_each_object(watched.source, [&](ObjectRef ref) {
        const doc::Object& object = *ref.object;
        reader.read_class(class_of(object), object.place);
        const bool is_ours = kind_of(object) != ObjectKind::other || object.tile;
        reader.read(object.properties, is_ours ? object_properties : declarations);
    });
    for (const auto& [first, tileset] : watched.source.tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            reader.read(tile.properties, tile.type.empty() ? tile_properties : object_properties);
            for (const doc::Object& shape : tile.shapes) reader.read_class(shape.type, shape.place);
        }
    }
}

}  // namespace lintel::check
