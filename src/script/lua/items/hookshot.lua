-- A hook flies straight ahead. It pulls the hero to furniture, fetches pickups, flips switches and stuns enemies.

local steps = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local holds_fast = { pot = true, block = true, chest = true, sign = true }

---@class Hook
---@field who lintel.Thing
---@field item lintel.Item
---@field dx integer
---@field dy integer
---@field length number From the middle of the hero's box.

---@param hook Hook
---@return number x
---@return number y
local function point_along(hook, length)
    return hook.who.x + hook.dx * length, hook.who.y - hook.who.height // 2 + hook.dy * length
end

---Sends the hook out until it meets something. Returns whether it holds.
---@param hook Hook
---@return boolean
local function throw(hook)
    local who, item, half = hook.who, hook.item, 3 * screen.scale
    local blow = { kind = "boomerang", source = who, damage = item.damage, stun = item.stun }
    while hook.length < item.range do
        -- A little at a time, so that it skips no thin wall.
        for _ = 1, math.ceil(item.speed) do
            hook.length = math.min(hook.length + item.speed / math.ceil(item.speed), item.range)
            local x, y = point_along(hook, hook.length)
            local met = map.strike({ x = x - half, y = y - half, width = 2 * half, height = 2 * half }, blow)
            for _, thing in ipairs(met) do
                if holds_fast[thing.class] and thing.solid then
                    return true
                end
            end
            if met[1] or map.is_wall(x, y, who.z) then
                return false
            end
        end
        wait()
    end
    return false
end

---@param hook Hook
local function show(hook)
    local who, lift = hook.who, 2 * screen.scale
    local options = { facing = who.facing, z = who.z }
    for length = hook.length, 6 * screen.scale, -5 * screen.scale do
        local x, y = point_along(hook, length)
        options.foot, options.animation = y + who.height // 2, length == hook.length and "hook" or "link"
        draw.sprite("chain", x, y - lift, options)
    end
end

---@param who lintel.Thing
---@param item lintel.Item
return function(who, item)
    ---@type Hook
    local hook = { who = who, item = item, dx = steps[who.facing][1], dy = steps[who.facing][2], length = 0 }
    local _ <close> = on("draw", function() show(hook) end)
    local holds = false
    who:act("hooking", function()
        sound.play("shoot")
        holds = throw(hook)
        while not holds and hook.length > 0 do
            hook.length = hook.length - 2 * item.speed
            wait()
        end
    end)
    if holds then
        who:act("pulled", { fall = false, hurt = false }, function()
            sound.play("lift")
            while hook.length > 0 and who:move(hook.dx * item.speed, hook.dy * item.speed) do
                hook.length = hook.length - item.speed
                wait()
            end
        end)
    end
end
