-- The size of a pixel of the built-in font. Menus measure their gaps in it, and so suit any scale and font.

---@return integer
return function()
    local _, line = draw.measure("")
    return math.max(math.floor(screen.scale), line // 12, 1)
end
