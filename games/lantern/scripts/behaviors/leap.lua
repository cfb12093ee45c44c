-- Soot flattens itself, leaps a long way, and lands in a puff. Its eyes glow as it gets ready.

local foe = require("foe")

---@param self lintel.Thing
return function(self)
    if not foe.sees_hero(self, 56) then return end
    local angle = foe.angle_to_hero(self)
    self.light = 20
    if foe.pose(self, "windup", 36) then
        sound.play("jump", 0.5)
        foe.dash(self, angle, 56, 2)
        map.effect("puff", self)
        foe.pose(self, "idle", 45)
    end
    self.light = 0
    wait(40)
end
