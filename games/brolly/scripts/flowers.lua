-- Thirsty flowers are switches. `flags.flowers` counts those in bloom, by map.

local flowers = { total = 6 }

---@return integer
function flowers.count()
    local count = 0
    for _, in_map in pairs(flags.flowers or {}) do
        count = count + in_map
    end
    return count
end

on("switch", "flower", function(flower)
    flags.flowers = flags.flowers or {}
    flags.flowers[map.name] = (flags.flowers[map.name] or 0) + 1
    hero.health = hero.max_health
    sound.play("bloom", { at = flower, pitch = 0.9 + flowers.count() / 20 })
    map.particles(flower, { count = 16, color = "#fa98c8", size = 4, speed = 1.5, altitude = 28, ticks = 40, fade = true })
end)

on("draw", function()
    if flowers.count() > 0 and not flags.is_raining then
        draw.panel(screen.width - 88, 4, 84, 36)
        draw.text(tr("{icon:bloom} {1}/{2}", flowers.count(), flowers.total), screen.width - 46, 10, { align = "center" })
    end
end)

return flowers
