-- Where the brolly points: along the right stick, at the pointer, or else the way that Sedge walks.

local aim = {
    angle = 0, -- Degrees clockwise from east.
    is_by_pointer = false,
}

local facings = { "right", "down", "left", "up" }
local assist_range, assist_angle = 280, 40

---@param from lintel.Place
---@param to lintel.Place
---@return number degrees
function aim.between(from, to)
    return math.deg(math.atan(to.y - from.y, to.x - from.x))
end

---How far an angle is from the aim, from 0 to 180 degrees.
---@param angle number
---@return number
function aim.off_by(angle)
    return math.abs((angle - aim.angle + 180) % 360 - 180)
end

---The point that lies so many pixels from Sedge's feet, along the aim.
---@param pixels number
---@return lintel.Place
function aim.ahead(pixels)
    local radians = math.rad(aim.angle)
    return { x = hero.x + math.cos(radians) * pixels, y = hero.y + math.sin(radians) * pixels }
end

---@return lintel.Facing
function aim.facing()
    return facings[math.floor((aim.angle + 45) % 360 / 90) % 4 + 1]
end

---Keys give only eight directions, so this turns the aim to the nearest target that is roughly ahead.
local function assist()
    local best, nearest = nil, assist_range
    for _, thing in ipairs(map.near(hero, assist_range)) do
        local is_target = thing.class == "enemy" or thing.class == "switch" and not thing.on
        if is_target and thing:distance(hero) < nearest and aim.off_by(aim.between(hero, thing)) < assist_angle then
            best, nearest = thing, thing:distance(hero)
        end
    end
    aim.angle = best and aim.between(hero, best) or aim.angle
end

---@param less string
---@param more string
---@return integer
local function axis(less, more)
    return (keys.held(more) and 1 or 0) - (keys.held(less) and 1 or 0)
end

local heading = ({ right = 0, down = 90, left = 180, up = 270 })[hero.facing]

---Reads this tick's keys, pointer and stick.
function aim.update()
    local stick_x, stick_y = keys.stick()
    local has_stick = stick_x ~= 0 or stick_y ~= 0
    local walk_x, walk_y = axis("left", "right"), axis("up", "down")
    if has_stick then
        heading = math.deg(math.atan(stick_y, stick_x))
    elseif walk_x ~= 0 or walk_y ~= 0 then
        heading = math.deg(math.atan(walk_y, walk_x))
    end
    aim.is_by_pointer = pointer.moved or keys.held("click") or aim.is_by_pointer and not has_stick and not keys.held("squirt")
    if aim.is_by_pointer then
        aim.angle = aim.between(hero, { x = pointer.map_x, y = pointer.map_y + 12 }) -- Shots fly above the ground.
    else
        aim.angle = heading
        if not has_stick then assist() end
    end
end

return aim
