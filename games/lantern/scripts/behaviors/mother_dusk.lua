-- The boss. Each phase is a third of her health, and has its own way to bring her down to where the sword can reach.

local cast = require("cast")
local foe = require("foe")

local health_per_phase = 12
local health_per_fall = 6
local colours = { "", "_2", "_3" } -- What each phase adds to the names of her animations.
local flights = { "walk", "fly_2", "fly_3" }

local perches, braziers, mosaic = map.all("perch"), map.all("brazier"), map.find("mosaic")
local phase, perch, is_stung = 1, 1, false

on("hit", "boss", function(boss, _, weapon)
    if phase == 2 and weapon == "missile" and boss.shielded then
        is_stung, boss.animation = true, "hurt_2"
        sound.play("hit")
    end
end)

on("died", "helper", function(moth)
    map.spawn({ class = "pickup", item = "heart", x = moth.x, y = moth.y })
end)

---Flies to a place, over whatever is in the way.
---@param self lintel.Thing
---@param place lintel.Place
---@param ticks integer
local function glide(self, place, ticks)
    local x, y = self.x, self.y
    for tick = 1, ticks do
        local share = (1 - math.cos(math.pi * tick / ticks)) / 2
        self:place(x + (place.x - x) * share, y + (place.y - y) * share)
        wait(1)
    end
end

---@param self lintel.Thing
local function change_perch(self)
    perch = (perch + math.random(#perches - 1) - 1) % #perches + 1
    self.animation = flights[phase]
    glide(self, perches[perch], 60)
end

---@param self lintel.Thing
---@param count integer
---@param spread number Radians between one ember and the next.
local function throw_embers(self, count, spread)
    self:hold(36, "throw" .. colours[phase])
    local first = foe.angle_to_hero(self) - spread * (count - 1) / 2
    for ember = 0, count - 1 do
        local shot = self:shoot("ember", foe.toward(self, first + spread * ember, 100))
        if shot then shot.light = 16 end
    end
    sound.play("shoot")
    self:hold(45, flights[phase])
end

---Lies open to the sword, until she comes round or has had enough.
---@param self lintel.Thing
---@param ticks integer
local function lie_stunned(self, ticks)
    local enough = math.max(self.health - health_per_fall, (3 - phase) * health_per_phase)
    sound.play("blast", 0.6)
    camera.shake()
    self.shielded = false
    for _ = 1, ticks // 10 do
        if not self:hold(10, "stunned" .. colours[phase]) then
            self:hold(12, "hurt" .. colours[phase])
        end
        if self.health <= enough then break end
    end
    self.shielded = true
end

---Purple: she fans embers, and then dives at Pip and stuns herself.
---@param self lintel.Thing
local function dive(self)
    for _ = 1, 2 do
        change_perch(self)
        throw_embers(self, 3, 0.5)
    end
    local angle, pixels = foe.angle_to_hero(self), self:distance(hero) + 16
    sound.play("spin")
    self:hold(40, "dive")
    self.damage = 2
    foe.dash(self, angle, pixels, 2.5, "dive")
    self.damage = 0
    lie_stunned(self, 200)
end

---Red: she calls a moth, stays high and throws rings of embers, until a stone from the sling stings her.
---@param self lintel.Thing
local function circle(self)
    is_stung = false
    map.spawn({ class = "enemy", name = "helper", sprite = "moth", x = mosaic.x, y = mosaic.y - 24, behavior = "flutter, wander",
        health = 2, damage = 1, flies = true })
    repeat
        throw_embers(self, 8, math.pi / 4)
        if not is_stung then change_perch(self) end
    until is_stung
    self.animation = "hurt_2"
    glide(self, mosaic, 30)
    lie_stunned(self, 220)
end

---@return boolean
local function are_braziers_lit()
    for _, brazier in ipairs(braziers) do
        if not brazier.on then return false end
    end
    return true
end

---Night blue: she puts out the braziers and hunts Pip in the dark, shedding dust, until all four are lit again.
---@param self lintel.Thing
local function hunt(self)
    self.animation = "throw_3"
    glide(self, mosaic, 30)
    for _, brazier in ipairs(braziers) do
        brazier.on = false
        map.effect("puff", brazier)
    end
    local lantern = hero.light
    hero.light = 36
    screen.darken(0.95, 40)
    self.animation, self.damage = "fly_3", 1
    local shedding = every(45, function()
        local dust = map.spawn({ class = "enemy", name = "dust", sprite = "dust", x = self.x, y = self.y })
        dust.damage, dust.shielded, dust.light = 1, true, 14
        after(180, function() dust:remove() end)
    end)
    while not are_braziers_lit() do
        self:step_toward(hero, 0.5)
        wait(1)
    end
    self.damage = 0
    shedding.cancel()
    for _, dust in ipairs(map.all("dust")) do
        dust:remove()
    end
    self.animation, hero.light = "hurt_3", lantern
    screen.darken(map.properties.darkness, 10)
    glide(self, mosaic, 30)
    lie_stunned(self, 260)
end

---@param self lintel.Thing
local function begin_next_phase(self)
    phase = phase + 1
    self.animation = flights[phase]
    map.spawn({ class = "pickup", item = "heart", x = mosaic.x, y = mosaic.y + 32, light = 16 })
    camera.shake(30)
    glide(self, mosaic, 30)
    if phase == 2 then
        say("Enough! Up here, your little knife cannot reach me.", cast.dusk)
        say("My sling can, though. And I can jump those embers!", cast.pip)
        items.choose("sling")
    else
        say("Then I shall have ALL the light!", cast.dusk)
        say("The braziers! If I strike all four alight, she will be dazzled.", cast.pip)
    end
end

local attacks = { dive, circle, hunt }

---@param self lintel.Thing
return function(self)
    if self.health <= (3 - phase) * health_per_phase then
        cutscene(begin_next_phase, self)
    end
    attacks[phase](self)
end
