local list = require("menus.list")
local style = require("lintel.menus.style")

local max_scale = 8

---@param text string
---@param name string
---@return lintel.Row
local function volume_row(text, name)
    local percent = system.option(name)
    return {
        text = tr(text),
        value = percent .. "%",
        adjust = function(by) system.set_option(name, math.max(math.min(percent + 10 * by, 100), 0)) end,
    }
end

---@return lintel.Row
local function fullscreen_row()
    local is_on, is_allowed = system.option("fullscreen")
    if is_allowed == false then
        return { text = tr("Fullscreen"), value = tr("Not available") }
    end
    return {
        text = tr("Fullscreen"),
        value = tr(is_on and "On" or "Off"),
        adjust = function() system.set_option("fullscreen", not is_on) end,
    }
end

---@param backdrop? function
---@return lintel.Row?
local function language_row(backdrop)
    local languages = system.languages()
    for at, language in ipairs(languages) do
        if language.in_use and #languages > 1 then
            return {
                text = tr("Language"),
                value = language.name,
                adjust = function(by)
                    system.set_option("language", languages[(at + by - 1) % #languages + 1].code)
                    if backdrop then
                        backdrop()
                    end
                    wait(1)
                end,
            }
        end
    end
    return nil
end

---@param backdrop? function
return function(backdrop)
    list({
        title = "Options",
        width = 150 * style.unit(),
        backdrop = backdrop,
        rows = function()
            local rows = { volume_row("Music", "music"), volume_row("Sound", "sound") }
            local scale = system.option("scale")
            rows[#rows + 1] = {
                text = tr("Scale"),
                value = scale == 0 and tr("Auto") or scale .. "×",
                adjust = function(by) system.set_option("scale", (scale + by) % (max_scale + 1)) end,
            }
            rows[#rows + 1] = fullscreen_row()
            rows[#rows + 1] = { text = tr("Accessibility"), choose = function() require("menus.accessibility")(backdrop) end }
            rows[#rows + 1] = language_row(backdrop)
            rows[#rows + 1] = { text = tr("Controls"), choose = function() require("menus.controls")(backdrop) end }
            return rows
        end,
    })
end
