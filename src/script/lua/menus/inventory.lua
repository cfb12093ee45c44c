-- The items in the pause menu. Left and right choose one for the item key.

local pitch = 22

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
local function draw_items(list, left, top, per_row)
    for at, item in ipairs(list) do
        local x, y = left + (at - 1) % per_row * pitch, top + (at - 1) // per_row * pitch
        if item.name == items.chosen() then
            draw.rect(x, y, pitch - 2, pitch - 2, "#fee761")
        end
        draw.rect(x + 1, y + 1, pitch - 4, pitch - 4, item.usable and "#3a4466" or "#262b44")
        draw.item(item.name, x + pitch // 2 - 1, y + pitch // 2 - 1)
        if item.count > 1 then
            draw.text(tostring(item.count), x + pitch, y + pitch - 10, { align = "right", color = "#181425" })
            draw.text(tostring(item.count), x + pitch - 1, y + pitch - 11, { align = "right" })
        end
    end
end

---@param width integer The most that it may take.
---@return {height: integer, run: fun(x: integer, y: integer, width: integer)} header Run once a tick.
return function(width)
    local usable, others = {}, {}
    for _, item in ipairs(items.list()) do
        table.insert(item.usable and usable or others, item)
    end
    local per_row = math.max(width // pitch, 1)
    local usable_height = (#usable + per_row - 1) // per_row * pitch
    local picture, drawn_at
    return {
        height = usable_height + (#others + per_row - 1) // per_row * pitch + 2,
        run = function(x, y)
            if (keys.pressed() and choose_among(usable)) or drawn_at ~= x + y * screen.width then
                drawn_at = x + y * screen.width
                picture = draw.capture(function()
                    draw_items(usable, x + 1, y, per_row)
                    draw_items(others, x + 1, y + usable_height, per_row)
                end)
            end
            picture()
        end,
    }
end
