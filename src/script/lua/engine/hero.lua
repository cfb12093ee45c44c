-- The hero's states, verbs and items that scripts supply.

---@type table<string, any>
local engine = ...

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
    local parent = engine.current()
    local number = engine.begin_state(thing, name, options)
    if not number then
        return false
    end
    local before, animation = thing.animation, options and options.animation
    local is_finished, is_over = false, false
    local function is_interrupted()
        return not engine.is_in_state(thing, number) or map.is_leaving
    end
    local function finish()
        if not is_over and animation and thing.animation == animation then
            thing.animation = before
        end
        is_over = true
        engine.end_state(thing, number)
    end
    local _ <close> = engine.on_scope_exit(finish)
    thing.animation = animation or before
    local task = engine.start_timer(parent, function()
        local own = engine.current()
        own.origin, own.is_over = body, is_interrupted
        body(thing)
        is_finished = true
        finish()
    end)
    if not task.is_done then
        engine.wait_until(function()
            return is_finished or is_interrupted()
        end)
    end
    return is_finished
end

---@type table<string, engine.Task>
local running = {}

---Starts the function of a module, unless its last run is still waiting.
---@param module string
---@param key string
local function run_once(module, key, ...)
    if not running[key] or running[key].is_done then
        running[key] = engine.start_job(engine.new_job("event"), function(...)
            local body = engine.function_of(module)
            engine.current().origin = body
            body(...)
        end, ...)
    end
end

---@param who lintel.Thing
---@param name string
---@param key? string
function engine.use_item(who, name, key)
    local item = items.info(name)
    item.key = key
    run_once(item.use == "script" and "items." .. name or "lintel.items." .. item.use, "items." .. name, who, item)
end

---@param who lintel.Thing
---@param name string
---@param thing? lintel.Thing
function engine.use_verb(who, name, thing)
    run_once("verbs." .. name, name, who, thing)
end
