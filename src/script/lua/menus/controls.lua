local list = require("menus.list")

---@param name string
---@param label string
---@param backdrop? function
local function rebind(name, label, backdrop)
    local text = tr("Press a key or button for {1}", tr(label))
    local width, height = draw.measure(text)
    system.rebind(name)
    while system.is_rebinding() do
        if backdrop then
            backdrop()
        end
        draw.panel((screen.width - width) // 2 - 8, (screen.height - height) // 2 - 6, width + 16, height + 12)
        draw.text(text, screen.width // 2, (screen.height - height) // 2, { align = "center" })
        wait(1)
    end
end

---@param backdrop? function
return function(backdrop)
    list({
        title = "Controls",
        width = 200,
        backdrop = backdrop,
        rows = function()
            local rows = {}
            for at, control in ipairs(system.controls()) do
                local keyboard, pad = system.binding(control.name)
                rows[at] = {
                    text = tr(control.label),
                    value = ("%s  (%s)"):format(keyboard, pad),
                    choose = function() rebind(control.name, control.label, backdrop) end,
                }
            end
            rows[#rows + 1] = { text = tr("Reset"), choose = function() system.set_option("controls", nil) end }
            return rows
        end,
    })
end
