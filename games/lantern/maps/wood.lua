local cast = require("cast")

on("talk", "magpie", function()
    if map.find("key_chest").hidden then
        say("Shiny key! Mine! But burrs took my ring of trees. Chase them off, and you may keep it.", cast.magpie)
    else
        say("Quiet at last! Keep the key. It was not so very shiny.", cast.magpie)
    end
end)

-- The side quest, which begins and ends in village.lua.
map.find("stray_hen").hidden = flags.found_hen

on("talk", "stray_hen", function(hen)
    say("Bok?")
    say("There you are, Dumpling! Off home with you. Sorrel is worried.", cast.pip_glad)
    flags.found_hen = true
    sound.play("jump")
    map.effect("puff", hen)
    hen:remove()
end)
