-- A beetle paws the ground and rams. Its shell sheds rain, until a shove from the brolly turns it over.

---@param beetle lintel.Thing
local function is_upright(beetle)
    return beetle.rotation == 0
end

on("hurting", "beetle", function(beetle, blow)
    if blow.kind == "shove" then
        beetle.rotation, beetle.damage = 180, 0
    elseif is_upright(beetle) then
        sound.play("clang", { at = beetle, pitch = 2, volume = 0.5 })
        return false
    end
end)

---@param self lintel.Thing
return function(self)
    if not is_upright(self) then
        for _ = 1, 8 do self:hold(30, "hurt") end
        self.rotation, self.damage = 0, self.properties.damage
    elseif self:distance(hero) < 170 then
        self:face(hero)
        self:hold(45, "windup")
        local goal = { x = hero.x * 2 - self.x, y = hero.y * 2 - self.y }
        for _ = 1, 50 do
            local has_arrived, is_blocked = self:step_toward(goal, 4)
            if has_arrived or is_blocked or not is_upright(self) then break end
            map.particles(self, { count = 1, color = "#fff2c8", size = 5, speed = 0.4, ticks = 20, fade = true })
            wait(1)
        end
        for _ = 1, 70 do -- It wanders meanwhile, so it does not ram one pillar for ever.
            if is_upright(self) then wait(1) end
        end
    end
end
