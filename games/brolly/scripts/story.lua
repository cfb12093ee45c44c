-- What the maps' scripts have in common.

local cast = require("cast")

local story = {}

---Has Mizzle say something, the first time that Sedge steps on a marker.
---@param marker string
---@param text string
function story.hint(marker, text)
    on("touch", marker, function()
        flags.hints = flags.hints or {}
        if not flags.hints[marker] then
            wait(function() return hero.state == "walking" end)
            say(text, cast.mizzle)
            flags.hints[marker] = true
        end
    end)
end

return story
