-- Changes to the screen and the camera that take time.

---@type table<string, any>
local engine = ...

---Calls `show` with a share that grows to 1 over so many ticks.
---@param ticks? number
---@param show fun(share: number)
local function over_time(ticks, show)
    local length, done = math.ceil(engine.checked_ticks(ticks or 0)), 0
    if length == 0 then
        return show(1)
    end
    show(0)
    engine.wait_until(function()
        done = done + 1
        show(done / length)
        return done >= length
    end)
end

local fade_color = "#000000"

function screen.fade(amount, ticks, color)
    fade_color = color or (amount == 0 and fade_color) or "#000000"
    local before = engine.set_fade(amount, fade_color)
    over_time(ticks, function(share)
        engine.set_fade(before * (1 - share) + amount * share, fade_color)
    end)
end

function screen.darken(amount, ticks)
    local before = engine.set_darkness(amount)
    over_time(ticks, function(share)
        engine.set_darkness(before * (1 - share) + amount * share)
    end)
end

function screen.tint(color, ticks)
    local before = engine.set_tint(color)
    over_time(ticks, function(share)
        engine.set_tint(color, before, share)
    end)
end

---@type lintel.Place?
local followed

function camera.look_at(place, ticks)
    if type(place) ~= "table" then
        error("the place is not a table; give a thing, a marker or {x = ..., y = ...}", 0)
    end
    followed = nil
    local from_x, from_y = engine.set_focus(place)
    local to_x, to_y = engine.set_focus(place)
    local start_x, start_y = place.x, place.y
    over_time(ticks, function(share)
        local eased = share * share * (3 - 2 * share)
        local x, y = to_x + (place.x or start_x) - start_x, to_y + (place.y or start_y) - start_y
        engine.set_focus(from_x + (x - from_x) * eased, from_y + (y - from_y) * eased)
    end)
    local thing = place --[[@as lintel.Thing]]
    followed = (thing.class ~= "hero" or thing.gone == nil) and place or nil
    engine.set_focus(followed)
end

function engine.follow_with_camera()
    if followed and followed.x then
        engine.set_focus(followed)
    end
end
