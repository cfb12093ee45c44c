local list = require("menus.list")

local names = { "Left", "Right", "Up", "Down", "Attack", "Action", "Jump", "Item", "Pause" }
names[#names + 1] = system.offers_rewind and "Rewind" or nil

---@param name string
---@param backdrop? function
local function rebind(name, backdrop)
    local text = tr("Press a key or button for {1}", tr(name))
    local width, height = draw.measure(text)
    system.rebind(name:lower())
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
            for at, name in ipairs(names) do
                local keyboard, pad = system.binding(name:lower())
                rows[at] = {
                    text = tr(name),
                    value = ("%s  (%s)"):format(keyboard, pad),
                    choose = function() rebind(name, backdrop) end,
                }
            end
            rows[#rows + 1] = { text = tr("Reset"), choose = function() system.set_option("controls", nil) end }
            return rows
        end,
    })
end
