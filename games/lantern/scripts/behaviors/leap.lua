-- Soot flattens itself, leaps a long way, and lands in a puff. Its eyes glow as it gets ready.

local foe = require("foe")

---@param self lintel.Thing
return function(self)
    if not foe.sees_hero(self, 56) then return end
    local angle = foe.angle_to_hero(self)
    self.light = 20
    if self:hold(36, "windup") then
        sound.play("jump", 0.5)
        foe.dash(self, angle, 56, 2)
        map.effect("puff", self)
        self:hold(45, "idle")
    end
    self.light = 0
    wait(40)
end
