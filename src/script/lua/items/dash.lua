-- The hero darts straight ahead, over any terrain, until he has gone the item's range or meets something.

local steps = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }

---@param who lintel.Thing
---@param item lintel.Item
return function(who, item)
    local dx, dy = table.unpack(steps[who.facing])
    who:act("dashing", { fall = false }, function()
        sound.play("throw")
        map.effect("puff", who)
        local left = item.range
        while left > 0 do
            local step = math.min(item.speed, left)
            left = who:move(dx * step, dy * step) and left - step or 0
            wait()
        end
    end)
end
