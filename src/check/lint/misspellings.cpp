#include "check/lint/misspellings.hpp"

#include "core/spelling.hpp"
#include "import/cook/cook_context.hpp"
#include "import/cook/object_index.hpp"

namespace lintel::check {
namespace {

using Words = std::vector<std::string_view>;

const Words class_names = split(
    "hero player start npc enemy solid collision wall prop part stairs ledge door room pot bush "
    "rock block chest sign switch plate gate lock platform pickup key",
    " ");
const Words map_properties = split("camera darkness music title declared", " ");
const Words layer_properties = split("z sort solid collides draw terrain", " ");
const Words tile_properties = split("solid collides terrain facing foot cut_tile drops", " ");
const Words declarations = split("goal gives needs_items opens sends_to light", " ");
const Words object_properties = split(
    "z facing sprite solid collides footprint health damage behavior speed sight path wait flies "
    "says portrait light shot reload drops once lifts cuts item key stays open on_tile needs traps "
    "target target2 target3 target4 to to_z top_z rises goal gives needs_items opens sends_to",
    " ");

// Plain words that makers use for things of their own, though each is a slip from one of ours.
const Words innocent_words = split(
    "well ball hall fall call mall walk roof root boot doom zoom loom hedge edge wedge sock dock "
    "clock flock black brick cart dart park port path pit pod post spot plot dot hot bus brush "
    "cheat crest chess sigh stair star stars place plane plant slate state date game late rate "
    "fate "
    "gaze crop witch layer prayer herb zero look luck rack fence night right fight might "
    "sound "
    "items keys days ways rays pays stats shop slot shoot short seed spend wealth files flips "
    "gifts "
    "lists top food font sport sore goat coal lives given opened",
    " ");

bool is_among(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

class SpellChecker {
public:
    explicit SpellChecker(CookContext& context) : context_(context) {
        for (const auto& [name, settings] : context.project.terrain) grounds_.emplace_back(name);
        for (const std::string_view other : {"water", "shallow", "tallgras", "pit"})
            grounds_.push_back(other);
    }

    void read_class(std::string_view name, const SourceLocation& place) {
        const std::string& hint = hint_for(name, class_names);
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
        const std::string& hint = hint_for(terrain_key(trim(property.value)), grounds_);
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
    Words grounds_;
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
