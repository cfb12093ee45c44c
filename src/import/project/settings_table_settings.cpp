#include "import/project/settings_table_settings.hpp"

namespace lintel {
namespace {

using Given = SettingValue;
template <typename Table>
using Fields = std::map<std::string_view, void (*)(Table&, const Given&)>;

const Fields<ItemSettings>& item_fields() {
    using S = ItemSettings;
    static const Fields<S> fields{
        {"sprite", [](S& s, const Given& v) { s.sprite = v.property(); }},
        {"use",
         [](S& s, const Given& v) {
             s.item.use = v.choice<Use>(
                 {"none", "sword", "jump", "lift", "swim", "shoot", "boomerang", "bomb", "boost"});
         }},
        {"ammo", [](S& s, const Given& v) { s.ammo = v.property(); }},
        {"most", [](S& s, const Given& v) { s.item.most = v.integer(1, limits::item_count); }},
        {"heals", [](S& s, const Given& v) { s.item.heals = v.health(); }},
        {"adds_health", [](S& s, const Given& v) { s.item.adds_health = v.health(); }},
        {"spent", [](S& s, const Given& v) { s.item.spent = v.flag(); }},
        {"counted", [](S& s, const Given& v) { s.item.counted = v.flag(); }},
        {"speed", [](S& s, const Given& v) { s.item.speed = v.speed(Fixed::one / 16); }},
        {"range", [](S& s, const Given& v) { s.item.range = v.integer(1, limits::image_side); }},
        {"damage", [](S& s, const Given& v) { s.item.damage = v.health(); }},
        {"stun", [](S& s, const Given& v) { s.item.stun = v.ticks(); }},
        {"ticks", [](S& s, const Given& v) { s.item.ticks = v.ticks(); }},
        {"blast", [](S& s, const Given& v) { s.item.blast = v.integer(1, limits::box_side); }},
    };
    return fields;
}

const Fields<TerrainSettings>& terrain_fields() {
    using S = TerrainSettings;
    static const Fields<S> fields{
        {"speed", [](S& s, const Given& v) { s.ground.speed = v.factor(); }},
        {"hazard",
         [](S& s, const Given& v) {
             s.ground.hazard = v.choice<Hazard>({"none", "fall", "sink", "swim"});
         }},
        {"slippery", [](S& s, const Given& v) { s.ground.slippery = v.ticks(); }},
        {"damage", [](S& s, const Given& v) { s.ground.damage = v.health(); }},
        {"pushes", [](S& s, const Given& v) { s.ground.pushes = v.facing(); }},
        {"push_speed", [](S& s, const Given& v) { s.ground.push_speed = v.speed(); }},
        {"one_way", [](S& s, const Given& v) { s.ground.one_way = v.facing(); }},
        {"cuts", [](S& s, const Given& v) { s.ground.cuts = v.flag(); }},
        {"drops", [](S& s, const Given& v) { s.drops = v.property(); }},
        {"wading", [](S& s, const Given& v) { s.wading = v.property(); }},
    };
    return fields;
}

template <typename Table>
bool apply_field(const Fields<Table>& fields, std::string_view field,
                 std::map<std::string, Table>& tables, const std::string& name,
                 const Given& value) {
    const auto setter = fields.find(field);
    if (setter != fields.end()) setter->second(tables[name], value);
    return setter != fields.end();
}

const Fields<SpriteSettings>& sprite_fields() {
    using S = SpriteSettings;
    static const Fields<S> fields{
        {"image", [](S& s, const Given& v) { s.image = v.property(); }},
        {"frame", [](S& s, const Given& v) { s.frame = v.size(limits::image_side); }},
        {"foot", [](S& s, const Given& v) { s.foot = v.point(); }},
        {"box", [](S& s, const Given& v) { s.box = v.size(limits::box_side); }},
        {"frame_ms", [](S& s, const Given& v) { s.frame_ms = v.integer(1, limits::frame_ms); }},
    };
    return fields;
}

bool apply_sprite_setting(Project& project, const std::vector<std::string_view>& path,
                          const Given& value) {
    const std::string name(path[1]);
    if (path.size() == 4 && path[2] == "animations") {
        project.sprites[name].animations[std::string(path[3])] = value.integers(
            0, std::numeric_limits<int>::max(), "a list of frame numbers such as [0, 1, 2]");
    } else if (path.size() != 3 ||
               !apply_field(sprite_fields(), path[2], project.sprites, name, value)) {
        return false;
    }
    doc::Property& image = project.sprites[name].image;
    if (image.value.empty()) image.place = value.property().place;
    return true;
}

}  // namespace

bool apply_font_setting(FontSettings& font, std::string_view key, const SettingValue& value) {
    constexpr int largest = 256;
    if (key == "font") {
        font.file = value.property();
    } else if (key == "font_size") {
        font.size = value.integer(4, largest);
    } else if (key == "font_frame") {
        font.frame = value.size(largest);
    } else if (key == "font_letters") {
        font.letters = value.property().value;
    } else {
        return false;
    }
    return true;
}

bool apply_table_setting(Project& project, const std::vector<std::string_view>& path,
                         const SettingValue& value) {
    if (path.size() < 3) return false;
    if (path[0] == "sprites") return apply_sprite_setting(project, path, value);
    if (path.size() > 3) return false;
    if (path[0] == "items")
        return apply_field(item_fields(), path[2], project.items, std::string(path[1]), value);
    return path[0] == "terrain" &&
           apply_field(terrain_fields(), path[2], project.terrain, terrain_key(path[1]), value);
}

}  // namespace lintel
