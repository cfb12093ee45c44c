local cast = require("cast")
local story = require("story")

local price = 30

on("talk", "baker", function()
    if not story.has("gloves") then
        say("Going after the flame? Take my oven mitts from the chest, dear. They will lift any pot.", cast.baker)
    elseif flags.ate_bun then
        say("That was the last bun. I shall keep the oven warm for you and your mum.", cast.baker)
    elseif ask(tr("One honey bun is left, for {1} coins. It puts heart in you.", price), { "Buy", "Not now" }, cast.baker) == "Buy" then
        if items.spend("coin", price) then
            flags.ate_bun = true
            items.give("big_heart")
            sound.play("chest")
            say("Delicious! I have one heart more.", cast.pip_glad)
        else
            say("You are a little short, dear. I hear that Sorrel would pay well for news of a hen.", cast.baker)
        end
    end
end)
