local story = require("story")

on("switch", "wood_lever", function()
    story.show_gate("wood_gate")
end)
