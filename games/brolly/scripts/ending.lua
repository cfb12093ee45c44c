-- The rain comes to Puddle End. Then the credits, and the title again.

local cast = require("cast")
local flowers = require("flowers")

local first_blossom, first_lily, first_shell = 16, 22, 6 -- In tilesets/details.tsx.

---Swaps a layer's tiles, from west to east.
---@param layer string
---@param swap fun(id: integer): integer, string Gives the new tile and its tileset.
local function repaint(layer, swap)
    after(0, function()
        for column = 0, map.width // map.tile_width - 1 do
            for row = 0, map.height // map.tile_height - 1 do
                local id = map.tile(layer, column, row)
                if id then map.set_tile(layer, column, row, swap(id)) end
            end
            wait(4)
        end
    end)
end

local function rain()
    local x, y = camera.corner()
    local view = { x = x + screen.width / 2, y = y + screen.height / 2, z = 1 }
    map.particles(view, { count = 10, color = "#b8f0fcc0", length = 12, width = 720, height = 520, angle = 100, speed = { 7, 9 } })
    map.effect("ripple", { x = x + math.random(screen.width), y = y + math.random(screen.height) })
end

local function bloom()
    repaint("Pond", function(id) return id, "pond" end)
    repaint("Grass", function(id) return id, "grass" end)
    repaint("Scrub", function(id) return id, "grass" end)
    repaint("Details", function(id)
        return id >= first_shell and first_lily + id - first_shell or first_blossom + id, "details"
    end)
end

local function credits()
    local line
    on("draw", function()
        local width, height = draw.measure(line)
        draw.panel((screen.width - width) // 2 - 20, 290, width + 40, height + 20)
        draw.text(line, screen.width // 2, 300, { align = "center" })
    end)
    local lines = {
        tr({ one = "{icon:bloom} You watered {1} flower of {2}.", other = "{icon:bloom} You watered {1} flowers of {2}." },
            flowers.count(), flowers.total),
        tr("The Great Kettle now serves tea on Thursdays."),
        tr("Made with Lintel, from Tiled maps and Lua"),
    }
    for _, next_line in ipairs(lines) do
        line = next_line
        wait(170)
    end
    line = tr("{color:#fcdc48}The End.{/color} Press {key:action}")
    wait(function() return keys.pressed("action") end)
end

return function()
    screen.show_hud(false)
    local mizzle = map.find("mizzle")
    mizzle:follow()
    mizzle:place(hero.x + 36, hero.y)
    camera.look_at(map.find("pond"), 30)
    sound.play("thunder")
    camera.shake(30, 2)
    screen.tint("#b8c4f0", 60)
    every(1, rain)
    sound.music("rain")
    wait(60)
    bloom()
    screen.tint("#e0ecff", 150)
    map.find("child").animation = "cheer"
    say("It's falling out of the SKY! For FREE!", cast.child)
    say("The ferry{pause:25} is now{pause:25} boarding.", cast.ferryman)
    say("Well, girl? Go on. Say it.", cast.gran)
    hero.animation = "cheer"
    say("I told you that it could start any minute!", cast.sedge_glad)
    flags.finished = true
    credits()
    system.restart()
end
