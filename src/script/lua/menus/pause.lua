local confirm, list = require("menus.confirm"), require("menus.list")
local style = require("lintel.menus.style")

---@param text string
local function show_briefly(text)
    local dot, width, height = style.unit(), style.measure(text)
    local x, y = screen.width - width - 9 * dot, screen.height - height - 8 * dot
    for _ = 1, 90 do
        draw.panel(x - 5 * dot, y - 2 * dot, width + 10 * dot, height + 6 * dot)
        style.text(text, x, y)
        wait(1)
    end
end

---It waits for the menu to close, so that the game is loaded in play.
---@return boolean
local function save()
    local slot = require("menus.slots")("save")
    if slot then
        after(1, function()
            local outcome, reason = system.save(slot)
            if not outcome then
                say(tr("The game was not saved: {1}", reason))
            elseif outcome == "saved" then
                show_briefly(tr("Saved"))
            end
        end)
    end
    return slot ~= nil
end

local function load()
    local slot = require("menus.slots")("load")
    if slot then
        say(tr("The game was not loaded: {1}", system.load(slot)))
    end
end

---The menu closes as the game ends, so that the autosave is loaded in play.
---@return boolean
local function quit()
    local autosaves = system.autosaves()
    if not confirm(autosaves and "Quit? The game is saved first." or "Quit? What you have not saved is lost.") then
        return false
    end
    ---@type string?, string?
    local outcome, reason = "saved", nil
    if autosaves then
        outcome, reason = system.save("auto")
    end
    if outcome == "saved" or (not outcome and confirm(tr("The game was not saved: {1}. Quit, and lose it?", reason))) then
        (system.has_title_screen and system.restart or system.quit)()
        return true
    end
    return outcome == "loaded"
end

---@return boolean
local function leave()
    system.drop_out()
    return true
end

---@return lintel.Row[]
local function rows()
    local all = { { text = tr("Resume"), choose = function() return true end } }
    -- The game and its saves are the first player's.
    local is_first = hero.player_number == 1
    if is_first and system.can_save() then
        all[#all + 1] = { text = tr("Save"), choose = save }
        all[#all + 1] = { text = tr("Load"), choose = load }
    end
    all[#all + 1] = { text = tr("Options"), choose = function() require("menus.options")() end }
    if is_first then
        require("lintel.menus.together")(all, "pause")
    end
    all[#all + 1] = is_first and { text = tr("Quit"), choose = quit } or { text = tr("Leave"), choose = leave }
    return all
end

return function()
    local dot = style.unit()
    local width = math.min(146 * dot, screen.width - 8 * dot)
    list({ title = "Paused", width = width, rows = rows, header = require("menus.inventory")(width - 14 * dot) })
end
