-- The items in the pause menu. Left and right choose one for the item key, and `item2` for itself; so does a click.

local style = require("lintel.menus.style")

local frame_colours = { "#fee761", "#2ce8f5" }

---@return integer count How many item buttons the game has.
local function count_buttons()
    for _, control in ipairs(system.controls()) do
        if control.name == "item2" then
            return 2
        end
    end
    return 1
end

---Gives a button the next item that the other does not have. If there is none, the two swap.
---@param usable lintel.Held[]
---@param button integer
---@param by integer
---@param buttons integer
local function move_choice(usable, button, by, buttons)
    local own, others = items.chosen(button), buttons == 2 and items.chosen(3 - button) or nil
    local chosen = by > 0 and 0 or 1
    for at, item in ipairs(usable) do
        chosen = item.name == own and at or chosen
    end
    ---@type string?
    local name = usable[(chosen + by - 1) % #usable + 1].name
    if name == others then
        name = usable[(chosen + 2 * by - 1) % #usable + 1].name
        if name == own or name == others then
            name = others
            items.choose(own, 3 - button)
        end
    end
    items.choose(name, button)
end

---@param usable lintel.Held[]
---@param buttons integer
---@return boolean has_changed
local function choose_among(usable, buttons)
    local by = ((keys.pressed("right") or keys.pressed("item")) and 1 or 0) - (keys.pressed("left") and 1 or 0)
    local is_second = buttons == 2 and keys.pressed("item2")
    if (by == 0 and not is_second) or #usable == 0 then
        return false
    end
    move_choice(usable, is_second and 2 or 1, is_second and 1 or by, buttons)
    sound.play("move")
    return true
end

---A click on what the first button has gives that to the second.
---@param item? lintel.Held
---@param buttons integer
---@return boolean has_changed
local function click_on(item, buttons)
    if item then
        items.choose(item.name, buttons == 2 and item.name == items.chosen() and 2 or 1)
        sound.play("move")
    end
    return item ~= nil
end

---@param list lintel.Held[]
---@return string
local function spoken_items(list)
    local names = {}
    for at, item in ipairs(list) do
        names[at] = tr("{1}", tr((item.name:gsub("_", " ")))) .. (item.count > 1 and " " .. item.count or "")
    end
    return table.concat(names, ", ")
end

---@param list lintel.Held[]
---@param left integer
---@param top integer
---@param per_row integer
---@param pitch integer
---@param buttons integer
local function draw_items(list, left, top, per_row, pitch, buttons)
    local dot, _, line = style.unit(), draw.measure("")
    for at, item in ipairs(list) do
        local x, y = left + (at - 1) % per_row * pitch, top + (at - 1) // per_row * pitch
        local button = item.name == items.chosen() and 1 or buttons == 2 and item.name == items.chosen(2) and 2
        if button then
            draw.rect(x, y, pitch - 2 * dot, pitch - 2 * dot, frame_colours[button])
            draw.text("", x, y, { spoken = ("%s: %s"):format(tr(button == 1 and "Item" or "Item 2"), spoken_items({ item })) })
        end
        draw.rect(x + dot, y + dot, pitch - 4 * dot, pitch - 4 * dot, item.usable and "#3a4466" or "#262b44")
        draw.item(item.name, x + pitch // 2 - dot, y + pitch // 2 - dot)
        if button and buttons == 2 then
            draw.text(tostring(button), x + 3 * dot, y, { color = "#181425", spoken = false })
            draw.text(tostring(button), x + 2 * dot, y - dot, { color = frame_colours[button], spoken = false })
        end
        if item.count > 1 then
            local count_y = y + pitch - line + dot
            draw.text(tostring(item.count), x + pitch, count_y + dot, { align = "right", color = "#181425", spoken = false })
            draw.text(tostring(item.count), x + pitch - dot, count_y, { align = "right", spoken = false })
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
    local dot, _, line = style.unit(), draw.measure("")
    local pitch = math.max(math.floor(16 * screen.scale) + 6 * dot, line + 4 * dot)
    local per_row = math.max(width // pitch, 1)
    local usable_height = (#usable + per_row - 1) // per_row * pitch
    local buttons = count_buttons()
    local picture, drawn_at
    return {
        height = usable_height + (#others + per_row - 1) // per_row * pitch + 2 * dot,
        hint = #usable > 1 and { "left", "right", text = "Item" } or nil,
        run = function(x, y)
            local has_changed = keys.pressed() and choose_among(usable, buttons)
            if keys.pressed("click") then
                local column, row = (pointer.x - x) // pitch, (pointer.y - y) // pitch
                has_changed = column >= 0 and column < per_row and click_on(usable[row * per_row + column + 1], buttons) or has_changed
            end
            if has_changed or drawn_at ~= x + y * screen.width then
                drawn_at = x + y * screen.width
                picture = draw.capture(function()
                    draw.text("", x, y, { spoken = spoken_items(items.list()) })
                    draw_items(usable, x + dot, y, per_row, pitch, buttons)
                    draw_items(others, x + dot, y + usable_height, per_row, pitch, buttons)
                end)
            end
            picture()
        end,
    }
end
