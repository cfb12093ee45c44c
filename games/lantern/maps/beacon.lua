-- The last map, as one story from top to bottom. The fight itself is scripts/behaviors/mother_dusk.lua.

local cast = require("cast")
local story = require("story")

local boss, mosaic = map.find("boss"), map.find("mosaic")

local function confront()
    hero:walk_to(mosaic.x, mosaic.y + 16)
    hero:face(boss)
    camera.look_at(mosaic, 20)
    if not flags.met_dusk then
        say("Who climbs to my roof with a knife? The fire is mine now. My children need it.", cast.dusk)
        say("So does my mum! Please, only listen...", cast.pip_worried)
        say("NO!", cast.dusk)
        flags.met_dusk = true
    end
    camera.shake(30)
    sound.music("boss", 10)
    camera.look_at(hero, 30)
end

---@param place lintel.Place Where she fell.
local function make_peace(place)
    local dusk = map.spawn({ class = "npc", sprite = "mother_dusk", x = place.x, y = place.y, solid = false, light = 56 })
    dusk.animation = "sleep"
    for _, moth in ipairs(map.all("enemy")) do
        moth:remove()
    end
    sound.music(nil, 30)
    screen.fade(1, 0, "#ffffff")
    screen.fade(0, 70)
    hero:face(dusk)
    wait(40)
    dusk.animation = "calm"
    say("It burns, and still it does not warm them. I only wanted them to wake.", cast.dusk_calm)
    say("It is too big for a loft. Give it back, and I know of a light that is just the right size.", cast.pip)
    say("Then take it, small keeper.", cast.dusk_calm)
    items.give("flame")
    sound.play("chest")
    after(0, function() dusk:walk_to(map.find("perch")) end)
    story.banner("Carry the flame to the beacon, and press {key:action}.", screen.height - 22, 240)
end

local function relight()
    local top = map.find("beacon_top")
    screen.show_hud(false)
    camera.look_at(top, 50)
    local fire = map.find("beacon_bowl")
    fire.animation, fire.light = "on", 120
    sound.play("blast")
    sound.music("ending", 30)
    camera.shake()
    screen.darken(0, 90)
    wait(60)
    say("There, Mum. Steer for that. Now for the little ones.", cast.pip_glad)
    flags.lit_beacon = true
    map.go("tower_loft.tmx#from_beacon")
end

for _, brazier in ipairs(map.all("brazier")) do
    brazier.on, brazier.light = true, 44
end
on("switch", "brazier", function(brazier, is_lit)
    brazier.light = is_lit and 44 or 18
end)

if boss then
    boss.shielded, boss.damage = true, 0
    wait(function() return hero.y < map.find("boss_scene").y end)
    cutscene(confront)
    boss:behave("mother_dusk")
    wait(function() return boss.gone end)
    wait(1) -- So that a save made in the next scene has her beaten, whatever is edited later.
end
cutscene(make_peace, boss or mosaic)
on("talk", "beacon_bowl", relight)
