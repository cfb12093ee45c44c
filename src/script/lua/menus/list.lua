-- A list in a panel, from which the other menus are made.

---@class lintel.Row
---@field text string
---@field value? string Shown on the right.
---@field note? string Shown on a line beneath.
---@field choose? fun(): any Anything but nil or false ends the list, which returns it.
---@field adjust? fun(by: integer) For the left and right keys.

---@class lintel.List
---@field title? string It is translated here, since the language may change.
---@field rows fun(): lintel.Row[] Asked again after each change.
---@field width? integer
---@field middle? integer The row of the screen at the panel's centre.
---@field selected? integer
---@field backdrop? function Draws what lies behind.
---@field header? {height: integer, run: fun(x: integer, y: integer, width: integer)} Above the rows.
---@field is_final? boolean It cannot be backed out of.

local padding, margin = 7, 4
local chosen_style, plain_style = { color = "#fee761" }, { color = "#ffffff" }
local note_style = { color = "#8b9bb4" }

---@param list lintel.List
---@param rows lintel.Row[]
---@param selected integer
---@return integer x, integer y, integer width Of the header.
local function draw_list(list, rows, selected)
    local _, line = draw.measure("")
    local width, pitch = list.width or 96, line
    for _, row in ipairs(rows) do
        width = math.max(width, draw.measure(row.text .. "   " .. (row.value or "")) + 2 * padding + 8)
        pitch = row.note and 2 * line or pitch
    end
    width = math.min(width, screen.width - 2 * margin)
    local above = (list.title and line + 3 or 0) + (list.header and list.header.height or 0)
    local shown = math.min(#rows, math.max((screen.height - 2 * (margin + padding) - above) // pitch, 1))
    local height = above + shown * pitch + 2 * padding - 2
    local left = (screen.width - width) // 2
    local top = math.min((list.middle or screen.height // 2) - height // 2, screen.height - margin - height)
    draw.panel(left, top, width, height)
    local y = top + padding - 2
    if list.title then
        draw.text(tr(list.title), screen.width // 2, y, { align = "center", color = "#ead4aa" })
        y = y + line + 3
    end
    local header_y = y
    y = y + (list.header and list.header.height or 0)
    local first = math.max(math.min(selected - shown // 2, #rows - shown + 1), 1)
    for at = first, first + shown - 1 do
        local style = at == selected and chosen_style or plain_style
        if at == selected then
            draw.text("›", left + padding, y, style)
        end
        draw.text(rows[at].text, left + padding + 7, y, style)
        draw.text(rows[at].value or "", left + width - padding, y, { align = "right", color = style.color })
        draw.text(rows[at].note or "", left + padding + 7, y + line, note_style)
        y = y + pitch
    end
    return left + padding, header_y, width - 2 * padding
end

---Shows the list until a later tick has a press. Hours of that must cost little, since loading a save plays them again.
---@param list lintel.List
---@param rows lintel.Row[]
---@param selected integer
local function show(list, rows, selected)
    local x, y, width
    local panel = draw.capture(function()
        x, y, width = draw_list(list, rows, selected)
    end)
    local has_shown = false
    wait(function()
        if has_shown and keys.pressed() then
            return true
        end
        has_shown = true
        if list.backdrop then
            list.backdrop()
        end
        panel()
        if list.header then
            list.header.run(x, y, width)
        end
        return false
    end)
end

---@param less lintel.Key
---@param more lintel.Key
---@return integer
local function pressed_along(less, more)
    return (keys.pressed(more) and 1 or 0) - (keys.pressed(less) and 1 or 0)
end

---@param list lintel.List
---@return any result Nil if the player backs out.
return function(list)
    local rows, selected = list.rows(), list.selected or 1
    while true do
        show(list, rows, selected)
        local row, down, right = rows[selected], pressed_along("up", "down"), pressed_along("left", "right")
        if down ~= 0 then
            selected = (selected + down - 1) % #rows + 1
            sound.play("move")
        elseif keys.pressed("action") and row.choose then
            sound.play("confirm")
            local result = row.choose()
            if result then
                return result
            end
            rows = list.rows()
        elseif row.adjust and (right ~= 0 or keys.pressed("action")) then
            row.adjust(right ~= 0 and right or 1)
            sound.play("move")
            rows = list.rows()
        elseif not list.is_final and (keys.pressed("pause") or keys.pressed("attack") or keys.pressed("jump")) then
            sound.play("cancel")
            return nil
        end
        selected = math.min(selected, #rows)
    end
end
