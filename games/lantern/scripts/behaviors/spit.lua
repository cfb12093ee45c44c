-- A gourd swells, and then spits a pellet, which the sword can knock down.

local foe = require("foe")

---@param self lintel.Thing
return function(self)
    if not foe.sees_hero(self, 96) then return end
    self:face(hero)
    if foe.pose(self, "windup", 36) then
        self:face(hero)
        self:shoot("pellet", hero)
        foe.pose(self, "attack", 14)
    end
    wait(90)
end
