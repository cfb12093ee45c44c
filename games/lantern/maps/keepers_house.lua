local cast = require("cast")
local story = require("story")

on("talk", "elder", function()
    if story.has("lantern") then
        say("Your mother's lantern! Take it through Glimmer Cave, and you will come out by the high bridge.", cast.elder)
    elseif story.has("sword") then
        say("Borrow the baker's mitts, and then go east: over the meadow, to the river.", cast.elder)
    else
        say("Forty years I kept the beacon, and tonight something with wings has carried off its flame.", cast.elder)
        if ask("My knees will not climb that tower. Will you go?", { "I will", "I'm scared" }, cast.elder) == "I'm scared" then
            say("So was I, every night. One goes up all the same.", cast.elder)
        end
        say("Take the wick-knife from my chest. Stand before it, and press {key:action}.", cast.elder)
    end
end)
