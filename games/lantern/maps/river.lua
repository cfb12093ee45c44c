local cast = require("cast")
local story = require("story")

on("talk", "fisher", function()
    if story.has("boots") then
        say("Over the high bridge and east, and you are at the tower. Hurry: the mist is rising.", cast.fisher)
    elseif story.has("lantern") then
        say("Go under the high bridge, and show that lantern to the gloom with {key:action}.", cast.fisher)
        say("Odd, how hollow the waterfall sounds. And who laid those stepping stones?", cast.fisher)
    elseif story.has("ferry_key") then
        say("That is the ferry house key! The lantern is in the store, just over the water.", cast.fisher)
    else
        say("The cave is the only way up, and it is black as a boot. There is a lantern in the ferry house...", cast.fisher)
        say("...but a magpie flew off with the key, to Whistling Wood. That is north of the meadow.", cast.fisher)
    end
end)

on("switch", "gloom", function(gloom)
    map.effect("puff", gloom)
    camera.shake(12, 1)
end)

story.once_at("bridge_view", function()
    sound.play("spin")
    camera.shake(40, 1)
    for tick = 1, 130 do
        local x, y = tick * 3 - 36, 96 - tick / 3 + math.sin(tick / 10) * 6
        draw.sprite("mother_dusk", x, y + 56, { animation = "walk", ticks = tick, color = "#00000040" })
        draw.sprite("mother_dusk", x, y, { animation = "walk", ticks = tick })
        wait(1)
    end
    say("That moth has the beacon flame! She is making for the tower.", cast.pip_worried)
end)
