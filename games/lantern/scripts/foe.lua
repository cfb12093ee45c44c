-- The moves that enemies are made of. Each kind in `behaviors` winds up first, so that the player has time to answer.

local foe = {}

---@param self lintel.Thing
---@param range number
---@return boolean
function foe.sees_hero(self, range)
    return self.z == hero.z and self:distance(hero) <= range
end

---The place that lies so many pixels from a thing, at an angle in radians.
---@param from lintel.Place
---@param angle number
---@param pixels number
---@return lintel.Place
function foe.toward(from, angle, pixels)
    return { x = from.x + math.cos(angle) * pixels, y = from.y + math.sin(angle) * pixels }
end

---@param self lintel.Thing
---@return number radians
function foe.angle_to_hero(self)
    return math.atan(hero.y - self.y, hero.x - self.x)
end

---Rushes in a straight line, until it has gone so far, is blocked or is hurt.
---@param self lintel.Thing
---@param angle number
---@param pixels number
---@param speed number
---@param animation? string
---@return boolean is_blocked
function foe.dash(self, angle, pixels, speed, animation)
    local health, goal = self.health, foe.toward(self, angle, pixels)
    local has_arrived, is_blocked
    self.animation = animation or "attack"
    for _ = 1, math.ceil(pixels / speed) do
        has_arrived, is_blocked = self:step_toward(goal, speed)
        wait(1)
        if has_arrived or is_blocked or self.health ~= health then break end
    end
    self.animation = nil
    return is_blocked == true
end

return foe
