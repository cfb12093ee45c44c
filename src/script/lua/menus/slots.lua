local list = require("menus.list")

local slot_count = 3

---@param ticks integer
---@return string
local function as_time(ticks)
    local minutes = ticks // 3600
    return ("%d:%02d"):format(minutes // 60, minutes % 60)
end

---@param slot integer
---@param purpose "save"|"load"
---@return lintel.Row
local function row_for(slot, purpose)
    local game, fault = system.slot(slot)
    return {
        text = ("%d  %s"):format(slot, tr(game and game.label or fault and "Damaged" or "Empty")),
        value = game and ("%d/%d   %s"):format((game.health + 3) // 4, (game.max_health + 3) // 4, as_time(game.ticks)),
        choose = function()
            if purpose == "load" then
                return (game or fault) and slot
            end
            return (not game or ask("Save over this game?", { "Yes", "No" }) == "Yes") and slot
        end,
    }
end

---@param purpose "save"|"load"
---@param backdrop? function
---@return integer? slot Nil if the player backs out.
return function(purpose, backdrop)
    return list({
        title = purpose == "save" and "Save" or "Load",
        width = 180,
        backdrop = backdrop,
        rows = function()
            local rows = {}
            for slot = 1, slot_count do
                rows[slot] = row_for(slot, purpose)
            end
            return rows
        end,
    })
end
