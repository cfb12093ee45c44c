local list = require("menus.list")
local style = require("lintel.menus.style")

---A row that goes round the values of an option.
---@param text string
---@param option string
---@param steps {[1]: any, [2]: string}[] Each value, and what it is called.
---@return lintel.Row
local function stepped_row(text, option, steps)
    local value, current = system.option(option), nil
    for at, step in ipairs(steps) do
        current = step[1] == value and at or current
    end
    return {
        text = tr(text),
        -- options.toml may have any number.
        value = current and tr(steps[current][2]) or value .. "%",
        adjust = function(by) system.set_option(option, steps[((current or 1) + by - 1) % #steps + 1][1]) end,
    }
end

---@vararg integer
---@return {[1]: any, [2]: string}[]
local function percentages(...)
    local steps = {}
    for at, percent in ipairs({ ... }) do
        steps[at] = { percent, percent .. "%" }
    end
    return steps
end

---@param text string
---@param names string Of its controls, between spaces.
---@param toggles string
---@return lintel.Row
local function toggle_row(text, names, toggles)
    local others, is_on = {}, false
    for name in toggles:gmatch("%S+") do
        local is_own = (" %s "):format(names):find((" %s "):format(name), 1, true) ~= nil
        is_on, others[#others + 1] = is_on or is_own, not is_own and name or nil
    end
    others[#others + 1] = not is_on and names or nil
    return {
        text = tr(text),
        value = tr(is_on and "Toggle" or "Hold"),
        adjust = function() system.set_option("toggles", table.concat(others, " ")) end,
    }
end

local has_no_row = { left = true, right = true, up = true, down = true, pause = true }

---@return lintel.Row[]
local function toggle_rows()
    local toggles = system.option("toggles")
    local rows = { toggle_row("Walk", "left right up down", toggles) }
    for _, control in ipairs(system.controls()) do
        rows[#rows + 1] = not has_no_row[control.name] and toggle_row(control.label, control.name, toggles) or nil
    end
    return rows
end

---@param backdrop? function
return function(backdrop)
    local width = 170 * style.unit()
    local function show_toggles()
        local notice = tr("With Toggle, one press holds a control and the next lets it go.")
        list({ title = "Hold or toggle", width = width, backdrop = backdrop, rows = toggle_rows, notice = notice })
    end
    list({
        title = "Accessibility",
        width = width,
        backdrop = backdrop,
        rows = function()
            return {
                stepped_row("Text size", "text_size", percentages(100, 150, 200)),
                stepped_row("Text speed", "text_speed", { { 50, "Slow" }, { 100, "Normal" }, { 200, "Fast" }, { 0, "Instant" } }),
                stepped_row("Game speed", "game_speed", percentages(50, 60, 70, 80, 90, 100)),
                stepped_row("Screen shake", "shake", { { true, "On" }, { false, "Off" } }),
                stepped_row("Flashing", "flashing", { { true, "Full" }, { false, "Reduced" } }),
                { text = tr("Hold or toggle"), choose = show_toggles },
            }
        end,
    })
end
