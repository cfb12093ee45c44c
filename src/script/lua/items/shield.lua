-- While the item's key is held, the hero walks without turning, and blocks what comes at his front.

---Where the shield is held, from his foot point, at scale 1.
local holds = { up = { -3, -3 }, right = { 6, 0 }, down = { 3, 2 }, left = { -6, 0 } }
local steps = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local blockable = { touch = true, missile = true, sword = true, boomerang = true }

---@param who lintel.Thing
---@param item lintel.Item
return function(who, item)
    who:act("shielding", { walk = true, turn = false, sword = true }, function()
        local _ <close> = on("hurting", who, function(_, blow)
            if blow.from ~= who.facing or not blockable[blow.kind] then
                return
            end
            sound.play("switch")
            if blow.kind == "touch" then
                -- Both bounce, so he cannot walk through one that has its back to a wall.
                blow.source:hurt(0, who)
                who:move(-steps[who.facing][1] * (who.speed + 1), -steps[who.facing][2] * (who.speed + 1))
            end
            return false
        end)
        local _ <close> = on("draw", function()
            local dx, dy = table.unpack(holds[who.facing])
            local foot = who.y + (who.facing == "up" and -1 or 1)
            local x, y = who.x + dx * screen.scale, who.y + dy * screen.scale - who.altitude
            draw.sprite("held_shield", x, y, { facing = who.facing, z = who.z, foot = foot })
        end)
        if item.key then
            wait(function() return not keys.held(item.key) end)
        else
            wait(item.ticks)
        end
    end)
end
