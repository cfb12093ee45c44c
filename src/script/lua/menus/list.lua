-- A list in a panel, from which the other menus are made.

local unit = require("lintel.menus.unit")

---@class lintel.Row
---@field text string
---@field value? string Shown on the right.
---@field note? string Shown on a line beneath.
---@field choose? fun(): any Anything but nil or false ends the list, which returns it.
---@field adjust? fun(by: integer) For the left and right keys.

---@class lintel.Header
---@field height integer
---@field run fun(x: integer, y: integer, width: integer) Runs once a tick.

---@class lintel.List
---@field title? string It is translated here, since the language may change.
---@field rows fun(): lintel.Row[] Asked again after each change.
---@field width? integer The least that it is.
---@field middle? integer The row of the screen at the panel's centre.
---@field selected? integer
---@field backdrop? function Draws what lies behind.
---@field header? lintel.Header Above the rows.
---@field is_final? boolean It cannot be backed out of.

local chosen_colour, plain_colour, note_colour, title_colour = "#fee761", "#ffffff", "#8b9bb4", "#ead4aa"

---@class lintel.Layout In pixels.
---@field unit integer
---@field padding integer
---@field indent integer Of the rows' text, past the pointer.
---@field width integer
---@field inner integer The width of a row's text.
---@field pitch integer
---@field shown integer How many rows there is room for.
---@field title integer Its height, or 0.
---@field height integer
---@field margin integer

---@param row lintel.Row
---@return integer
local function width_of(row)
    return (draw.measure(row.text .. "   " .. (row.value or "")))
end

---Text that is too long wraps, and a value that does not fit beside it goes beneath.
---@param row lintel.Row
---@param width integer
---@return integer value, integer note, integer height From the top of the row.
local function offsets_in(row, width)
    local _, text_height = draw.measure(row.text, width)
    local _, value_height = draw.measure(row.value or "", width)
    local value = row.value and width_of(row) > width and text_height or 0
    local note = math.max(text_height, value + value_height)
    return value, note, note + (row.note and select(2, draw.measure(row.note, width)) or 0)
end

---@param list lintel.List
---@param rows lintel.Row[]
---@param is_tight boolean It gives up its margins, and the title over a header, to show more rows.
---@return lintel.Layout
local function lay_out(list, rows, is_tight)
    local dot = unit()
    local padding, margin = (is_tight and 5 or 7) * dot, is_tight and 0 or 4 * dot
    local indent = math.max(7 * dot, draw.measure("›") + dot)
    local width, pitch = list.width or (96 * dot), 1
    for _, row in ipairs(rows) do
        width = math.max(width, width_of(row) + 2 * padding + indent + dot)
    end
    width = math.min(width, screen.width - 2 * margin)
    local inner = math.max(width - 2 * padding - indent, 1)
    for _, row in ipairs(rows) do
        pitch = math.max(pitch, (select(3, offsets_in(row, inner))))
    end
    local header = list.header
    local has_title = list.title and not (is_tight and header)
    local title = has_title and select(2, draw.measure(tr(list.title or ""), inner)) + 3 * dot or 0
    local frame = title + (header and header.height or 0) + 2 * padding - 2 * dot
    local shown = math.min(#rows, math.max((screen.height - 2 * (margin + dot) - frame) // pitch, 1))
    if shown < math.min(#rows, 4) and not is_tight then
        return lay_out(list, rows, true)
    end
    return {
        unit = dot, padding = padding, margin = margin, indent = indent, width = width, inner = inner,
        pitch = pitch, shown = shown, title = title, height = frame + shown * pitch,
    }
end

---@param row lintel.Row
---@param x integer
---@param y integer
---@param width integer
---@param colour string
local function draw_row(row, x, y, width, colour)
    local value, note = offsets_in(row, width)
    draw.text(row.text, x, y, { color = colour, width = width })
    draw.text(row.value or "", x + width, y + value, { color = colour, width = width, align = "right" })
    draw.text(row.note or "", x, y + note, { color = note_colour, width = width })
end

---@param list lintel.List
---@param rows lintel.Row[]
---@param selected integer
---@param layout lintel.Layout
---@return integer x, integer y Of the header.
local function draw_list(list, rows, selected, layout)
    local dot, height, shown = layout.unit, layout.height, layout.shown
    local left = (screen.width - layout.width) // 2
    local top = math.min((list.middle or screen.height // 2) - height // 2, screen.height - layout.margin - height)
    draw.panel(left, top, layout.width, height)
    local x, header_y = left + layout.padding, top + layout.padding - 2 * dot + layout.title
    if layout.title > 0 then
        local style = { align = "center", color = title_colour, width = layout.inner }
        draw.text(tr(list.title or ""), screen.width // 2, header_y - layout.title, style)
    end
    local rows_y = header_y + (list.header and list.header.height or 0)
    local first = math.max(math.min(selected - shown // 2, #rows - shown + 1), 1)
    for at = first, first + shown - 1 do
        local y = rows_y + (at - first) * layout.pitch
        if at == selected then
            draw.text("›", x, y, { color = chosen_colour })
        end
        draw_row(rows[at], x + layout.indent, y, layout.inner, at == selected and chosen_colour or plain_colour)
    end
    if shown < #rows then
        local track = shown * layout.pitch
        local bar_y, bar_height = rows_y + track * (first - 1) // #rows, track * shown // #rows
        draw.rect(left + layout.width - 4 * dot, bar_y, dot, bar_height, note_colour)
    end
    return x, header_y
end

---Shows the list until a later tick has a press. Hours of that must cost little, since loading a save plays them again.
---@param list lintel.List
---@param rows lintel.Row[]
---@param selected integer
local function show(list, rows, selected)
    local layout = lay_out(list, rows, false)
    local x, y
    local panel = draw.capture(function()
        x, y = draw_list(list, rows, selected, layout)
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
            list.header.run(x, y, layout.width - 2 * layout.padding)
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
