-- Runs on every map, before the map's own script.

require("brolly")
require("flowers")

-- Whatever is hurt flashes, and a fire that goes out leaves steam.
on("hit", function(target, damage)
    if damage > 0 then target:flash("#ffffffb0", 6) end
    if damage > 0 and target == hero then keys.rumble(0.6, 12) end
end)

-- Even a drop of rain breaks a pot.
on("hit", "pot", function(pot) pot.health = 0 end)

on("died", function(thing)
    if thing.name == "cinder" or thing.name == "blaze" then
        sound.play("hiss", { at = thing })
        map.particles(thing, { count = 14, sprite = "steam", angle = 270, spread = 70, speed = 1.2, ticks = 40, fade = true })
    end
end)
