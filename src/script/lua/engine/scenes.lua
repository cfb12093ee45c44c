-- What a cutscene is made of: calls that return once they are done.

---@type table<string, any>
local engine = ...
local on_scope_exit = engine.on_scope_exit

function cutscene(body, ...)
    engine.checked_function(body)
    local task = engine.running_task()
    engine.note_scene(task and task.job)
    engine.count_cutscene(1)
    local _ <close> = on_scope_exit(function()
        engine.count_cutscene(-1)
    end)
    return body(...)
end

function menu(body, ...)
    engine.checked_function(body)
    local task = engine.current()
    task.menus = task.menus + 1
    engine.count_menu(1)
    local _ <close> = on_scope_exit(function()
        task.menus = task.menus - 1
        engine.count_menu(-1)
    end)
    return body(...)
end

---@param thing lintel.Thing
---@return boolean
local function walk(thing, ...)
    local patience = 30
    local where, stuck, has_arrived = table.pack(...), 0, false
    local function step()
        if type(where[1]) == "table" and where[1].gone and not where[1].x then
            return true
        end
        local is_there, is_blocked = thing:step_toward(table.unpack(where, 1, where.n))
        has_arrived, stuck = is_there, is_blocked and stuck + 1 or 0
        return is_there or stuck > patience or thing.gone
    end
    if not step() then
        engine.wait_until(step)
    end
    return has_arrived
end

---@param thing lintel.Thing
---@return boolean
function engine.members.walk_to(thing, ...)
    if thing.class == "hero" then
        return cutscene(walk, thing, ...)
    end
    return walk(thing, ...)
end

---@param thing lintel.Thing
---@param place table A place, which may be a thing or a marker.
---@param speed? number
---@return boolean
local function route(thing, place, speed)
    local function is_beside()
        local gap_x, gap_y = math.abs(thing.x - place.x) - thing.width / 2, math.abs(thing.y - place.y) - thing.height
        local margin = 4 * screen.scale
        return thing.z == (place.z or thing.z) and gap_x <= (place.width or 0) / 2 + margin and gap_y <= (place.height or 0) + margin
    end
    -- Someone may step into the way, or the place may move.
    for _ = 1, 4 do
        local corners, is_clear = engine.plan_route(thing, place), true
        local x, y = place.x, place.y
        if not corners then
            return false
        end
        for _, corner in ipairs(corners) do
            is_clear = is_clear and walk(thing, corner, speed)
            if thing.gone or (not is_clear and place.solid and is_beside()) then
                return not thing.gone
            end
        end
        if is_clear and place.x == x and place.y == y then
            return (thing.x == x // 1 and thing.y == y // 1) or is_beside()
        end
    end
    return false
end

---@param thing lintel.Thing
---@param place any
---@return boolean
function engine.members.route_to(thing, place, speed, ...)
    if type(place) == "number" then
        place, speed = { x = place, y = speed }, ...
    end
    if thing.class == "hero" then
        return cutscene(route, thing, place, speed)
    end
    return route(thing, place, speed)
end

---@param thing lintel.Thing
---@param ticks number
---@param animation? string
---@return boolean
function engine.members.hold(thing, ticks, animation)
    local health, left = thing.health, engine.checked_ticks(ticks)
    local function is_unhurt()
        return not thing.gone and thing.health >= health
    end
    local function is_over()
        engine.suspend(thing)
        left = left - 1
        return left < 0 or not is_unhurt()
    end
    thing.animation = animation or thing.animation
    local _ <close> = on_scope_exit(function()
        thing.animation = not animation and thing.animation or nil
    end)
    if not is_over() then
        engine.wait_until(is_over)
    end
    return is_unhurt()
end

---Blocks a task that would send the hero elsewhere while he is leaving: the first destination wins.
function engine.stop_if_leaving()
    while map.is_leaving do
        local job = engine.current().job or {}
        job.is_going = true
        wait(1)
    end
end

function map.go(...)
    local job = engine.current().job or {}
    if map.is_leaving and engine.is_on_this_map(...) then
        return
    end
    job.is_going = true
    engine.stop_if_leaving()
    while not engine.begin_travel(...) do
        wait(1)
        engine.stop_if_leaving()
    end
    engine.wait_until(function()
        return not engine.is_travelling()
    end, true)
    job.is_going = false
end
