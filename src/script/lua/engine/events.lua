---@type table<string, any>
local engine = ...

---@class engine.Handler
---@field subject? string|table In lower case, if it is a name.
---@field body function
---@field kind? "entry"|"other" Of its jobs, if it is about nothing.
---@field tasks table<any, engine.Task> Those that may still be waiting, by what they are about.
---@field is_cancelled? boolean
---@field role engine.Role|false If it is one hero's own.
---@field was_held table<lintel.Thing, boolean> Its key, in the last tick.

---@type table<string, engine.Handler[]>
local handlers = {}
---The rows of src/schema/events.hpp, by name.
---@type table<string, {name: string, has_subject: boolean, is_about_item: boolean, is_about_key: boolean}>
local kinds = {}
local names = {}
for at, kind in ipairs(engine.list_events()) do
    handlers[kind.name], kinds[kind.name], names[at] = {}, kind, kind.name
end

---What `hero` means as a subject, but in what is one hero's own.
local any_hero = {}
---The events that are their hero's own.
local is_own = { join = true, drop_out = true, down = true, up = true, use = true, verb = true }

function on(event, subject, body)
    if not handlers[event] then
        error(("there is no event '%s'; use one of: %s"):format(tostring(event), table.concat(names, ", ")), 0)
    end
    if kinds[event].is_about_key then
        if type(subject) ~= "string" then
            error(("the event '%s' needs a key; name it, as in on(\"%s\", \"jump\", function() ... end)"):format(event, event), 0)
        end
    elseif body == nil then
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
    local role = engine.role and engine.role.is_own and engine.role
    if subject == hero and not role then
        subject = any_hero
    end
    ---@type engine.Handler
    local handler = { subject = subject --[[@as any]], body = engine.checked_function(body), tasks = {}, role = role, was_held = {} }
    handler.kind = event == "enter" and "entry" or "other"
    handler.was_held[hero] = kinds[event].is_about_key and keys.held(subject --[[@as any]])
    table.insert(handlers[event], handler)
    engine.listen(event, true)
    return engine.new_timer(function()
        handler.is_cancelled = true
        -- A new list, since the old may be in use.
        local others = {}
        for _, other in ipairs(handlers[event]) do
            others[#others + 1] = other ~= handler and other or nil
        end
        handlers[event] = others
        engine.listen(event, #others > 0)
    end)
end

---@param handler engine.Handler
---@param about any A thing, a marker or an item's name.
---@return boolean
local function is_for(handler, about)
    local subject = handler.subject
    if subject == nil or subject == about then
        return true
    elseif subject == any_hero then
        return about.class == "hero" and about.gone ~= nil
    end
    return type(about) == "table" and (subject == tostring(about.name):lower() or subject == about.class or subject == about.editor_class)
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
            elseif handler.role and not about then
                local before = engine.take_role(handler.role)
                start_once(handler, handler.body)
                engine.take_role(before)
            else
                start_once(handler, handler.body, about, ...)
            end
        end
    end
end

---A handler that names its subject takes the place of what that `says`.
---@param about table
---@param who lintel.Thing
local function talk_to(about, who)
    local list = handlers.talk
    for at = 1, #list do
        if list[at].subject and is_for(list[at], about) then
            engine.close_dialogue()
            if about.class == "npc" and about.face then
                about:face(who)
            end
            break
        end
    end
    for at = 1, #list do
        local handler = list[at]
        if is_for(handler, about) then
            start_once(handler, function()
                engine.current().origin = handler.body
                engine.current().speaker = about
                cutscene(handler.body, about, who)
            end, about)
        end
    end
end

---Runs the handlers of an event that has yet to take effect, until one returns false.
---@param event string
---@param about lintel.Thing
---@param detail any
---@param take? fun(answer: any) Is given any other answer.
---@return boolean goes_on
local function put_to_handlers(event, about, detail, take)
    local list, answer = handlers[event], nil
    for at = 1, #list do
        local handler = list[at]
        if not handler.is_cancelled and is_for(handler, about) then
            engine.start_job(engine.new_job("event"), function()
                local task = engine.current()
                task.origin, task.must_answer = handler.body, event
                answer = handler.body(about, detail)
                if take then
                    take(answer)
                end
            end)
            if answer == false then
                return false
            end
        end
    end
    return true
end

function engine.judge_blows()
    local before = engine.role
    for target, blow, who in engine.begin_blow do
        engine.take_role(engine.role_of(who))
        local lands = put_to_handlers("hurting", target, blow, function(answer)
            if answer and answer ~= true then
                blow.damage = answer
            end
            if type(blow.damage) ~= "number" or blow.damage ~= blow.damage then
                error(("the damage is %s; return a number, false or nothing"):format(tostring(blow.damage)), 0)
            end
        end)
        engine.end_blow(lands and blow.damage or nil, blow.knockback)
    end
    engine.take_role(before)
end

local function judge_falls()
    for who, hazard in engine.next_fall do
        engine.take_role(engine.role_of(who))
        engine.end_fall(put_to_handlers("fall", who, hazard))
    end
end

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
    if engine.begin_judging() then
        judge_falls()
        engine.judge_blows()
        engine.end_spent_shots()
        engine.take_events()
    end
    for event, who, about, amount, word in engine.next_event do
        engine.take_role(engine.role_of(who, is_own[event] or (event == "hit" and about == who)))
        if event == "join" then
            engine.give_first_fields(who)
        end
        if event == "talk" then
            talk_to(about, who)
        elseif event == "use" then
            engine.use_item(who, about, word)
        elseif event == "verb" then
            engine.use_verb(who, amount, about ~= who and about or nil)
        elseif event == "take" then
            engine.fire(event, about, amount, who)
        elseif event == "pause" then
            local task = engine.start(function()
                menu(function() engine.function_of("menus.pause")() end)
            end)
            task.is_over = who ~= heroes[1] and engine.first_player_pauses or nil
        elseif event ~= "hit" or amount > 0 or not is_repeated_block(about) then
            engine.fire(event, about, amount, word)
        end
    end
    engine.take_role(false)
end

---Those who start a new game together join it as its scripts begin.
function engine.greet_partners()
    local before = engine.role
    for at = 2, #heroes do
        engine.take_role(engine.role_of(heroes[at], true))
        engine.fire("join", heroes[at])
    end
    engine.take_role(before)
end

---@param who lintel.Thing
---@param has_played boolean
local function run_keys_of(who, has_played)
    local role = engine.role_of(who, true)
    engine.take_role(role)
    for _, handler in ipairs(handlers.release) do
        local was_held = handler.was_held[who]
        handler.was_held[who] = keys.held(handler.subject --[[@as any]])
        if was_held and not handler.was_held[who] and (handler.role or role) == role then
            start_once(handler, handler.body, who)
        end
    end
    for _, handler in ipairs(handlers.press) do
        if has_played and (handler.role or role) == role and keys.pressed(handler.subject --[[@as any]]) and engine.heeds_keys() then
            start_once(handler, handler.body, who)
        end
    end
end

---@param has_played boolean
function engine.run_keys(has_played)
    if not handlers.release[1] and not handlers.press[1] then
        return
    end
    for _, who in ipairs(heroes) do
        run_keys_of(who, has_played)
    end
    engine.take_role(false)
end

---What each hero touched in the last tick.
---@type table<lintel.Thing, table<table, boolean>>
local touched = {}

function engine.run_touches()
    if not handlers.touch[1] then
        return
    end
    for _, who in ipairs(heroes) do
        local before, now = touched[who] or {}, {}
        touched[who] = now
        engine.take_role(engine.role_of(who))
        for _, about in ipairs(engine.list_touched()) do
            now[about] = true
            if not before[about] then
                engine.fire("touch", about, who)
            end
        end
    end
    engine.take_role(false)
end

---What a map's display draws lies under what its menus and other tasks drew.
function engine.run_drawing()
    if handlers.draw[1] then
        local drawn = engine.send_to_back()
        engine.fire("draw")
        engine.send_to_back(drawn)
    end
end
