-- A behaviour is called on each tick that its thing can act. All share one task, because switching between
-- coroutines costs more than most behaviours do. One that waits keeps that task, and a new one takes the rest.

---@type table<string, any>
local engine = ...

---@class engine.Behavior
---@field thing lintel.Thing
---@field body function|false
---@field task engine.Task|false While it runs or waits.

---@type engine.Behavior[]
local behaviors = {}
---@type table<lintel.Thing, engine.Behavior>
local behavior_of = {}
local cursor, last = 0, 0
---@type engine.Task?
local runner
local has_ended = false
local is_free = engine.is_free

---@param thing lintel.Thing
---@param how? function|string A function, or the name of a file in scripts/behaviors.
local function assign(thing, how)
    local body = type(how) == "string" and engine.function_of("behaviors." .. how) or how --[[@as function?]]
    local old = behavior_of[thing]
    if old then
        old.body, has_ended = false, true
        if old.task and old.task.thing then
            old.task.is_cancelled = true
        end
    end
    behavior_of[thing] = body and { thing = thing, body = body, task = false } or nil
    behaviors[#behaviors + 1] = behavior_of[thing]
end

---@param thing lintel.Thing
---@param how? string|function
function engine.members.behave(thing, how)
    if type(how) == "function" then
        engine.set_behavior(thing, "", true)
        assign(thing, how)
    else
        assign(thing, engine.set_behavior(thing, how or ""))
    end
end

function engine.assign_placed_behaviors()
    local list = engine.list_scripted()
    for at = 1, #list, 2 do
        if not engine.is_follower(list[at]) then
            assign(list[at], list[at + 1])
        end
    end
end

local function run_from_cursor()
    local task = engine.current()
    runner = task
    for at = cursor + 1, last do
        local behavior = behaviors[at]
        local body, can_act = behavior.body, is_free(behavior.thing)
        if can_act == nil then
            behavior.body, has_ended = false, true
        elseif can_act and body and not behavior.task then
            cursor, behavior.task, task.origin = at, task, body
            if engine.has_party then
                engine.keep_role(engine.role_of(engine.nearest_hero(behavior.thing)))
                engine.has_changed_hero = false
            end
            body(behavior.thing)
            behavior.task = false
            if runner ~= task then
                return
            end
        end
    end
    cursor = last
end

local function drop_ended()
    local kept = {}
    for _, behavior in ipairs(behaviors) do
        if behavior.body then
            kept[#kept + 1] = behavior
        elseif behavior_of[behavior.thing] == behavior then
            behavior_of[behavior.thing] = nil
        end
    end
    behaviors, has_ended = kept, false
end

function engine.run_behaviors()
    cursor, last = 0, #behaviors
    while cursor < last do
        local task = engine.start(run_from_cursor)
        runner = nil
        if not task.is_done then
            task.thing, task.is_cancelled = behaviors[cursor].thing, not behaviors[cursor].body
            task.keeps_hero = engine.has_changed_hero
        end
    end
    if has_ended then
        drop_ended()
    end
end
