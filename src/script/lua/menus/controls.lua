local list = require("menus.list")
local unit = require("lintel.menus.unit")

---@param name string
---@param label string
---@param backdrop? function
local function rebind(name, label, backdrop)
    local text = tr("Press a key or button for {1}", tr(label))
    local dot = unit()
    local style = { align = "center", width = math.max(screen.width - 16 * dot, 1) }
    local width, height = draw.measure(text, style.width)
    local top = (screen.height - height) // 2
    system.rebind(name)
    while system.is_rebinding() do
        if backdrop then
            backdrop()
        end
        draw.panel((screen.width - width) // 2 - 8 * dot, top - 6 * dot, width + 16 * dot, height + 12 * dot)
        draw.text(text, screen.width // 2, top, style)
        wait(1)
    end
end

---@param backdrop? function
return function(backdrop)
    list({
        title = "Controls",
        width = 200 * unit(),
        backdrop = backdrop,
        rows = function()
            local rows = {}
            for at, control in ipairs(system.controls()) do
                local keyboard, pad = system.binding(control.name)
                rows[at] = {
                    text = tr(control.label),
                    value = (keyboard == "" and "-" or keyboard) .. (pad == "" and "" or ("  (%s)"):format(pad)),
                    choose = function() rebind(control.name, control.label, backdrop) end,
                }
            end
            if system.offers_rumble then
                local is_on = system.option("rumble")
                rows[#rows + 1] = {
                    text = tr("Rumble"),
                    value = tr(is_on and "On" or "Off"),
                    adjust = function() system.set_option("rumble", not is_on) end,
                }
            end
            rows[#rows + 1] = { text = tr("Reset"), choose = function() system.set_option("controls", nil) end }
            return rows
        end,
    })
end
