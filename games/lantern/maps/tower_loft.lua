local cast = require("cast")
local story = require("story")

local mothling = map.find("mothling")

---@param cocoon lintel.Place
---@param angle number Its place in the ring around Pip.
local function hatch(cocoon, angle)
    local x, y = cocoon.x, cocoon.y - 8
    local moth = map.spawn({ class = "npc", sprite = "mothling", x = x, y = y, z = 2, solid = false, light = 28 })
    map.effect("twinkle", moth)
    sound.play("pickup", 0.6)
    every(1, function()
        angle = angle + 0.03
        x = x + (hero.x + math.cos(angle) * 64 - x) / 40
        y = y + (hero.y + math.sin(angle) * 28 - y) / 40
        moth:place(x, y)
    end)
end

local function hang_the_lantern()
    local spot = map.find("loft_scene")
    screen.show_hud(false)
    sound.music("ending")
    hero:walk_to(spot.x, spot.y - 8)
    say("The beacon needs its flame. But Mum will not mind about the lantern.", cast.pip)
    map.spawn({ class = "npc", sprite = "lantern", x = hero.x - 16, y = hero.y, z = hero.z, light = 96 })
    screen.darken(0.1, 90)
    for number, cocoon in ipairs(map.all("cocoon")) do
        hatch(cocoon, number * 1.17)
        wait(18)
    end
    wait(90)
    say("They are awake! Oh, they are all awake!", cast.mothling)
    wait(60)
    screen.fade(1, 60)
    require("ending")()
end

if flags.lit_beacon then
    return cutscene(hang_the_lantern)
end

story.once_at("loft_scene", function()
    hero:face(mothling)
    say("Please do not hurt her! The loft is so cold, and the little ones will not wake.", cast.mothling)
    say("Mother only borrowed the fire. But she is frightened now, and she will not listen.", cast.mothling)
    say("Then I shall have to make her stop and hear me.", cast.pip)
    hero.health = hero.max_health
    story.banner("Press {key:pause} to save.", screen.height - 22, 180)
end)

on("talk", "mothling", function()
    hero.health = hero.max_health
    say("Rest a moment. When she dives, step aside: she always lands badly.", cast.mothling)
end)
