-- Sedge has no items to choose, so the pause menu lists her keys in their place.

return function()
    local text = tr("{key:squirt}: squirt\n{key:guard}: hold to guard\n{key:glide}: glide")
    local _, height = draw.measure(text)
    return {
        height = height + 12,
        run = function(x, y) draw.text(text, x + 14, y, { color = "#74d0f0" }) end,
    }
end
