-- The fight with the Great Kettle. One of his own embers knocks his lid off, and only then can rain get in.
-- It takes three rounds to put him out, and he spits more embers in each.

local aim = require("aim")

local kettle = map.find("kettle")
local full_health, round_health, dazed_ticks = kettle.health, 8, 220
local is_dazed = false

---@return integer # From 1 to 3.
local function round()
    return (full_health - kettle.health) // round_health + 1
end

---@param count integer
---@param gap number The degrees between embers.
local function spit(count, gap)
    local middle = aim.between(kettle, hero)
    for index = 1, count do
        kettle:shoot("ember", hero, { angle = middle + (index - (count + 1) / 2) * gap })
    end
    sound.play("blast", { at = kettle, pitch = 1.6, volume = 0.5 })
    kettle:hold(24, "attack")
end

local function boil()
    local hob = map.find("hob")
    kettle:walk_to(hob.x + math.random(-130, 130), hob.y + math.random(-20, 20), 1 + round() / 2)
    sound.play("whistle", { at = kettle, pitch = 0.8 + round() / 8 })
    local spout = { x = kettle.x + 56, y = kettle.y }
    map.particles(spout, { count = 20, sprite = "steam", altitude = 56, angle = 300, spread = 40, speed = 2, ticks = 45, fade = true })
    kettle:hold(50, "windup")
    spit(round() * 2 - 1, 24)
end

---Shuts his lid. He answers with a ring of embers, and in later rounds with cinders too.
local function recover()
    is_dazed, kettle.animation = false, nil
    kettle:behave(function()
        kettle:hold(40, "windup")
        camera.shake(16, 4)
        spit(11, 33)
        for index = #map.all("cinder") + 1, round() - 1 do
            map.spawn({
                class = "enemy", name = "cinder", sprite = "cinder", x = kettle.x + index * 80 - 120, y = kettle.y,
                behavior = "chase", speed = 0.9, health = 2, damage = 1, drops = "heart",
            })
        end
        kettle:behave(boil)
    end)
end

local function lose_lid()
    is_dazed = true
    sound.play("clang", { at = kettle })
    camera.shake(10, 3)
    map.particles(kettle, { count = 1, sprite = "lid", altitude = 66, angle = 255, speed = { 6, 6 }, gravity = 0.25, ticks = 50 })
    kettle:behave(function()
        kettle.animation = "dazed"
        wait(dazed_ticks)
        recover()
    end)
end

local fight = {}

---@param on_won function
function fight.begin(on_won)
    kettle:behave(boil)

    on("hurting", kettle, function(_, blow)
        if blow.kind ~= "missile" then return false end
        if is_dazed and kettle.health > 1 then return 1 end
        if is_dazed then -- The last drop calms him, and does not kill him.
            kettle:behave(nil)
            after(0, on_won)
        elseif blow.source.name == "ember" then
            lose_lid()
        else
            sound.play("clang", { at = kettle, pitch = 1.5, volume = 0.4 })
        end
        return false
    end)

    on("hit", kettle, function(_, damage)
        if damage == 0 then return end
        sound.play("hiss", { at = kettle, pitch = 0.6 + kettle.health / full_health })
        if kettle.health % round_health == 0 then recover() end
    end)

    on("draw", function()
        if kettle.animation == "calm" then return end
        draw.panel(216, 4, 208, 32)
        draw.rect(228, 15, 184 * kettle.health // full_health, 10, is_dazed and "#74d0f0" or "#f66c50")
    end)
end

return fight
