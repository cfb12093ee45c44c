-- A list in a panel, from which the other menus are made.

local bar, panel = require("lintel.menus.hint_bar"), require("lintel.menus.list_panel")

---@class lintel.Row
---@field text string
---@field value? string Shown on the right.
---@field note? string Shown on a line beneath.
---@field choose? fun(): any Anything but nil or false ends the list, which returns it.
---@field adjust? fun(by: integer) For the left and right keys, and a click on either end of the value.

---@class lintel.Header
---@field height integer
---@field run fun(x: integer, y: integer, width: integer) Runs once a tick.
---@field hint? lintel.MenuHint What works it.

---@class lintel.List
---@field title? string It is translated here, since the language may change.
---@field rows fun(): lintel.Row[] Asked again after each change.
---@field width? integer The least that it is.
---@field middle? integer The row of the screen at the panel's centre.
---@field selected? integer
---@field backdrop? function Draws what lies behind.
---@field header? lintel.Header Above the rows.
---@field notice? string Shown beneath the rows. A row may set it.
---@field is_final? boolean It cannot be backed out of.

---A list while it is open.
---@class lintel.OpenList
---@field list lintel.List
---@field rows lintel.Row[]
---@field layout lintel.Layout
---@field selected integer
---@field first integer The first row in view.
---@field grip? {y: integer, first: integer, is_drag: boolean} Where the click that is held began.

---@param value integer
---@param least integer
---@param most integer
---@return integer
local function clamp(value, least, most)
    return math.max(math.min(value, most), least)
end

---@param open lintel.OpenList
---@param first integer
local function scroll_to(open, first)
    open.first = clamp(first, 1, #open.rows - open.layout.shown + 1)
    open.selected = clamp(open.selected, open.first, open.first + open.layout.shown - 1)
end

---@param open lintel.OpenList
local function refresh(open)
    open.rows = open.list.rows()
    open.layout = panel.lay_out(open.list, open.rows)
    open.selected = math.min(open.selected, #open.rows)
    -- A row stays under the pointer if it can.
    scroll_to(open, clamp(open.first, open.selected - open.layout.shown + 1, open.selected))
end

---@param open lintel.OpenList
---@return lintel.MenuHint[]
local function hints_of(open)
    local row, hints = open.rows[open.selected], { { "up", "down", text = "Move" } }
    hints[#hints + 1] = open.list.header and open.list.header.hint
    hints[#hints + 1] = row.adjust and { "left", "right", text = "Change" }
    hints[#hints + 1] = row.choose and { "action", text = "Choose" }
    return hints
end

---Shows the list until the player does something. Hours of that must cost little, since loading a save plays them again.
---@param open lintel.OpenList
local function show(open)
    local list, layout = open.list, open.layout
    local picture = draw.capture(function()
        panel.draw(list, open.rows, layout, open.first, open.selected)
        bar.draw(hints_of(open), not list.is_final)
    end)
    local has_shown = false
    wait(function()
        if has_shown and (keys.pressed() or pointer.moved or system.options_changed() or open.grip and not keys.held("click")) then
            return true
        end
        has_shown = true
        if list.backdrop then
            list.backdrop()
        end
        picture()
        if list.header then
            list.header.run(layout.left + layout.padding, layout.rows_top - list.header.height, layout.width - 2 * layout.padding)
        end
        return false
    end)
end

---A click counts as it ends, so that a finger can slide from a wrong row, or drag a long list.
---@param open lintel.OpenList
---@return "choose"|"less"|"back"|nil
local function read_pointer(open)
    local layout, scrolls = open.layout, open.layout.shown < #open.rows
    if keys.pressed("click") and scrolls and panel.is_on_scroll_bar(layout) then
        local middle = (open.first - 1 + layout.shown / 2) / #open.rows
        local is_above = pointer.y < layout.rows_top + layout.shown * layout.pitch * middle
        return scroll_to(open, open.first + (is_above and -layout.shown or layout.shown))
    elseif keys.pressed("click") then
        open.grip = { y = pointer.y, first = open.first, is_drag = false }
    elseif not pointer.moved and not open.grip then
        return nil
    end
    local grip, line = open.grip, panel.line_under_pointer(layout)
    open.grip = keys.held("click") and grip or nil
    if grip and scrolls and (grip.is_drag or math.abs(pointer.y - grip.y) >= layout.pitch) then
        grip.is_drag = true
        return scroll_to(open, grip.first - (pointer.y - grip.y + layout.pitch // 2) // layout.pitch)
    elseif line and open.first + line ~= open.selected then
        open.selected = open.first + line
        sound.play("move")
    end
    if not grip or open.grip then
        return nil
    elseif line then
        local row = open.rows[open.selected]
        return row.adjust and panel.is_on_less(layout, row) and "less" or "choose"
    end
    return bar.is_on_back() and "back" or nil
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
    ---@type lintel.OpenList
    local open = { list = list, selected = list.selected or 1, first = 1, rows = {}, layout = {} --[[@as any]] }
    refresh(open)
    scroll_to(open, open.selected - open.layout.shown // 2)
    while true do
        show(open)
        if system.options_changed() then
            refresh(open)
        end
        local click = read_pointer(open)
        local row, down = open.rows[open.selected], pressed_along("up", "down")
        local right, chooses = click == "less" and -1 or pressed_along("left", "right"), click == "choose" or keys.pressed("action")
        if down ~= 0 then
            open.selected = (open.selected + down - 1) % #open.rows + 1
            scroll_to(open, open.selected - open.layout.shown // 2)
            sound.play("move")
        elseif chooses and row.choose then
            sound.play("confirm")
            local result = row.choose()
            if result then
                return result
            end
            refresh(open)
        elseif row.adjust and (right ~= 0 or chooses) then
            row.adjust(right ~= 0 and right or 1)
            sound.play("move")
            refresh(open)
        elseif not list.is_final and (click == "back" or keys.pressed("pause") or keys.pressed("attack") or keys.pressed("jump")) then
            sound.play("cancel")
            return nil
        end
    end
end
