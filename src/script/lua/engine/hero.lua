-- The hero's states, verbs and items that scripts supply.

---@type table<string, any>
local engine = ...

---@class engine.Act
---@field number? integer Nil while an act inside it has the hero.
---@field name string
---@field options? table
---@field task engine.Task That runs its body.

---Each hero's.
---@type table<lintel.Thing, engine.Act?>
local latest = {}

---@param thing lintel.Thing
---@param act engine.Act
---@param body function
---@return boolean is_finished
local function perform(thing, act, body)
    local before, animation = thing.animation, act.options and act.options.animation
    local is_finished, is_over = false, false
    local function is_interrupted()
        return (act.number and not engine.is_in_state(thing, act.number)) or map.is_leaving
    end
    local function finish()
        if not is_over and animation and thing.animation == animation then
            thing.animation = before
        end
        is_over = true
        engine.end_state(thing, act.number or 0)
    end
    local _ <close> = engine.on_scope_exit(finish)
    thing.animation = animation or before
    engine.start_timer(engine.current(), function()
        latest[thing], act.task = act, engine.current()
        engine.keep_role(engine.role_of(thing, true))
        act.task.origin, act.task.is_over = body, is_interrupted
        body(thing)
        is_finished = true
        finish()
    end)
    if not is_finished then
        engine.wait_until(function()
            return is_finished or is_interrupted()
        end)
    end
    return is_finished
end

---@param thing lintel.Thing
---@param name string
---@param options? table|function
---@param body? function
---@return boolean
function engine.members.act(thing, name, options, body)
    if body == nil then
        options, body = nil, options --[[@as function]]
    end
    engine.checked_function(body)
    local task = engine.current()
    local outer = latest[thing] and latest[thing].task == task and latest[thing] or nil
    if outer then
        engine.end_state(thing, outer.number)
    end
    local act = { number = engine.begin_state(thing, name, options), name = name, options = options }
    if not act.number then
        return false
    elseif not outer then
        return perform(thing, act, body)
    end
    -- The outer state goes on afterwards, and ends if the inner one is cut short.
    outer.number = nil
    local is_finished = perform(thing, act, body)
    latest[thing], outer.number = outer, is_finished and engine.begin_state(thing, outer.name, outer.options) or 0
    return is_finished
end

---@type table<string, engine.Task>
local running = {}

---Starts the function of a module, unless its last run for this hero is still waiting.
---@param module string
---@param key string
---@param who lintel.Thing
local function run_once(module, key, who, ...)
    key = key .. " " .. who.player_number
    if not running[key] or running[key].is_done then
        running[key] = engine.start_job(engine.new_job("event"), function(...)
            local body = engine.function_of(module)
            engine.current().origin = body
            body(...)
        end, who, ...)
    end
end

---@param who lintel.Thing
---@param name string
---@param key? string
function engine.use_item(who, name, key)
    local item = items.info(name)
    item.key = key
    if item.use ~= "script" then
        -- As the other built-in items do, it ends a state that allows items.
        engine.end_state(who)
    end
    run_once(item.use == "script" and "items." .. name or "lintel.items." .. item.use, "items." .. name, who, item)
end

---@param who lintel.Thing
---@param name string
---@param thing? lintel.Thing
function engine.use_verb(who, name, thing)
    run_once("verbs." .. name, name, who, thing)
end
