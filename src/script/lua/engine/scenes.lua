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
    if thing == hero then
        return cutscene(walk, thing, ...)
    end
    return walk(thing, ...)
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

function map.go(destination)
    local job = engine.current().job or {}
    if map.is_leaving and engine.is_on_this_map(destination) then
        return
    end
    job.is_going = true
    engine.stop_if_leaving()
    while not engine.begin_travel(destination) do
        wait(1)
        engine.stop_if_leaving()
    end
    engine.wait_until(function()
        return not engine.is_travelling()
    end, true)
    job.is_going = false
end
