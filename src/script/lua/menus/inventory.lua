-- The items in the pause menu. Left and right choose one for the item key.

local unit = require("lintel.menus.unit")

---@param usable lintel.Held[]
---@return boolean has_changed
local function choose_among(usable)
    local by = ((keys.pressed("right") or keys.pressed("item")) and 1 or 0) - (keys.pressed("left") and 1 or 0)
    if by == 0 or #usable == 0 then
        return false
    end
    local chosen = by > 0 and 0 or 1
    for at, item in ipairs(usable) do
        chosen = item.name == items.chosen() and at or chosen
    end
    items.choose(usable[(chosen + by - 1) % #usable + 1].name)
    sound.play("move")
    return true
end

---@param list lintel.Held[]
---@param left integer
---@param top integer
---@param per_row integer
---@param pitch integer
local function draw_items(list, left, top, per_row, pitch)
    local dot, _, line = unit(), draw.measure("")
    for at, item in ipairs(list) do
        local x, y = left + (at - 1) % per_row * pitch, top + (at - 1) // per_row * pitch
        if item.name == items.chosen() then
            draw.rect(x, y, pitch - 2 * dot, pitch - 2 * dot, "#fee761")
        end
        draw.rect(x + dot, y + dot, pitch - 4 * dot, pitch - 4 * dot, item.usable and "#3a4466" or "#262b44")
        draw.item(item.name, x + pitch // 2 - dot, y + pitch // 2 - dot)
        if item.count > 1 then
            local count_y = y + pitch - line + dot
            draw.text(tostring(item.count), x + pitch, count_y + dot, { align = "right", color = "#181425" })
            draw.text(tostring(item.count), x + pitch - dot, count_y, { align = "right" })
        end
    end
end

---@param width integer The most that it may take.
---@return lintel.Header
return function(width)
    local usable, others = {}, {}
    for _, item in ipairs(items.list()) do
        table.insert(item.usable and usable or others, item)
    end
    local dot, _, line = unit(), draw.measure("")
    local pitch = math.max(math.floor(16 * screen.scale) + 6 * dot, line + 4 * dot)
    local per_row = math.max(width // pitch, 1)
    local usable_height = (#usable + per_row - 1) // per_row * pitch
    local picture, drawn_at
    return {
        height = usable_height + (#others + per_row - 1) // per_row * pitch + 2 * dot,
        run = function(x, y)
            if (keys.pressed() and choose_among(usable)) or drawn_at ~= x + y * screen.width then
                drawn_at = x + y * screen.width
                picture = draw.capture(function()
                    draw_items(usable, x + dot, y, per_row, pitch)
                    draw_items(others, x + dot, y + usable_height, per_row, pitch)
                end)
            end
            picture()
        end,
    }
end
