-- The strip at the foot of a menu. It says which controls work the menu, and has the button that goes back.

local style = require("lintel.menus.style")

local bar = {}

---@class lintel.MenuHint
---@field text string It is translated here.
---@field [integer] string The keys that do that.

---@return integer height 0 in a view that has no room for it.
function bar.height()
    local _, line = style.measure("")
    return screen.height < 6 * line and 0 or line + 2 * style.unit()
end

---@param hint lintel.MenuHint
---@param gap string Between its keys.
---@return string
local function words_of(hint, gap)
    local buttons = {}
    for at, key in ipairs(hint) do
        buttons[at] = keys.hint(key, "menu")
    end
    return table.concat(buttons, gap) .. ": " .. tr(hint.text)
end

---@type lintel.MenuHint
local back = { "jump", text = "Back" }

---@return integer
local function left_of_back()
    return screen.width - style.measure(words_of(back, "")) - 12 * style.unit()
end

---Whether the pointer is on the button that goes back.
---@return boolean
function bar.is_on_back()
    return pointer.x >= left_of_back() and pointer.y >= screen.height - bar.height()
end

---@param hints lintel.MenuHint[] If there is no room for all, the first are left out.
---@param has_back boolean
function bar.draw(hints, has_back)
    local dot, top = style.unit(), screen.height - bar.height()
    local right = has_back and left_of_back() or screen.width
    local shown, spoken = {}, {}
    for at, hint in ipairs(hints) do
        shown[at], spoken[at] = words_of(hint, ""), words_of(hint, ", ")
    end
    spoken[#spoken + 1] = has_back and words_of(back, "") or nil
    draw.text("", 0, 0, { spoken = table.concat(spoken, ". ") })
    if top == screen.height then
        return
    end
    while #shown > 0 and style.measure(table.concat(shown, "   ")) > right - 6 * dot do
        table.remove(shown, 1)
    end
    draw.rect(0, top, screen.width, screen.height - top, "#181425e8")
    style.text(table.concat(shown, "   "), 4 * dot, top + dot, { color = style.title, spoken = false })
    if has_back then
        draw.rect(right, top, screen.width - right, screen.height - top, style.plate)
        style.text(words_of(back, ""), (right + screen.width) // 2, top + dot, { align = "center", spoken = false })
    end
end

return bar
