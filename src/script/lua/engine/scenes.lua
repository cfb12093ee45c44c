-- What a cutscene is made of: calls that return once they are done.

---@type table<string, any>
local engine = ...

---For a `<close>` variable, so that an error or a cancelled task also undoes what was done.
---@param undo function
---@return table
local function on_scope_exit(undo)
    return setmetatable({}, { __close = undo })
end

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

local is_box_taken = false

---@return boolean
local function is_box_closed()
    return not engine.read_dialogue()
end

---@return boolean
local function is_box_free()
    return not is_box_taken and is_box_closed()
end

---@param text string
---@param choices string[]
---@param options? lintel.SayOptions
---@return integer
local function converse(text, choices, options)
    engine.note_scene(engine.current().job)
    if not is_box_free() then
        engine.wait_until(is_box_free, true)
    end
    engine.open_dialogue(text, choices, options)
    is_box_taken = true
    local _ <close> = on_scope_exit(function()
        is_box_taken = false
    end)
    engine.wait_until(is_box_closed, true)
    return (select(2, engine.read_dialogue()))
end

function say(text, options)
    converse(text, {}, options)
end

function ask(text, choices, options)
    if type(choices) ~= "table" or #choices == 0 then
        error('there is nothing to choose from; give a list, as in ask("Stay?", {"Yes", "No"})', 0)
    end
    local index = converse(text, choices, options)
    return choices[index], index
end

function tr(text, ...)
    local values = table.pack(...)
    return (engine.translate(text):gsub("{(%d)}", function(digit)
        local index = tonumber(digit)
        return index >= 1 and index <= values.n and tostring(values[index]) or nil
    end))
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
    followed = place ~= hero and place or nil
    engine.set_focus(followed)
end

function engine.follow_with_camera()
    if followed and followed.x then
        engine.set_focus(followed)
    end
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
