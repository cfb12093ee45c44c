local cast = require("cast")
local story = require("story")

-- The second lever, whichever that is, opens the gate.
on("switch", "switch", function()
    if map.find("west_lever").on and map.find("east_lever").on then
        story.show_gate("tower_gate")
    else
        say("One chain has gone slack. There must be another lever.", cast.pip)
    end
end)

on("hit", "enemy", function(_, damage)
    if damage == 0 and not flags.knows_snuffers then
        flags.knows_snuffers = true
        story.banner("Dodge a snuffer, and strike while it is dizzy.", screen.height - 22, 240)
    end
end)

story.once_at("tower_view", function()
    camera.look_at({ x = map.find("tower").x, y = 0 }, 70)
    wait(40)
    say("I have never seen it dark before. Hold on, Mum.", cast.pip_worried)
    camera.look_at(hero, 40)
end)
