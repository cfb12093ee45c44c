---@type table<string, any>
local engine = ...

---@class engine.Handler
---@field subject? string|table In lower case, if it is a name.
---@field body function
---@field kind? "entry"|"other" Of its jobs, if it is about nothing.
---@field tasks table<any, engine.Task> Those that may still be waiting, by what they are about.
---@field is_cancelled? boolean

---@type table<string, engine.Handler[]>
local handlers = {}
---The rows of src/schema/events.hpp, by name.
---@type table<string, {name: string, has_subject: boolean, is_about_item: boolean}>
local kinds = {}
local names = {}
for at, kind in ipairs(engine.list_events()) do
    handlers[kind.name], kinds[kind.name], names[at] = {}, kind, kind.name
end

function on(event, subject, body)
    if not handlers[event] then
        error(("there is no event '%s'; use one of: %s"):format(tostring(event), table.concat(names, ", ")), 0)
    end
    if body == nil then
        subject, body = nil, subject
    elseif not kinds[event].has_subject then
        error(("the event '%s' is about nothing; give only a function"):format(event), 0)
    elseif type(subject) == "string" then
        subject = subject:lower()
        if engine.is_running_map_script and not kinds[event].is_about_item then
            engine.check_spelling(subject)
        end
    elseif type(subject) ~= "table" then
        error(("what the event is about is %s; give a name, or a thing that exists"):format(tostring(subject)), 0)
    end
    ---@type engine.Handler
    local handler = { subject = subject --[[@as any]], body = engine.checked_function(body), tasks = {} }
    handler.kind = event == "enter" and "entry" or "other"
    table.insert(handlers[event], handler)
    return {
        cancel = function()
            handler.is_cancelled = true
            -- A new list, since the old may be in use.
            local others = {}
            for _, other in ipairs(handlers[event]) do
                others[#others + 1] = other ~= handler and other or nil
            end
            handlers[event] = others
        end,
    }
end

---@param handler engine.Handler
---@param about any A thing, a marker or an item's name.
---@return boolean
local function is_for(handler, about)
    local subject = handler.subject
    if subject == nil or subject == about then
        return true
    end
    return type(about) == "table" and (subject == tostring(about.name):lower() or subject == about.class)
end

---Starts a handler, unless its last run for the same subject is still waiting.
---@param handler engine.Handler
---@param body function
---@param about any Nil if nothing has happened but a tick.
local function start_once(handler, body, about, ...)
    local key = about or handler
    local task = handler.tasks[key]
    if not handler.is_cancelled and (not task or task.is_done) then
        -- One that starts again as soon as it ends is endless.
        local is_endless = not about and task and task.since == engine.turn
        local job = not is_endless and engine.new_job(about and "event" or handler.kind) or nil
        task = engine.start_job(job, body, about, ...)
        handler.tasks[key] = not task.is_done and task or nil
    end
end

---@param event string
---@param about? any
function engine.fire(event, about, ...)
    local list = handlers[event]
    for at = 1, #list do
        local handler = list[at]
        if is_for(handler, about) then
            if kinds[event].is_about_item then
                engine.start_job(engine.new_job("event"), handler.body, about, ...)
            else
                start_once(handler, handler.body, about, ...)
            end
        end
    end
end

---A handler that names its subject takes the place of what that `says`.
---@param about table
local function talk_to(about)
    local list = handlers.talk
    for at = 1, #list do
        if list[at].subject and is_for(list[at], about) then
            engine.close_dialogue()
            if about.class == "npc" and about.face then
                about:face(hero)
            end
            break
        end
    end
    for at = 1, #list do
        local handler = list[at]
        if is_for(handler, about) then
            start_once(handler, function()
                engine.current().origin = handler.body
                cutscene(handler.body, about)
            end, about)
        end
    end
end

---@type engine.Handler
local item_user = {
    tasks = {},
    body = function(name)
        local use = engine.function_of("items." .. name)
        engine.current().origin = use
        use(name)
    end,
}

---A sword touches a thing on each tick of a swing. If it does no damage, only the first of those fires `hit`.
---@type table<table, integer>
local blocked_at = {}
local swing_end = 0

---@param about table
---@return boolean
local function is_repeated_block(about)
    local now, swing = system.ticks(), 12
    if now > swing_end then
        blocked_at = {}
    end
    local last = blocked_at[about]
    blocked_at[about], swing_end = now, now + swing
    return last ~= nil and now - last <= 2
end

function engine.run_events()
    for event, about, amount, weapon in engine.next_event do
        if event == "talk" then
            talk_to(about)
        elseif event == "use" then
            start_once(item_user, item_user.body, about)
        elseif event == "pause" then
            engine.start(function()
                menu(function() engine.function_of("menus.pause")() end)
            end)
        elseif event ~= "hit" or amount > 0 or not is_repeated_block(about) then
            engine.fire(event, about, amount, weapon)
        end
    end
end

---@type table<table, boolean>
local touched = {}

function engine.run_touches()
    if #handlers.touch == 0 then
        return
    end
    local before = touched
    touched = {}
    for _, about in ipairs(engine.list_touched()) do
        touched[about] = true
        if not before[about] then
            engine.fire("touch", about)
        end
    end
end

---What a map's display draws lies under what its menus and other tasks drew.
function engine.run_drawing()
    if #handlers.draw > 0 then
        local drawn = engine.send_to_back()
        engine.fire("draw")
        engine.send_to_back(drawn)
    end
end
