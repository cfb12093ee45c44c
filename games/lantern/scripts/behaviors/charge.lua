-- A snuffer ducks under its brass cap, where nothing harms it, and charges. Then it is dizzy: for longer, if it met a wall.

local foe = require("foe")

---@param self lintel.Thing
return function(self)
    if not foe.sees_hero(self, 64) or self.health == 0 then return end
    local angle, damage = foe.angle_to_hero(self), self.damage
    self:face(hero)
    self.shielded = true
    self:hold(40, "windup")
    self.damage = damage * 2
    local met_wall = foe.dash(self, angle, 88, 2.25)
    if met_wall then
        sound.play("land")
        camera.shake(8, 1)
    end

    self.shielded, self.damage = false, 0
    for _ = 1, met_wall and 5 or 3 do
        map.effect("twinkle", { x = self.x, y = self.y - 22, z = self.z })
        if not self:hold(30, "idle") then wait(12) end
    end
    self.damage = damage
end
