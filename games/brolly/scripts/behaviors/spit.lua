-- A prickle swells, and then spits a thorn.

---@param self lintel.Thing
return function(self)
    if self:distance(hero) > 220 then return end
    self:hold(40, "windup")
    local thorn = self:shoot("thorn", hero)
    if thorn then thorn.rotation = thorn.angle end
    sound.play("shoot", { at = self, pitch = 1.3 })
    self:hold(14, "attack")
    wait(70)
end
