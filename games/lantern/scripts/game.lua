-- Runs on every map, before the map's own script.

local story = require("story")

local lantern_light = 76
local treasures = { sword = true, gloves = true, lantern = true, boots = true, sling = true, big_heart = true }

hero.light = story.has("lantern") and lantern_light or 0

on("take", function(item)
    map.effect("twinkle", { x = hero.x, y = hero.y - 12, z = hero.z })
    if item == "lantern" then
        hero.light = lantern_light
    elseif item == "sling" then
        items.choose("sling")
    end
    if treasures[item] then
        sound.music(nil, 6)
        sound.play("fanfare")
        wait(60)
        sound.music(map.properties.music)
    end
end)

-- A blow that does no harm rings off.
on("hit", "enemy", function(enemy, damage)
    if damage == 0 and enemy.name ~= "dust" then
        sound.play("switch", 0.6)
        map.effect("spark", enemy)
    end
end)

-- Each place but the first is named as Pip first comes to it.
local visited = "visited_" .. map.name
if not flags[visited] and not flags.is_new_game and map.properties.title then
    story.banner(map.properties.title, 28, 120)
end
flags[visited] = true
