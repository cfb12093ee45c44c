// What a pack holds. A field may be added freely, since an older pack leaves it at its default. To
// rename one, or to change what it means, is to change the format.
#include "content/pack/columns.hpp"

namespace lintel {
namespace {

constexpr int far = 4 * farthest_pixel;
constexpr ValueType coordinate = types::integer(-far, far);
constexpr ValueType position = types::integer(-2 * farthest_pixel, 2 * farthest_pixel);
constexpr ValueType any_int = types::integer(std::numeric_limits<int>::min());
constexpr ValueType cell_size = types::size(limits::tile_side);

/// Describes each part of the content once, for writing and reading alike. Reading checks every
/// number that play indexes, divides or loops by, and rebuilds what can be worked out from the
/// rest.
class PackLayout {
public:
    PackLayout(Columns& columns, Content& content, const LongSounds& long_sounds)
        : columns_(columns), game_(content), long_sounds_(long_sounds) {}

    void serialize() { io(game_); }

private:
    /// A function for `record` to call, which writes or reads one field. `value` is the field, or
    /// another function that does the work.
    auto field(std::string_view name, auto&& value, const ValueType& type = coordinate) {
        return [&, name] { columns_.field(name, [&] { io(value, type); }); };
    }
    void record(auto... fields) {
        columns_.record([&] { (fields(), ...); });
    }
    /// The rows of the table that describes `target`, as fields.
    auto rows_of(auto& target) {
        return [&] {
            for_each_setting(target, [&](auto& value, const Setting& row) {
                field(row.name, value, row.type)();
            });
        };
    }
    void require(bool holds) const { columns_.require(holds); }
    bool is_reading() const { return columns_.is_reading(); }

    // Values of any type.

    template <typename T>
    void io(T& value, const ValueType& type = coordinate) {
        if constexpr (std::invocable<T>) {
            value();
        } else if constexpr (std::same_as<T, int>) {
            columns_.number(value, type.min, type.max);
        } else if constexpr (std::integral<T>) {
            columns_.number(value, 0, std::numeric_limits<T>::max());
        } else if constexpr (std::same_as<T, Fixed>) {
            io(value.raw, type);
        } else if constexpr (IntPair<T> || std::same_as<T, FixedPoint> ||
                             requires { value.second; }) {
            auto& [first, second] = value;
            io(first, type);
            io(second, type);
        } else if constexpr (std::is_enum_v<T> && sizeof(T) == 1) {
            choice(value, std::same_as<T, Facing> ? types::facing.names : type.names);
        } else {
            describe(value);
        }
    }
    template <typename T>
    void io(std::optional<T>& maybe, const ValueType& type = coordinate) {
        bool is_set = maybe.has_value();
        io(is_set);
        if (is_set) io(maybe ? *maybe : maybe.emplace(), type);
    }
    template <typename T, std::size_t size>
    void io(std::array<T, size>& elements, const ValueType& type = coordinate) {
        for (T& element : elements) io(element, type);
    }
    template <typename T>
    void io(std::vector<T>& elements, const ValueType& type = coordinate) {
        std::size_t count = elements.size();
        columns_.count(count);
        // Grows as it reads, so that a false count runs out of data before it takes the memory.
        elements.resize(std::min(count, elements.size()));
        for (std::size_t at = 0; at < count; ++at)
            io(at < elements.size() ? elements[at] : elements.emplace_back(), type);
    }
    template <typename Key, typename T, typename Less>
    void describe(std::map<Key, T, Less>& entries) {
        std::vector<std::pair<Key, T>> pairs(std::make_move_iterator(entries.begin()),
                                             std::make_move_iterator(entries.end()));
        io(pairs);
        entries = {std::make_move_iterator(pairs.begin()), std::make_move_iterator(pairs.end())};
    }
    template <typename Zone>
    void describe(Zones<Zone>& zones) {
        std::vector<Zone> all(zones.all().begin(), zones.all().end());
        io(all);
        zones = Zones<Zone>(std::move(all));
    }
    /// Returns false if the stored name is unknown.
    template <typename T>
    bool choice(T& value, std::span<const std::string_view> names) {
        auto number = static_cast<std::size_t>(value);
        const bool is_known = columns_.choice(number, names);
        value = static_cast<T>(number);
        return is_known;
    }
    template <typename Id>
    void index(Id& value, std::size_t count) {
        auto number = static_cast<std::size_t>(value);
        require(count > 0);
        columns_.number(number, 0, count - 1);
        value = static_cast<Id>(number);
    }
    /// The type of a position in `list`.
    static ValueType index_in(const auto& list) {
        return types::integer(0, static_cast<int>(list.size()) - 1);
    }
    /// Its length is stored twice, as it was in format 1.
    void nonempty_list(auto& entries) {
        std::size_t count = entries.size();
        columns_.number(count, 1, std::numeric_limits<int>::max());
        io(entries);
        require(entries.size() == count);
    }
    /// An array with a field for each of `names`.
    void by_name(auto& elements, std::span<const std::string_view> names) {
        record([&] {
            for (std::size_t at = 0; at < names.size(); ++at) field(names[at], elements[at])();
        });
    }

    void describe(Reference& /*unstored*/) {}
    void describe(std::string& text) { columns_.text(text); }
    void describe(Value& value) { columns_.value(value); }
    void describe(Rect& box) {
        for (int* side : {&box.left, &box.top, &box.right, &box.bottom}) io(*side);
    }
    void describe(PictureId& id) { index(id, game_.atlas.picture_count()); }
    void describe(ClipId& id) { index(id, game_.atlas.clip_count()); }
    void describe(SpriteId& id) { index(id, counts_.sprites); }
    void describe(ItemId& id) { index(id, counts_.items); }
    void describe(PropertiesId& id) { index(id, counts_.properties); }
    void describe(MessageId& id) { index(id, counts_.messages); }
    void describe(FlagId& id) { index(id, counts_.flags); }
    void describe(SoundId& id) { index(id, counts_.sounds); }
    void describe(NameId& id) { index(id, map_->labels.size()); }
    void describe(ActorId& id) { index(id, static_cast<std::size_t>(map_->first_free_id)); }

    // The game.

    void describe(Content& game) {
        const auto counted = [&] {
            const auto size = [](const auto& list) { return static_cast<int>(list.size()); };
            return Counts{size(game.sprites),    size(game.properties), size(game.messages),
                          size(game.flag_names), size(game.sounds),     size(game.items),
                          size(game.maps)};
        };
        constexpr ValueType some = types::integer(1);
        counts_ = counted();
        record(
            field("sprite_count", counts_.sprites, some),
            field("properties_count", counts_.properties, some),
            field("message_count", counts_.messages, some),
            field("flag_count", counts_.flags, some), field("sound_count", counts_.sounds, some),
            field("item_count", counts_.items,
                  types::integer(1, std::numeric_limits<std::uint16_t>::max())),
            field("map_count", counts_.maps, types::integer(1, limits::maps)),
            field("settings", [&] { record(rows_of(game), field("save_name", game.save_name)); }),
            field("pictures", [&] { pictures(); }), field("clips", [&] { clips(); }),
            field("sprites", game.sprites), field("sounds", game.sounds),
            field("builtin", game.builtin),
            field("languages", [&] { nonempty_list(game.languages); }),
            field("first_language", [&] { index(game.first_language, game.languages.size()); }),
            field("items", game.items), field("starting_items", game.starting_items),
            field("properties", game.properties), field("messages", game.messages),
            field("flag_names", game.flag_names), field("modules", game.modules),
            field("sprite_names", game.sprite_names), field("sound_names", game.sound_names),
            field("map_names", game.map_names), field("maps", game.maps),
            field("start_map", [&] { index(game.start_map, counts_.maps); }),
            field("controls", game.controls), field("renamed_maps", game.renames.maps),
            field("renamed_items", game.renames.items));
        require(counts_ == counted() &&
                game.languages.size() <= std::numeric_limits<std::uint16_t>::max());
        for (const auto& [name, map] : game.map_names) require(map < game.maps.size());
    }

    void pictures() {
        Atlas& atlas = game_.atlas;
        std::size_t count = atlas.picture_count();
        columns_.count(count, 1);
        for (std::size_t number = 1; number < count; ++number) {
            Picture picture = is_reading() ? Picture{} : atlas[static_cast<PictureId>(number)];
            std::vector<Pixel> ink(picture.pixels, picture.pixels + area(picture.ink.size()));
            record(field("bounds", picture.bounds), field("ink", picture.ink),
                   field("coverage", picture.coverage,
                         types::one_of({"empty", "opaque", "masked", "blended"})),
                   field("pixels", [&] { columns_.block(ink); }));
            const Size stored = picture.ink.size();
            require(
                stored.width >= 0 && stored.height >= 0 && area(stored) == std::ssize(ink) &&
                ink.empty() == (picture.coverage == Coverage::empty) &&
                (picture.coverage == Coverage::opaque || stored.width % Atlas::row_multiple == 0) &&
                picture.bounds.width() >= 0 && picture.bounds.height() >= 0);
            if (is_reading()) atlas.add_ready_picture(picture, ink);
        }
    }
    void clips() {
        std::size_t count = game_.atlas.clip_count();
        columns_.count(count, 1);
        for (std::size_t number = 1; number < count; ++number) {
            std::vector<ClipFrame> frames;
            if (!is_reading()) frames = game_.atlas.frames_of(static_cast<ClipId>(number));
            io(frames);
            require(!frames.empty());
            int play_ms = is_reading()
                              ? 0
                              : static_cast<int>(game_.atlas[static_cast<ClipId>(number)].play_ms);
            field("play_ms", play_ms, types::integer(0, Clip::longest_play_ms))();
            if (is_reading()) game_.atlas.add_clip(frames, play_ms);
        }
    }
    void describe(ClipFrame& frame) {
        record(field("picture", frame.picture), field("duration_ms", frame.duration_ms));
    }
    void describe(Sprite& sprite) {
        const auto poses = [&] {
            by_name(sprite.clips, pose_names);
            for (int pose = 0; pose < pose_count; ++pose) {
                if (!columns_.has_field(pose_names[pose]))
                    sprite.clips[pose] = sprite.clips[static_cast<int>(Pose::idle)];
            }
        };
        record(
            field("poses", poses), field("animations", sprite.animations),
            field("reach", sprite.reach), field("box", sprite.box, types::size(limits::thing_side)),
            field("hit_boxes", sprite.hit_boxes_by_picture),
            field("hurt_boxes", sprite.hurt_boxes_by_picture), field("box_reach", sprite.box_reach),
            field("has_own_weapon", sprite.has_own_weapon));
    }
    /// Some bytes of a sound: in the column itself, or else where they are among the long sounds.
    struct SoundBytes {
        std::string here;
        int start = 0;
        int size = 0;
    };
    SoundBytes put_away(const StoredBytes& bytes) const {
        constexpr std::size_t longest_here = 1U << 16U;
        std::string* const apart = long_sounds_.written;
        if (apart == nullptr || bytes.size() <= longest_here) return {bytes.read()};
        const auto start = static_cast<int>(apart->size());
        apart->append(bytes.read());
        return {{}, start, static_cast<int>(bytes.size())};
    }
    StoredBytes fetch(SoundBytes bytes) const {
        if (bytes.size == 0) return std::move(bytes.here);
        StoredBytes part = long_sounds_.read.part(bytes.start, bytes.size);
        require(std::cmp_equal(part.size(), bytes.size));
        return part;
    }
    void describe(Sound& sound) {
        const auto audio = [&] {
            if (sound.frames == 0) return;
            constexpr ValueType any_size = types::integer(0);
            SoundBytes ogg = put_away(sound.ogg);
            SoundBytes pcm = put_away(sound.pcm);
            record(field("rate", sound.rate,
                         types::integer(limits::lowest_sound_rate, limits::highest_sound_rate)),
                   field("channels", sound.channels, types::integer(1, 2)),
                   field("loop_start", sound.loop_start, types::integer(0)),
                   field("loop_end", sound.loop_end, types::integer(1, sound.frames)),
                   field("samples", [&] { columns_.block(sound.samples); }), field("ogg", ogg.here),
                   field("ogg_start", ogg.start, any_size), field("ogg_size", ogg.size, any_size),
                   field("pcm", pcm.here), field("pcm_start", pcm.start, any_size),
                   field("pcm_size", pcm.size, any_size),
                   field("overlap", sound.overlap, types::integer(0, sound.frames - 1)));
            if (!is_reading()) return;
            sound.ogg = fetch(std::move(ogg));
            sound.pcm = fetch(std::move(pcm));
            const std::uint64_t whole =
                sound.ogg.empty() ? 2ULL * sound.frames * sound.channels : 0;
            require(sound.loop_start < sound.loop_end &&
                    (sound.samples.empty() ? sound.pcm.size() : 2 * sound.samples.size()) == whole);
        };
        record(field("name", sound.name), field("frames", sound.frames, types::integer(0)),
               field("audio", audio));
    }
    void describe(BuiltinAssets& own) {
        record(field("blade", own.blade), field("shadow", own.shadow), field("puff", own.puff),
               field("leaves", own.leaves), field("splash", own.splash), field("spark", own.spark),
               field("blast", own.blast), field("stubble", own.stubble),
               field("padlock", own.padlock), field("hearts", own.hearts),
               field("panel", own.panel), field("icon", own.icon),
               field("sound_ids", [&] { by_name(own.sounds, builtin_sound_names); }));
    }
    void describe(Language& language) {
        record(field("code", language.code), field("name", language.name),
               field("translations", language.translations),
               field("font_height", language.font.height, types::integer(0, limits::image_side)),
               field("glyphs", language.font.glyphs), field("plurals", language.plurals));
    }
    void describe(GameControls& controls) {
        std::vector<Control> rows = is_reading() ? std::vector<Control>{} : controls.all();
        record(field("keys", rows), field("uses_stick", controls.uses_stick),
               field("uses_text", controls.uses_text), field("uses_rumble", controls.uses_rumble));
        for (const Control& row : rows) require(controls.put(row));
    }
    void describe(Control& key) {
        record(field("name", key.name), field("label", key.label), field("keyboard", key.keyboard),
               field("pad", key.pad), field("is_offered", key.is_offered));
    }
    void describe(Font::Glyph& glyph) {
        record(field("picture", glyph.picture),
               field("advance", glyph.advance, types::integer(0, limits::image_side)),
               field("breaks_before", glyph.breaks_before),
               field("breaks_after", glyph.breaks_after));
    }
    void describe(NineSlice& art) {
        constexpr ValueType side = types::integer(0, NineSlice::longest_side);
        record(field("corner", art.corner, side), field("middle", art.middle, side),
               field("pieces", art.pieces));
        require(art.is_whole());
    }
    void describe(Item& item) { record(field("name", item.name), rows_of(item)); }
    void describe(Loot& loot) {
        record(field("item", loot.item),
               field("amount", loot.amount, types::integer(0, limits::item_count)),
               field("chance", loot.chance, types::integer(0, 100)), field("given", loot.given));
    }
    void describe(FlagName& flag) {
        record(field("map", [&] { index(flag.map, counts_.maps); }), field("object", flag.object));
    }
    void describe(Script& script) {
        record(field("name", script.name), field("text", script.text));
        script.file = script.name;
    }
    void describe(Field& tree) {
        require(++field_depth_ <= 2 * limits::nesting);
        record(field("name", tree.name), field("value", tree.value), field("parts", tree.parts));
        --field_depth_;
    }

    // Actors.

    void describe(ActorProperties& own) {
        const auto rows = [&] {
            for (const PropertyInfo& row : property_table)
                visit_member(row, own, [&](auto& value) { field(row.name, value, row.type)(); });
        };
        record(rows, field("path", own.path, position), field("path_loops", own.path_loops),
               field("script", own.script), field("flag", own.flag), field("inputs", own.inputs),
               field("repeats", own.repeats), field("debris", own.debris),
               field("passable", own.is_passable), field("class", own.class_name));
    }
    void describe(Inputs& inputs) {
        record(field("flags", inputs.flags), field("needs_all", inputs.needs_all));
    }
    void describe(PlacedActor& actor) {
        static constexpr auto kind_names = actor_kinds.names();
        ActorDef& def = actor.def;
        const auto kind = [&] {
            if (!choice(def.kind, kind_names)) def.kind = unknown_kind;
        };
        const auto behavior = [&] {
            auto bits = static_cast<std::uint32_t>(def.behavior);
            columns_.bit_set(bits, std::span(behavior_names).subspan(1));
            def.behavior = static_cast<Behavior>(bits);
        };
        record(field("position", def.position, types::number("", position.min, position.max)),
               field("box", def.box, types::size(limits::thing_side)),
               field("z", def.z, types::floor), field("health", def.health, types::health()),
               field("id", actor.id), field("sprite", def.sprite), field("name", def.name),
               field("properties", def.properties), field("kind", kind),
               field("facing", def.facing), field("behavior", behavior), field("solid", def.solid),
               field("flies", def.flies), field("slim", def.slim));
        def.tile = tile_side(game_.rules);
    }

    // Maps.

    void describe(Map& map) {
        map_ = &map;
        // Masks are made to this size, so it is checked at once.
        const auto bounds = [&] {
            io(map.bounds);
            require(!map.bounds.empty() && area(map.bounds.size()) <= limits::map_pixels &&
                    Rect::around({}, {farthest_pixel, farthest_pixel}).contains(map.bounds));
        };
        const auto first_free_id = [&] {
            columns_.number(map.first_free_id, ActorId{1}, ActorId{4 * limits::upright_things});
        };
        record(
            field("name", map.name), field("key", map.key), field("uid", map.uid),
            field("bounds", bounds),
            field("origin", map.origin, types::integer(-limits::world_reach, limits::world_reach)),
            field("region", map.region, any_int), field("cell", map.cell, cell_size),
            field("background", map.background), field("parallax_origin", map.parallax_origin),
            field("camera", map.camera, types::one_of(camera_mode_names)),
            field("first_free_id", first_free_id),
            field("labels", [&] { nonempty_list(map.labels); }), field("terrain", map.terrain),
            field("editable", map.editable), field("layers", map.layers),
            field("scenery", map.scenery), field("masks", map.floors.masks),
            field("mask_of_z", map.floors.mask_of_z), field("stairs", map.stairs),
            field("ledges", map.ledges), field("doors", map.doors), field("rooms", map.rooms),
            field("markers", map.markers), field("hero", map.hero),
            field("places_hero", map.places_hero), field("actors", map.actors),
            field("wired", map.wired), field("actor_fields", map.fields_of_actors),
            field("darkness", map.darkness, types::integer(0, 255)), field("lights", map.lights),
            field("music", map.music), field("script", map.script), field("fields", map.fields),
            field("shafts", map.shafts), field("separate_rooms", map.separates_rooms));
        require(std::ranges::is_sorted(map.layers, &Layer::is_beneath));
        for (const std::size_t mask : map.floors.mask_of_z) require(mask < map.floors.masks.size());
        std::erase_if(map.actors, [](const auto& one) { return one.def.kind == unknown_kind; });
        require(map.hero.def.kind == ActorKind::hero && map.hero.def.health > 0);
        std::optional<ActorId> last;  // Ids must rise.
        for (const auto& [def, id] : map.actors)
            require(def.kind != ActorKind::hero && id != map.hero.id &&
                    std::exchange(last, id) < id);
        map.file = map.key;
        map.scenery_index = index_of_pictures(map.scenery, game_.atlas);
    }
    void describe(Label& label) {
        record(field("name", label.name), field("line", label.line, any_int));
    }
    void describe(Light& light) {
        record(field("centre", light.centre),
               field("radius", light.radius, types::integer(0, limits::light)),
               field("colour", light.colour));
    }
    void describe(Stairs& stairs) {
        record(field("area", stairs.area), field("z", stairs.z, types::floor),
               field("top_z", stairs.top_z, types::floor), field("rises", stairs.rises));
    }
    void describe(Ledge& ledge) {
        record(field("area", ledge.area), field("z", ledge.z, types::floor),
               field("to_z", ledge.to_z, types::floor), field("facing", ledge.facing));
    }
    void describe(Door& door) {
        record(field("area", door.area), field("z", door.z, types::floor), field("to", door.to),
               field("key", door.key), field("unlocked", door.unlocked), field("name", door.name),
               field("inputs", door.inputs), field("padlock", door.shows_padlock),
               field("says", door.says), field("portrait", door.portrait));
    }
    void describe(Shaft& shaft) {
        record(field("area", shaft.area), field("z", shaft.z, types::floor), field("to", shaft.to),
               field("keeps_position", shaft.keeps_position));
    }
    void describe(Destination& to) {
        record(field("map", [&] { index(to.map, counts_.maps); }), field("foot", to.foot, position),
               field("z", to.z, types::floor), field("facing", to.facing),
               field("doorway", to.doorway));
    }
    void describe(Room& room) {
        record(field("area", room.area), field("enemies", room.enemies),
               field("cleared", room.cleared), field("calm", room.exits_open));
    }
    void describe(Marker& marker) {
        record(field("area", marker.area), field("foot", marker.foot),
               field("z", marker.z, types::floor), field("facing", marker.facing),
               field("is_door", marker.is_door), field("name", marker.name),
               field("class", marker.type), field("line", marker.line, any_int),
               field("fields", marker.fields));
    }

    // Tiles.

    /// Only the cells that are set, each after the count of those skipped. Their values are below
    /// `kinds`.
    template <typename Cell>
    void grid(SparseGrid<Cell>& cells, Size cell, std::size_t kinds) {
        // A layer may give a grid each of pictures, terrain and tiles, for each floor.
        constexpr std::int64_t max_cells = 16 * limits::layer_cells;
        Rect bounds = cells.bounds();
        io(bounds);
        const auto is_near = [](int from, int to, int side) {
            return from <= to && std::int64_t{std::max(-from, to)} * side <= far;
        };
        require(is_near(bounds.left, bounds.right, cell.width) &&
                is_near(bounds.top, bounds.bottom, cell.height));
        const std::int64_t total = area(bounds.size());
        grid_cells_ += total;
        require(grid_cells_ <= max_cells);

        std::int64_t next = 0;
        const auto skip = [&](std::int64_t count) {
            columns_.number(count, 0, total - next);
            return next += count;
        };
        if (!is_reading()) {
            cells.for_each([&](Point at, Cell value) {
                next = skip(static_cast<std::int64_t>(offset_in(bounds, at)) - next) + 1;
                index(value, kinds);
            });
            skip(total - next);
            return;
        }
        cells = SparseGrid<Cell>(bounds);
        for (; skip(0) < total; ++next) {
            Cell value{};
            index(value, kinds);
            cells.set(bounds.corner() + Point{static_cast<int>(next % bounds.width()),
                                              static_cast<int>(next / bounds.width())},
                      value);
        }
    }
    void describe(WallMask& walls) {
        require(walls.serialize(map_->bounds, [&](auto& numbers) { columns_.block(numbers); }));
    }
    void describe(Scenery& thing) {
        const auto row = [&](int& y) {
            std::optional<int> known = y == no_foot ? std::nullopt : std::optional(y);
            io(known);
            y = known.value_or(no_foot);
        };
        record(field("anchor", thing.anchor), field("clip", thing.clip), field("name", thing.name),
               field("id", thing.id), field("z", thing.z, types::floor),
               field("base_z", thing.base.z, types::floor), field("box", thing.box),
               field("foot", [&] { row(thing.foot); }),
               field("base_top", [&] { row(thing.base.top); }),
               field("base_bottom", [&] { row(thing.base.bottom); }));
    }
    template <std::size_t which>
    void pictures_if(std::size_t shape, Layer& layer) {
        if (shape != which) return;
        io(is_reading() ? layer.pictures.emplace<which>() : std::get<which>(layer.pictures));
    }
    void describe(Layer& layer) {
        constexpr std::array<std::string_view, 3> shapes{"tiles", "decals", "image"};
        std::size_t shape = layer.pictures.index();
        record(field("z", layer.z, types::floor),
               field("plane", layer.plane, types::one_of({"floor", "roof"})),
               field("parallax", layer.parallax),
               field("shape", [&] { require(choice(shape, shapes)); }),
               field("tiles", [&] { pictures_if<0>(shape, layer); }),
               field("decals", [&] { pictures_if<1>(shape, layer); }),
               field("image", [&] { pictures_if<2>(shape, layer); }));
    }
    void describe(TileGrid& tiles) {
        const std::optional<EditableTiles>& editable = map_->editable;
        record(field("cell", tiles.cell, cell_size), field("offset", tiles.offset),
               field("reach", tiles.reach),
               field("direction", tiles.direction, types::integer(-1, 1)),
               field("terrain_layer", tiles.terrain_layer, index_in(map_->terrain.layers)),
               field("editable_layer", tiles.editable_layer,
                     editable ? index_in(editable->layers) : types::integer(0, -1)),
               field("cells", [&] { grid(tiles.clips, tiles.cell, game_.atlas.clip_count()); }));
        require(tiles.direction.x != 0 && tiles.direction.y != 0);
        if (tiles.editable_layer && editable)
            require(tiles.clips.bounds().contains(
                editable->layers[*tiles.editable_layer].tiles.bounds()));
    }
    void describe(Decal& decal) {
        record(field("anchor", decal.anchor), field("clip", decal.clip));
    }
    void describe(Decals& decals) {
        io(decals.items);
        decals.index = index_of_pictures(decals.items, game_.atlas);
    }
    void describe(RepeatedImage& image) {
        record(field("decal", image.decal), field("repeats_x", image.repeats_x),
               field("repeats_y", image.repeats_y));
    }
    void describe(Terrain& terrain) {
        record(field("terrain_kinds", [&] { nonempty_list(terrain.kinds); }),
               field("terrain_layers", terrain.layers), field("has_effects", terrain.has_effects),
               field("barriers", terrain.barriers));
    }
    void describe(TerrainKind& kind) {
        record(field("name", kind.name), field("once_cut", kind.once_cut), rows_of(kind.ground));
    }
    void describe(TerrainLayer& layer) {
        record(field("z", layer.z, types::floor), field("cell", layer.cell, cell_size),
               field("offset", layer.offset),
               field("cells", [&] { grid(layer.kinds, layer.cell, map_->terrain.kinds.size()); }));
    }
    void describe(Barriers& barriers) {
        record(field("z", barriers.z, types::floor), field("hazards", barriers.hazards),
               field("one_way", barriers.one_way));
    }
    void describe(EditableTiles& tiles) {
        record(field("editable_layers", tiles.layers), field("tilesets", tiles.tilesets),
               field("other_walls", tiles.other_walls), field("other_ground", tiles.other_ground));
    }
    void describe(EditableTiles::Wall& wall) {
        record(field("area", wall.area), field("z", wall.z, types::floor));
    }
    void describe(EditableLayer& layer) {
        constexpr std::size_t any_tile = std::numeric_limits<std::uint32_t>::max();
        const std::vector<TerrainLayer>& terrain = map_->terrain.layers;
        record(field("name", layer.name), field("z", layer.z, types::floor),
               field("is_ground", layer.is_ground), field("cell", layer.cell, cell_size),
               field("offset", layer.offset), field("reach", layer.reach),
               field("terrain_layer", layer.terrain_layer, index_in(terrain)),
               field("cells", [&] { grid(layer.tiles, layer.cell, any_tile); }),
               field("looks", [&] { looks(layer); }));
        if (layer.terrain_layer)
            require(terrain[*layer.terrain_layer].kinds.bounds().contains(layer.tiles.bounds()));
        layer.tiles.for_each(
            [&](Point, std::uint32_t tile) { require(layer.looks->contains(tile)); });
    }
    /// Layers that are alike share their looks, which the first of them holds.
    void looks(EditableLayer& layer) {
        using Looks = std::map<std::uint32_t, TileLook>;
        const std::vector<EditableLayer>& layers = map_->editable->layers;
        const auto own = static_cast<std::size_t>(&layer - layers.data());
        std::size_t holder = 0;
        while (layers[holder].looks != layer.looks) ++holder;
        index(holder, own + 1);
        if (holder == own) {
            Looks all = layer.looks ? *layer.looks : Looks{};
            io(all);
            if (is_reading()) layer.looks = std::make_shared<const Looks>(std::move(all));
        }
        layer.looks = layers[holder].looks;
    }
    void describe(TileLook& look) {
        record(field("flat", look.flat), field("uprights", look.uprights),
               field("walls", look.walls),
               field("terrain", [&] { index(look.terrain, map_->terrain.kinds.size()); }));
        for (const Scenery& thing : look.uprights)
            require(thing.foot != no_foot && thing.base.top != no_foot &&
                    thing.base.bottom != no_foot);
    }

    /// How many there are of each thing that others refer to.
    struct Counts {
        int sprites, properties, messages, flags, sounds, items, maps;
        bool operator==(const Counts&) const = default;
    };
    /// Marks an actor of a kind that a later version added. It is left out.
    static constexpr auto unknown_kind = static_cast<ActorKind>(actor_kinds.size());

    Columns& columns_;
    Content& game_;
    const LongSounds& long_sounds_;
    Counts counts_{};
    Map* map_ = nullptr;           ///< The one being written or read.
    std::int64_t grid_cells_ = 0;  ///< Of all grids so far.
    int field_depth_ = 0;
};

}  // namespace

void serialize_content(Columns& columns, Content& content, const LongSounds& long_sounds) {
    PackLayout(columns, content, long_sounds).serialize();
}

}  // namespace lintel
