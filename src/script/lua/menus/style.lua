-- The colours and the text of the built-in menus, which is as large as the player has asked for.

local style = { chosen = "#fee761", plain = "#ffffff", note = "#8b9bb4", title = "#ead4aa", plate = "#3a4466" }

---The size of a pixel of the built-in font. Menus measure their gaps in it, and so suit any scale and font.
---@return integer
function style.unit()
    local _, line = draw.measure("")
    return math.max(math.floor(screen.scale), line // 12, 1)
end

---@param text string
---@param width? integer
---@return integer width, integer height
function style.measure(text, width)
    return draw.measure(text, width, system.text_size())
end

---@param text string
---@param x integer
---@param y integer
---@param options? lintel.TextOptions
function style.text(text, x, y, options)
    options = options or {}
    options.size = system.text_size()
    draw.text(text, x, y, options)
end

return style
