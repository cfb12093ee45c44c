local cast = require("cast")
local story = require("story")

local function opening()
    local child = map.find("child")
    local x, y = child.x, child.y
    screen.fade(1)
    screen.fade(0, 40)
    child:walk_to(hero.x + 20, y, 1.5)
    hero:face(child)
    say("Pip! The beacon has gone out, and your mum is still on the river!", cast.child)
    say("She steers home by that light...", cast.pip_worried)
    say("Ask Old Tallow what to do. Through the arch, in the blue house. Run!", cast.child)
    after(0, function() child:walk_to(x, y) end)
end

on("talk", "child", function()
    if story.has("sword") then
        say("A real knife! Hold {key:attack}, then let go, and you spin. Not near the hens!", cast.child)
    else
        say("The blue house, Pip! Through the arch, and then to the right.", cast.child)
    end
end)

local function advise()
    if not story.has("sword") then
        say("Brambles have closed the east road. Old Tallow has a blade, in the blue house.", cast.watchman)
    elseif not story.has("gloves") then
        say("Cut the brambles with {key:attack}. For the crock behind them you need mitts: ask at the red bakery.", cast.watchman)
    else
        say("Burrs crouch before they hop, so step aside. And press {key:pause} to pause and save.", cast.watchman)
    end
end

on("talk", "watchman", advise)
on("touch", "east_gate", function()
    if not (story.has("sword") and story.has("gloves")) then advise() end
end)

-- The side quest. The hen is found in wood.lua.
map.find("second_hen").hidden = not flags.found_hen

on("talk", "gardener", function()
    if flags.was_thanked then
        say("Cut the long grass as you go. It hides coins and hearts.", cast.gardener)
    elseif flags.found_hen then
        flags.was_thanked = true
        items.give("coin", 20)
        sound.play("pickup")
        say("Dumpling is home! Here are twenty coins. Spend them at the bakery.", cast.gardener)
    else
        say("Moths as big as cabbages flew over, and my hen Dumpling bolted for Whistling Wood.", cast.gardener)
        say("She likes to roost high up. Send her home, and I will make it worth your while.", cast.gardener)
    end
end)

if flags.is_new_game then
    cutscene(opening)
    flags.is_new_game = nil
    story.banner("Walk with {key:left} {key:right} {key:up} {key:down}. {key:action} talks, reads and opens.", screen.height - 22, 300)
end
