-- What the maps' scripts have in common.

local story = {}

---@param item string
---@return boolean
function story.has(item)
    return items.count(item) > 0
end

---Plays a cutscene when Pip first steps on a marker. The flag is set last, so a scene that is cut short plays again.
---@param marker string Also the name of the flag.
---@param scene function
function story.once_at(marker, scene)
    on("touch", marker, function()
        if not flags[marker] then
            cutscene(scene)
            flags[marker] = true
        end
    end)
end

---Shows a line on a dark strip for some ticks, while play goes on.
---@param text string
---@param y integer
---@param ticks integer
function story.banner(text, y, ticks)
    local line = tr(text)
    after(0, function()
        for _ = 1, ticks do
            local style = { align = "center", color = "#fee761", width = screen.width - 12, size = system.text_size() }
            local width, height = draw.measure(line, style.width, style.size)
            local top = math.min(y, screen.height - height - 6)
            draw.rect((screen.width - width) // 2 - 6, top - 2, width + 12, height + 4, "#181425c0")
            draw.text(line, screen.width // 2, top, style)
            wait(1)
        end
    end)
end

---Pans to a gate that has just opened out of sight, and back.
---@param name string
function story.show_gate(name)
    cutscene(function()
        local gate = map.find(name)
        camera.look_at(gate, 45)
        map.effect("twinkle", gate)
        wait(35)
        camera.look_at(hero, 35)
    end)
end

return story
