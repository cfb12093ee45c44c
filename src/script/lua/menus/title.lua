local list = require("menus.list")

---@return boolean
local function has_saves()
    for slot = 1, 3 do
        local game, fault = system.slot(slot)
        if game or fault then
            return true
        end
    end
    for _, game in ipairs(system.saves()) do
        if game.slot == "auto" or game.slot == "quick" then
            return true
        end
    end
    return false
end

---A game's own title may call this with its picture, as `require("lintel.menus.title")(backdrop)`.
---@param backdrop? function
return function(backdrop)
    backdrop = backdrop or function()
        draw.rect(0, 0, screen.width, screen.height, "#181425")
        local style = { align = "center", color = "#fee761", width = screen.width }
        draw.text(tr(system.title), screen.width // 2, screen.height // 4, style)
    end
    local function continue()
        local slot = require("menus.slots")("load", backdrop)
        if slot then
            backdrop()
            say(tr("The game was not loaded: {1}", system.load(slot)))
        end
    end
    local function begin()
        local auto = system.unsaved() == "auto" and system.slot("auto")
        local question = auto and tr("Start a new game? Your autosave ({1}) will be replaced.", tr(auto.label))
        return not question or require("menus.confirm")(question, backdrop)
    end
    list({
        backdrop = backdrop,
        middle = screen.height * 3 // 4,
        is_final = true,
        rows = function()
            local rows = has_saves() and { { text = tr("Continue"), choose = continue } } or {}
            rows[#rows + 1] = { text = tr("New game"), choose = begin }
            rows[#rows + 1] = { text = tr("Options"), choose = function() require("menus.options")(backdrop) end }
            require("lintel.menus.together")(rows, "title", backdrop)
            rows[#rows + 1] = { text = tr("Quit"), choose = system.quit }
            return rows
        end,
    })
end
