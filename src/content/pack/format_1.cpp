// Format 1 stored fields and choices by position. This is their order, and it never changes.
#include "content/pack/columns.hpp"
#include "core/text.hpp"

namespace lintel {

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
        const std::vector<std::string_view> names = split(fields, " ");
        if (std::find(names.begin(), names.end(), field) != names.end()) return split(order, " ");
    }
    return {};
}

}  // namespace lintel
