local confirm, list = require("menus.confirm"), require("menus.list")
local style = require("lintel.menus.style")

local slot_count = 3
-- Those that can be loaded beside the numbered ones.
local other_slots = { auto = "Autosave", quick = "Quick save" }

---@param ticks integer
---@return string
local function as_time(ticks)
    local minutes = ticks // 3600
    return ("%d:%02d"):format(minutes // 60, minutes % 60)
end

---@param slot string
---@return string? name Nil for a slot of the game's own.
local function name_of(slot)
    local number = math.tointeger(tonumber(slot))
    return number and number >= 1 and number <= slot_count and slot or other_slots[slot] and tr(other_slots[slot])
end

---@param name string
---@param game? lintel.Slot
---@param fault? string
---@param choose fun(): any
---@return lintel.Row
local function row_for(name, game, fault, choose)
    return {
        text = ("%s  %s"):format(name, tr(game and game.label or fault and "Unreadable" or "Empty")),
        value = game and ("%d/%d   %s"):format((game.health + 3) // 4, (game.max_health + 3) // 4, as_time(game.ticks)),
        note = game and game.date,
        choose = choose,
    }
end

---@param slot integer|string
---@param backdrop? function
---@return boolean
local function may_load(slot, backdrop)
    local unsaved = system.unsaved()
    if unsaved == "play" then
        return confirm("Load this save? What you have done since you last saved is lost.", backdrop)
    end
    local auto = unsaved == "auto" and slot ~= "auto" and system.slot("auto")
    return not auto or confirm(tr("Load this save? Your autosave ({1}) will be replaced.", tr(auto.label)), backdrop)
end

---@param slot integer
---@param purpose "save"|"load"
---@param backdrop? function
---@return lintel.Row
local function numbered_row(slot, purpose, backdrop)
    local game, fault = system.slot(slot)
    return row_for(tostring(slot), game, fault, function()
        if purpose == "load" then
            return (game or fault) and may_load(slot, backdrop) and slot
        end
        local what = game and ("%s, %s"):format(tr(game.label), game.date or as_time(game.ticks)) or tr("Unreadable")
        return (not (game or fault) or confirm(tr("Save over slot {1} ({2})?", slot, what), backdrop)) and slot
    end)
end

---The rows that follow the numbered ones when loading, and their slots.
---@param saves lintel.Slot[]
---@param backdrop? function
---@return lintel.Row[], string[]
local function further_rows(saves, backdrop)
    local rows, slots, earlier = {}, {}, {}
    for _, game in ipairs(saves) do
        local latest = game.slot:match("^(.*)%.old$")
        local name = name_of(latest or game.slot)
        local row = name and row_for(name, game, nil, function() return may_load(game.slot, backdrop) and game.slot end)
        if row and latest then
            earlier[#earlier + 1] = row
        elseif row and other_slots[game.slot] then
            rows[#rows + 1], slots[#rows + 1] = row, game.slot
        end
    end
    if #earlier > 0 then
        rows[#rows + 1] = {
            text = tr("Earlier saves"),
            choose = function()
                local width = 180 * style.unit()
                return list({ title = "Earlier saves", width = width, backdrop = backdrop, rows = function() return earlier end })
            end,
        }
    end
    return rows, slots
end

---@param slots string[] Of the rows.
---@param saves lintel.Slot[]
---@return integer? row That of the slot that was used last.
local function last_used(slots, saves)
    local row_of = {}
    for row, slot in ipairs(slots) do
        row_of[slot] = row
    end
    local row = row_of[system.last_slot() or ""]
    for _, game in ipairs(saves) do
        row = row or row_of[game.slot]
    end
    return row
end

---@param purpose "save"|"load"
---@param backdrop? function
---@return integer|string|nil slot Nil if the player backs out.
return function(purpose, backdrop)
    local saves = system.saves()
    local further, slots = further_rows(purpose == "load" and saves or {}, backdrop)
    for slot = 1, slot_count do
        table.insert(slots, slot, tostring(slot))
    end
    return list({
        title = purpose == "save" and "Save" or "Load",
        width = 180 * style.unit(),
        backdrop = backdrop,
        selected = last_used(slots, saves),
        rows = function()
            local rows = {}
            for slot = 1, slot_count do
                rows[slot] = numbered_row(slot, purpose, backdrop)
            end
            return table.move(further, 1, #further, slot_count + 1, rows)
        end,
    })
end
