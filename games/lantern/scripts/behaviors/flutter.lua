-- A moth weaves toward Pip, from farther off if he has a light, and then darts.

local foe = require("foe")

---@param self lintel.Thing
return function(self)
    if foe.sees_hero(self, 36) then
        local angle = foe.angle_to_hero(self)
        if self:hold(26, "windup") then
            foe.dash(self, angle, 52, 2)
        end
        wait(50)
    elseif foe.sees_hero(self, math.max(hero.light + 12, 60)) then
        self.sway = (self.sway or 0) + 0.08
        local angle = foe.angle_to_hero(self) + math.sin(self.sway)
        self:move(math.cos(angle) * 0.75, math.sin(angle) * 0.75)
    end
end
