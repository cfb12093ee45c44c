local story = require("story")

local mizzle = map.find("mizzle")
if mizzle then
    mizzle.light, mizzle.light_color = 130, "#c8e8ff"
end

story.hint("dark", "All this used to be full of rain.{pause:20} Stay close, Sedge. I glow a bit when I'm scared.")
