-- The last picture and the credits, and then the title again.

local cast = require("cast")

local credits = {
    "There is always enough light to share.",
    "LANTERN",
    "Made with Lintel, from Tiled maps and Lua",
    "Its maps, art and music are yours to change.",
    "Thank you for playing.",
}

---Fades a line in and out, in the corner of the sky.
---@param line string
local function show_credit(line)
    local ticks = 170
    for tick = 1, ticks do
        local alpha = math.min(tick * 10, (ticks - tick) * 10, 255)
        draw.text(tr(line), 8, 8, { width = 120, color = ("#fee761%02x"):format(alpha) })
        wait(1)
    end
end

return function()
    local shade = 255
    flags.finished = true
    on("draw", function()
        shade = math.max(shade - 4, 0)
        draw.sprite("pictures/ending.png", screen.width // 2, screen.height)
        draw.rect(0, 0, screen.width, screen.height, ("#000000%02x"):format(shade))
    end)
    wait(150)
    say("Pip! I saw the beacon from the river mouth. Whoever lit it has brought me safely home.", cast.mum)
    say("I had some help, Mum. Come and meet them!", cast.pip_glad)
    for _, line in ipairs(credits) do
        show_credit(line)
    end
    while not keys.pressed("action") do
        draw.text(tr("The End"), 8, 8, { color = "#fee761" })
        draw.text(tr("Press {key:action}"), 8, 22, { color = "#8b9bb4" })
        wait(1)
    end
    system.restart()
end
