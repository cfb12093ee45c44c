#include "content/pack/columns.hpp"

#include "core/assert.hpp"

namespace lintel {
namespace {

/// Format 1 stored fields and choices by position. This gives their order in a field of this name.
/// It never changes: a field that is not listed here is not read, and so keeps its default.
std::vector<std::string_view> format_1_names(std::string_view field) {
    // The names of some fields, and what each of them holds.
    constexpr auto orders = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"game",
         "sprite_count properties_count message_count flag_count sound_count item_count map_count "
         "settings pictures clips sprites sounds builtin languages first_language items "
         "starting_items properties messages flag_names modules sprite_names sound_names map_names "
         "maps start_map"},
        {"settings",
         "game.title save_name view.size text.speed game.title_screen game.rewind camera.mode "
         "camera.room camera.scroll camera.drift view.hud view.fade_roofs view.silhouette "
         "view.shadows rules.diagonal rules.opposite_keys rules.facing rules.walls rules.depth "
         "rules.respawn rules.hero_box rules.actor_box rules.seed rules.chase_budget "
         "rules.corner_slide rules.floor_height rules.lift.height rules.jump.clears rules.fade "
         "rules.jump.steers_from rules.sword.charge rules.hurt.death rules.fall.grip "
         "rules.fall.ticks rules.fall.drowning rules.fall.hidden rules.fall.frozen "
         "rules.fall.invincible rules.swim.entry rules.swim.stroke rules.swim.dive rules.lift.pull "
         "rules.throw.pose rules.sword.swing rules.sword.poke rules.sword.spin rules.lift.raise "
         "rules.push.delay rules.hurt.daze rules.hurt.ground_daze rules.enemy.light_daze "
         "rules.enemy.heavy_daze rules.enemy.spin_daze rules.enemy.health rules.enemy.damage "
         "rules.fall.damage rules.throw.damage rules.sword.damage rules.speed rules.hurt.speed "
         "rules.enemy.speed rules.swim.stroke_speed rules.throw.speed rules.jump.fastest_fall "
         "rules.push.speed rules.stairs_speed rules.jump.launch rules.jump.ledge_launch "
         "rules.throw.launch rules.jump.gravity rules.throw.gravity"},
        {"pictures", "bounds ink coverage pixels"},
        {"clips", "picture duration_ms"},
        {"sprites", "poses animations reach box hit_boxes has_own_weapon"},
        {"poses", "idle walk attack jump push lift carry swim dive fall hurt die on slant"},
        {"sounds", "name frames audio"},
        {"audio", "rate channels loop_start loop_end samples ogg"},
        {"builtin", "blade shadow puff leaves splash spark blast stubble padlock hearts sound_ids"},
        {"sound_ids",
         "sword spin hit hurt die defeat jump land splash fall lift throw smash cut pickup chest "
         "unlock switch gate door shoot blast push text move confirm cancel"},
        {"languages", "code name translations font_height glyphs"},
        {"glyphs", "picture advance"},
        {"items",
         "name sprite ammo use most heals adds_health damage spent counted speed range stun ticks "
         "blast"},
        {"starting_items drops", "item amount chance"},
        {"properties",
         "damage speed sight shot says portrait key flag debris reload wait path drops script "
         "light inputs path_loops open stays lifts cuts repeats"},
        {"inputs", "flags needs_all"},
        {"flag_names", "map object"},
        {"modules script", "name text"},
        {"maps",
         "name key bounds origin region cell background parallax_origin camera first_free_id "
         "labels terrain editable layers scenery masks mask_of_z stairs ledges doors rooms markers "
         "hero places_hero actors wired actor_fields darkness lights music script fields"},
        {"labels", "name line"},
        {"terrain", "terrain_kinds terrain_layers has_effects barriers"},
        {"terrain_kinds",
         "name once_cut speed hazard slippery damage pushes push_speed one_way cuts drops wading"},
        {"terrain_layers", "z cell offset cells"},
        {"barriers", "z hazards one_way"},
        {"editable", "editable_layers tilesets other_walls other_ground"},
        {"editable_layers", "name z is_ground cell offset reach terrain_layer cells looks"},
        {"looks", "flat uprights walls terrain"},
        {"other_walls other_ground", "area z"},
        {"layers", "z plane parallax shape tiles decals image"},
        {"tiles", "cell offset reach direction terrain_layer editable_layer cells"},
        {"decals decal", "anchor clip"},
        {"image", "decal repeats_x repeats_y"},
        {"scenery", "anchor clip name id z base_z box foot base_top base_bottom"},
        {"uprights", "anchor clip name z base_z box foot base_top base_bottom"},
        {"stairs", "area z top_z rises"},
        {"ledges", "area z to_z facing"},
        {"doors", "area z to key unlocked name inputs"},
        {"to", "map foot z facing doorway"},
        {"rooms", "area enemies cleared calm"},
        {"markers", "area foot z facing is_door name class line fields"},
        {"hero actors",
         "position box z health id sprite name properties kind facing behavior solid flies slim"},
        {"fields actor_fields parts", "name value parts"},
        {"lights", "centre radius"},

        {"kind", "hero npc enemy pickup shot bomb plate platform pot block chest sign switch gate"},
        {"behavior", "march wander patrol chase flee shoot"},
        {"facing rises pushes one_way", "up right down left"},
        {"use", "none sword jump lift swim shoot boomerang bomb boost script"},
        {"hazard", "none fall sink swim"},
        {"coverage", "empty opaque masked blended"},
        {"plane", "floor roof"},
        {"shape", "tiles decals image"},
        {"camera camera.mode", "follow rooms"},
        {"view.shadows", "airborne always never"},
        {"rules.diagonal", "full even"},
        {"rules.opposite_keys", "left_up cancel"},
        {"rules.facing", "first_key keep"},
        {"rules.walls", "box probes"},
        {"rules.depth", "natural strict"},
        {"rules.respawn", "entry ground"},
    });
    for (const auto& [fields, order] : orders) {
        if (std::ranges::count(split(fields, " "), field) > 0) return split(order, " ");
    }
    return {};
}

/// A column as the file holds it.
struct Entry {
    std::string_view path;
    std::vector<std::string_view> names;
    std::string_view bytes;
};

void serialize_entries(Archive& archive, std::vector<Entry>& entries) {
    archive.list(entries, [&](Entry& entry) {
        archive.view(entry.path);
        archive.list(entry.names, [&](std::string_view& name) { archive.view(name); });
        archive.view(entry.bytes);
    });
    archive.expect_end();
}

}  // namespace

Columns::Columns(std::string_view bytes, int version)
    : is_reading_(true), elements_left_(bytes.size()) {
    Archive archive(bytes);
    if (version == 1) {
        format_1_ = archive;
        root_.names = format_1_names("game");
        return;
    }
    std::vector<Entry> entries;
    serialize_entries(archive, entries);
    for (Entry& entry : entries)
        stored_[std::string(entry.path)] = {std::move(entry.names), Archive(entry.bytes)};
}

std::string Columns::take_bytes() {
    std::vector<std::string> bodies;
    bodies.reserve(stored_.size());
    std::vector<Entry> entries;
    for (auto& [path, column] : stored_) {
        const std::string& body = bodies.emplace_back(column.data.take_bytes());
        if (!body.empty()) entries.push_back({path, column.names, body});
    }
    Archive archive;
    serialize_entries(archive, entries);
    return archive.take_bytes();
}

void Columns::expect_end() const {
    if (format_1_) format_1_->expect_end();
    for (const auto& [path, column] : stored_) {
        if (column.is_known) column.data.expect_end();
    }
}

/// Whether `record` must go through its fields (again). `left` is how many fields were pending
/// before the last pass, or 0 before the first.
bool Columns::begin_pass(std::size_t& left) const {
    if (!format_1_) return std::exchange(left, 1) == 0;
    // A pass that reads nothing means that layout.cpp has lost a field of format 1.
    LINTEL_ASSERT(pending_.empty() || pending_.size() != left);
    left = pending_.size();
    return left > 0;
}

bool Columns::enter(std::string_view name) {
    if (format_1_) {
        if (pending_.empty() || pending_.front() != name) return false;
        pending_ = pending_.subspan(1);
    }
    current_ = &child(name);
    return true;
}

Columns::Column& Columns::child(std::string_view name) {
    // Every record asks for its fields in the same order, so the first try finds it.
    auto& children = current_->children;
    std::size_t& next = current_->next_child;
    for (std::size_t tries = 0; tries < children.size(); ++tries) {
        if (next == children.size()) next = 0;
        if (Column& column = *children[next++]; column.name == name) return column;
    }
    Column& column = *children.emplace_back(std::make_unique<Column>());
    column.name = name;
    column.path = current_->path + '/' + std::string(name);
    if (format_1_) {
        column.names = format_1_names(name);
        if (std::ranges::count(current_->names, name) > 0) column.data = &*format_1_;
    } else if (!is_reading_ || stored_.contains(column.path)) {
        Stored& stored = stored_[column.path];
        stored.is_known = true;
        column.names = stored.names;
        column.data = &stored.data;
    }
    return column;
}

void Columns::count(std::size_t& value, std::size_t min) {
    number(value, min, std::numeric_limits<int>::max());
    require(value <= elements_left_);
    elements_left_ -= value;
}

void Columns::store_names(std::span<const std::string_view> names) {
    if (is_reading_ || !current_->names.empty()) return;
    current_->names.assign(names.begin(), names.end());
    stored_[current_->path].names = current_->names;
}

bool Columns::choice(std::size_t& index, std::span<const std::string_view> names) {
    if (current_->data == nullptr) return true;
    store_names(names);
    std::size_t stored = index;
    require(!current_->names.empty());
    number(stored, 0, current_->names.size() - 1);
    if (!is_reading_) return true;
    const auto found = std::ranges::find(names, current_->names[stored]);
    if (found != names.end()) index = found - names.begin();
    return found != names.end();
}

void Columns::bit_set(std::uint32_t& bits, std::span<const std::string_view> names) {
    if (current_->data == nullptr) return;
    store_names(names);
    require(current_->names.size() < 32);
    std::uint32_t stored = bits;
    number(stored, 0, (1U << current_->names.size()) - 1);
    bits = 0;
    for (std::size_t bit = 0; bit < current_->names.size(); ++bit) {
        if ((stored >> bit & 1U) == 0) continue;
        const auto found = std::ranges::find(names, current_->names[bit]);
        if (found != names.end()) bits |= 1U << (found - names.begin());
    }
}

}  // namespace lintel
