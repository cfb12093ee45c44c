-- A gourd swells, and then spits a pellet, which the sword can knock down.

local foe = require("foe")

---@param self lintel.Thing
return function(self)
    if not foe.sees_hero(self, 96) then return end
    self:face(hero)
    if self:hold(36, "windup") then
        self:face(hero)
        self:shoot("pellet", hero)
        self:hold(14, "attack")
    end
    wait(90)
end
