-- A burr crouches, and then hops at Pip. Between hops, the built-in behaviours that the map names beside this one move it.

local foe = require("foe")

---@param self lintel.Thing
return function(self)
    if not foe.sees_hero(self, 40) then return end
    local angle = foe.angle_to_hero(self)
    if self:hold(26, "windup") then
        foe.dash(self, angle, 36, 2)
        self:hold(30, "idle")
    end
    wait(30)
end
