local cast = require("cast")
local fight = require("kettle")

local kettle = map.find("kettle")

local function cool_down()
    kettle.animation, kettle.damage = "calm", 0
    for _, thing in ipairs(map.all()) do
        if thing.name == "cinder" or thing.class == "shot" then thing:remove() end
    end
    sound.music(nil, 20)
    camera.look_at({ x = kettle.x, y = kettle.y - 60 }, 40)
    screen.tint("#e0d8ff", 40)
    say("Ahhh.{pause:30} Oh, that's better. Somebody left me on, you know. Three hundred days, and nobody came for tea.", cast.kettle_calm)

    local mother = map.spawn({ class = "npc", sprite = "big_cloud", x = kettle.x, y = kettle.y, scale = 0 })
    sound.play("bloom", { pitch = 0.5 })
    for tick = 1, 60 do
        mother.scale = tick / 60
        mother:attach(kettle, 0, -60 - tick)
        wait(1)
    end
    say("Mum!", cast.mizzle)
    say("There's my little drip! Thank you, Sedge. Now run home. I have been holding this in for a very long time.", cast.mother)
    flags.is_raining = true
    map.go("village.tmx#from_summit")
end

screen.tint("#ffe0d0")

local greeting
greeting = on("touch", "arena", function()
    greeting.cancel()
    map.find("gate").on = false
    cutscene(function()
        if not flags.has_met_kettle then
            camera.look_at({ x = kettle.x, y = kettle.y - 36 }, 50)
            camera.shake(20, 3)
            say("WHO'S THERE? I drank every cloud in the sky, and I am {color:#f66c50}STILL BOILING{/color}!", cast.kettle)
            say("The fire is inside him! Bounce an ember back to {color:#fcdc48}knock his lid off{/color}, then soak him!", cast.mizzle)
        end
        camera.look_at(map.find("hob"), 30) -- The view now holds the whole arena, and stays there.
    end)
    flags.has_met_kettle = true
    sound.music("kettle", 10)
    fight.begin(function() cutscene(cool_down) end)
end)
