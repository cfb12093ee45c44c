local list = require("menus.list")
local style = require("lintel.menus.style")

---@param name string
---@param label string
---@param backdrop? function
local function rebind(name, label, backdrop)
    local prompt = tr("Press a key or button for {1}", tr(label))
    local way_out = tr("To cancel, press Esc, tap, or wait 10 seconds.")
    local dot = style.unit()
    local room = math.max(screen.width - 16 * dot, 1)
    local width, height = style.measure(prompt .. "\n" .. way_out, room)
    local top = (screen.height - height) // 2
    local picture = draw.capture(function()
        draw.panel((screen.width - width) // 2 - 8 * dot, top - 6 * dot, width + 16 * dot, height + 12 * dot)
        style.text(prompt, screen.width // 2, top, { align = "center", width = room })
        local y = top + select(2, style.measure(prompt, room))
        style.text(way_out, screen.width // 2, y, { align = "center", width = room, color = style.note })
    end)
    system.rebind(name)
    while system.is_rebinding() do
        if backdrop then
            backdrop()
        end
        picture()
        wait(1)
    end
end

---@class lintel.Bound
---@field name string
---@field label string
---@field keyboard string
---@field pad string

---Tells what rebinding one control has done to another.
---@param rebound integer
---@param before lintel.Bound[]
---@param now lintel.Bound[]
---@return string?
local function side_effect(rebound, before, now)
    for _, device in ipairs({ "keyboard", "pad" }) do
        local taken = now[rebound][device]
        for at, other in ipairs(taken ~= before[rebound][device] and now or {}) do
            local label, theirs = tr(other.label), keys.hint(other.name, device --[[@as any]])
            if at ~= rebound and other[device] ~= before[at][device] then
                return tr("Taken from {1}, which now has {2}", label, theirs)
            elseif at ~= rebound and other[device] == taken then
                return tr("{1} has {2} too", label, theirs)
            end
        end
    end
    return nil
end

---@param backdrop? function
return function(backdrop)
    ---@type lintel.Bound[], integer?
    local bound, rebound = {}, nil
    ---@type lintel.List
    local controls
    local function rows()
        local all, before = {}, bound
        bound = {}
        for at, control in ipairs(system.controls()) do
            local keyboard, pad = system.binding(control.name)
            bound[at] = { name = control.name, label = control.label, keyboard = keyboard, pad = pad }
            all[at] = {
                text = tr(control.label),
                value = keys.hint(control.name, "keyboard") .. (pad == "" and "" or "   " .. keys.hint(control.name, "pad")),
                choose = function()
                    rebound = at
                    rebind(control.name, control.label, backdrop)
                end,
            }
        end
        controls.notice, rebound = rebound and side_effect(rebound, before, bound), nil
        if system.offers_rumble then
            local is_on = system.option("rumble")
            all[#all + 1] = {
                text = tr("Rumble"),
                value = tr(is_on and "On" or "Off"),
                adjust = function() system.set_option("rumble", not is_on) end,
            }
        end
        all[#all + 1] = { text = tr("Reset"), choose = function() system.set_option("controls", nil) end }
        return all
    end
    controls = { title = "Controls", width = 200 * style.unit(), backdrop = backdrop, rows = rows }
    list(controls)
end
