-- Lays out and draws the panel of a list.

local bar, style = require("lintel.menus.hint_bar"), require("lintel.menus.style")

local panel = {}

---@class lintel.Layout In pixels.
---@field unit integer
---@field padding integer
---@field indent integer Of the rows' text, past the cursor.
---@field left integer
---@field top integer
---@field width integer
---@field height integer
---@field inner integer The width of a row's text.
---@field title integer Its height, or 0.
---@field rows_top integer
---@field pitch integer
---@field shown integer How many rows there is room for.
---@field notice_size number

---One that can be adjusted has an arrow at each end.
---@param row lintel.Row
---@return string
local function value_of(row)
    return row.adjust and row.value and ("‹ %s ›"):format(row.value) or row.value or ""
end

---@param row lintel.Row
---@return integer
local function width_of(row)
    return (style.measure(row.text .. "   " .. value_of(row)))
end

---Text that is too long wraps, and a value that does not fit beside it goes beneath.
---@param row lintel.Row
---@param width integer
---@return integer value, integer note, integer height From the top of the row.
local function offsets_in(row, width)
    local _, text_height = style.measure(row.text, width)
    local _, value_height = style.measure(value_of(row), width)
    local value = row.value and width_of(row) > width and text_height or 0
    local note = math.max(text_height, value + value_height)
    return value, note, note + (row.note and select(2, style.measure(row.note, width)) or 0)
end

---@param list lintel.List
---@param rows lintel.Row[]
---@param is_tight? boolean It gives up its margins, and the title over a header, to show more rows.
---@return lintel.Layout
function panel.lay_out(list, rows, is_tight)
    local dot = style.unit()
    local padding, margin = (is_tight and 5 or 7) * dot, is_tight and 0 or 2 * dot
    local indent = math.max(7 * dot, style.measure("›") + dot)
    local width, pitch = math.floor((list.width or (96 * dot)) * system.text_size()), 1
    for _, row in ipairs(rows) do
        width = math.max(width, width_of(row) + 2 * padding + indent + dot)
    end
    width = math.min(width, screen.width - 4 * margin)
    local inner = math.max(width - 2 * padding - indent, 1)
    for _, row in ipairs(rows) do
        pitch = math.max(pitch, (select(3, offsets_in(row, inner))))
    end
    local header = list.header and list.header.height or 0
    local has_title = list.title and not (is_tight and list.header)
    local title = has_title and select(2, style.measure(tr(list.title or ""), inner)) + 3 * dot or 0
    local notice_size = is_tight and 1 or system.text_size()
    local notice = list.notice and select(2, draw.measure(list.notice, inner, notice_size)) + 2 * dot or 0
    local frame, bottom = title + header + notice + 2 * padding - 2 * dot, screen.height - bar.height() - margin
    local room = bottom - margin - frame
    local shown = math.min(#rows, math.max(room // pitch, 1))
    if shown < math.min(#rows, 4) and not is_tight then
        return panel.lay_out(list, rows, true)
    end
    -- Where there is room, rows stand further apart, for fingers.
    pitch = math.max(math.min(pitch + 3 * dot, room // math.max(#rows, 1)), pitch)
    local height = frame + shown * pitch
    local top = math.max(math.min((list.middle or (bottom + margin) // 2) - height // 2, bottom - height), 0)
    return {
        unit = dot, padding = padding, indent = indent, left = (screen.width - width) // 2, top = top, width = width,
        height = height, inner = inner, title = title, rows_top = top + padding - 2 * dot + title + header, pitch = pitch,
        shown = shown, notice_size = notice_size,
    }
end

---@param row lintel.Row
---@param x integer
---@param y integer
---@param width integer
---@param colour string
local function draw_row(row, x, y, width, colour)
    local value, note = offsets_in(row, width)
    local beside = value == 0 and math.max(width - style.measure(row.text .. " "), 1) or width
    style.text(row.text, x, y, { color = colour, width = width, spoken = false })
    style.text(value_of(row), x + width, y + value, { color = colour, width = beside, align = "right", spoken = false })
    style.text(row.note or "", x, y + note, { color = style.note, width = width, spoken = false })
end

---@param rows lintel.Row[]
---@param selected integer
---@return string
local function spoken_row(rows, selected)
    local row = rows[selected]
    local parts = { row.text }
    parts[#parts + 1] = row.value
    parts[#parts + 1] = row.note
    return ("%s, %d/%d"):format(table.concat(parts, ", "), selected, #rows)
end

---@param layout lintel.Layout
---@param first integer
---@param count integer
local function draw_scroll_bar(layout, first, count)
    local dot, track = layout.unit, layout.shown * layout.pitch
    local x = layout.left + layout.width - 5 * dot
    draw.rect(x, layout.rows_top, 2 * dot, track, style.plate)
    draw.rect(x, layout.rows_top + track * (first - 1) // count, 2 * dot, track * layout.shown // count, style.title)
end

---@param list lintel.List
---@param rows lintel.Row[]
---@param layout lintel.Layout
---@param first integer The first row in view.
---@param selected integer
function panel.draw(list, rows, layout, first, selected)
    local x = layout.left + layout.padding
    draw.panel(layout.left, layout.top, layout.width, layout.height)
    if layout.title > 0 then
        local options = { align = "center", color = style.title, width = layout.inner }
        style.text(tr(list.title or ""), screen.width // 2, layout.top + layout.padding - 2 * layout.unit, options)
    end
    for at = first, first + layout.shown - 1 do
        local y = layout.rows_top + (at - first) * layout.pitch
        y = y + math.min((layout.pitch - select(3, offsets_in(rows[at], layout.inner))) // 2, layout.unit)
        if at == selected then
            style.text("›", x, y, { color = style.chosen, spoken = spoken_row(rows, at) })
        end
        draw_row(rows[at], x + layout.indent, y, layout.inner, at == selected and style.chosen or style.plain)
    end
    if layout.shown < #rows then
        draw_scroll_bar(layout, first, #rows)
    end
    if list.notice then
        local y = layout.rows_top + layout.shown * layout.pitch + 2 * layout.unit
        local look = { align = "center", color = "#feae34", width = layout.inner, size = layout.notice_size }
        draw.text(list.notice, screen.width // 2, y, look)
    end
end

---@param layout lintel.Layout
---@return integer? line Of the rows in view, from 0.
function panel.line_under_pointer(layout)
    local line = (pointer.y - layout.rows_top) // layout.pitch
    local is_inside = pointer.x >= layout.left and pointer.x < layout.left + layout.width
    return is_inside and line >= 0 and line < layout.shown and line or nil
end

---@param layout lintel.Layout
---@return boolean
function panel.is_on_scroll_bar(layout)
    return panel.line_under_pointer(layout) ~= nil and pointer.x >= layout.left + layout.width - layout.padding
end

---Whether the pointer is nearer to the left arrow of a row's value than to the right one or to its text.
---@param layout lintel.Layout
---@param row lintel.Row
---@return boolean
function panel.is_on_less(layout, row)
    local right, width = layout.left + layout.width - layout.padding, style.measure(value_of(row))
    return pointer.x >= right - width - 3 * layout.indent and pointer.x < right - width // 2
end

return panel
