-- Sedge's three verbs: squirt, guard and glide. Their keys are in lintel.toml.

local aim = require("aim")

local guard_speed, glide_speed = 1, 2.75
local reload_ticks, shortest_glide, longest_glide = 16, 24, 66

hero.speed = nil -- It lasts from map to map, so start each at her own pace.

local brolly = map.spawn({ class = "npc", name = "brolly", sprite = "brolly", hidden = true, x = hero.x, y = hero.y })

on("tick", function()
    aim.update()
    local hand = aim.ahead(14)
    brolly:attach(hero, hand.x - hero.x, hand.y - hero.y)
    brolly.rotation = aim.angle
    local is_in_hand = (hero.state == "walking" or hero.state == "guarding") and not hero.animation
    brolly.hidden = items.count("brolly") == 0 or not is_in_hand
    brolly.animation = hero.state == "guarding" and "spread" or nil
end)

on("draw", function()
    if aim.is_by_pointer and not flags.is_raining then draw.sprite("sight", pointer.x, pointer.y) end
end)

-- Squirt: a stream of drops, for as long as the key is held.

local function squirt()
    aim.update() -- `press` comes before `tick`, and a finger points and clicks in the same tick.
    while (keys.held("squirt") or keys.held("click")) and items.count("drop") > 0 do
        if hero.state == "walking" then
            hero.facing = aim.facing()
            local drop = hero:shoot("drop", aim.ahead(100))
            if drop then drop.rotation = aim.angle end
            sound.play("squirt", { pitch = 0.9 + math.random() * 0.3 })
        end
        wait(reload_ticks)
    end
end

on("press", "squirt", squirt)
on("press", "click", squirt)

-- Guard: the brolly shoves as it opens, and then stops whatever comes from the front.

local function shove()
    local middle = aim.ahead(26)
    map.strike({ x = middle.x - 24, y = middle.y - 32, width = 48, height = 48 }, { damage = 0, kind = "shove", source = hero })
end

local function guard()
    aim.update()
    sound.play("spread")
    shove()
    hero.speed = guard_speed
    while keys.held("guard") do
        hero.facing = aim.facing()
        wait(1)
    end
end

on("press", "guard", function()
    while keys.held("guard") do -- If a hit ends the state, she takes it up again.
        hero:act("guarding", { walk = true, turn = false }, guard)
        hero.speed = nil
        wait(1)
    end
end)

on("hurting", hero, function(_, blow)
    local source = blow.source
    if hero.state ~= "guarding" or not source or aim.off_by(aim.between(hero, source)) > 90 then return end
    sound.play("boing")
    brolly:flash("#ffffff", 6)
    if source.class == "shot" then
        source.hostile, source.speed, source.damage = false, 6, 4
        source.angle, source.rotation = aim.angle, aim.angle
    else
        shove()
    end
    return false
end)

-- Glide: a state in which she cannot fall. A tap is enough, since she never lands in a hole while she has time left.

on("press", "glide", function()
    hero:act("gliding", { walk = true, fall = false, animation = "glide" }, function()
        sound.play("glide")
        hero.speed = glide_speed
        for tick = 1, longest_glide do
            if tick > shortest_glide and not keys.held("glide") and map.terrain(hero.x, hero.y - 6) ~= "hole" then break end
            wait(1)
        end
    end)
    hero.speed = nil
end)
