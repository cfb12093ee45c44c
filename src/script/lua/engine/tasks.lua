-- All of a game's code runs in tasks. Each is a coroutine that may wait, and they take turns oldest first.

---@type table<string, any>
local engine = ...

---@class engine.Task
---@field thread thread
---@field origin function The game's own code in it, to blame for an error that has no line.
---@field menus integer How many it has open. With any, it runs while play stands still.
---@field since integer The turn in which it last ran.
---@field ticks integer Left to wait.
---@field is_ready? fun(): any In place of `ticks`.
---@field is_urgent? boolean `is_ready` is asked while play stands still too.
---@field thing? lintel.Thing It ends when this is gone.
---@field is_over? fun(): boolean It ends when this returns true.
---@field must_answer? string The event whose handler it runs, if that cannot wait.
---@field role engine.Role|false
---@field keeps_hero? boolean It has changed him, so it must not turn to a nearer one before it can undo that.
---@field job? engine.Job Behaviours and the engine's own tasks have none.
---@field speaker? table Whom the hero talks to in it.
---@field is_cancelled? boolean
---@field is_done? boolean

---@type engine.Task[]
local waiting = {}
---@type engine.Task?
local current
engine.waiting = waiting
---A task runs at most once in a turn.
engine.turn = 0
local create, running, yield, close = coroutine.create, coroutine.running, coroutine.yield, coroutine.close

---@param task engine.Task
local function resume(task, ...)
    local outer, job, outer_role = current, task.job, engine.role
    if task.role ~= outer_role then
        engine.take_role(task.role)
    end
    local mark = job and engine.begin_turn_of(task)
    current, task.since, task.ticks, task.is_ready = task, engine.turn, 1, nil
    task.is_done = not engine.resume(task, ...)
    current = outer
    if engine.role ~= outer_role then
        engine.take_role(outer_role)
    end
    if job then
        engine.end_turn_of(task, mark)
    end
end

---Runs `body` at once, up to its first wait.
---@param job? engine.Job
---@param body function
---@return engine.Task
function engine.start_job(job, body, ...)
    ---@type engine.Task
    local task = { thread = create(body), origin = body, menus = 0, since = engine.turn, ticks = 1, job = job, role = engine.role }
    resume(task, ...)
    if not task.is_done then
        waiting[#waiting + 1] = task
    end
    return task
end

---@param body function
---@return engine.Task
function engine.start(body, ...)
    return engine.start_job(nil, body, ...)
end

---Unlike `engine.current`, this also works inside a coroutine that the game has made.
---@return engine.Task?
function engine.running_task()
    return current
end

---@return engine.Task
function engine.current()
    if not current or current.thread ~= running() then
        error("this waits, which a coroutine of your own cannot do; use after(0, ...) to start a task", 0)
    elseif current.must_answer then
        error(("this waits, which a handler of '%s' cannot do; use after(0, ...) to start a task"):format(current.must_answer), 0)
    end
    return current
end

---@param is_ready fun(): any Asked on each later tick.
---@param is_urgent? boolean
function engine.wait_until(is_ready, is_urgent)
    local task = engine.current()
    task.is_ready, task.is_urgent = is_ready, is_urgent
    yield()
end

---@param ticks any
---@return number
function engine.checked_ticks(ticks)
    if type(ticks) ~= "number" or ticks ~= ticks or ticks < 0 then
        error(("the ticks are %s; make them a number from 0 up"):format(tostring(ticks)), 0)
    end
    return ticks
end

---@param body any
---@return function
function engine.checked_function(body)
    if type(body) ~= "function" then
        error(("a function is needed, and this is a %s; write function() ... end"):format(type(body)), 0)
    end
    return body
end

---For a `<close>` variable, so that an error or a cancelled task also undoes what was done.
---@param undo function
---@return table
function engine.on_scope_exit(undo)
    return setmetatable({}, { __close = undo })
end

---Lets so many ticks pass for a task, and resumes it if its wait is then over.
---@param task engine.Task
---@param ticks integer
---@return boolean has_run
function engine.advance(task, ticks)
    local is_ready = task.is_ready
    task.ticks = is_ready and 1 or task.ticks - ticks
    local goes_on = task.ticks <= 0
    local takes_nearest = engine.has_party and task.thing and not task.keeps_hero and not (task.role and task.role.is_own)
    if takes_nearest then
        task.role, engine.has_changed_hero = engine.role_of(engine.nearest_hero(task.thing)), false
    end
    if is_ready then
        local outer_role = engine.take_role(task.role)
        engine.polled = task
        goes_on = is_ready()
        engine.polled = false
        engine.take_role(outer_role)
    end
    if goes_on then
        resume(task)
    end
    if takes_nearest then
        task.keeps_hero = engine.has_changed_hero
    end
    return goes_on and true or false
end

---@param has_played boolean
function engine.run_tasks(has_played)
    local kept = 0
    for at = 1, #waiting do
        local task = waiting[at]
        local is_ready = task.is_ready
        if task.is_done or task.is_cancelled or (task.thing and task.thing.gone) or (task.is_over and task.is_over()) then
            close(task.thread)
            task.is_done = true
        elseif task.since < engine.turn and (has_played or task.menus > 0 or (is_ready and task.is_urgent)) then
            engine.advance(task, 1)
        end
    end
    for at = 1, #waiting do
        local task = waiting[at]
        waiting[at] = nil
        if not task.is_done then
            kept = kept + 1
            waiting[kept] = task
        end
    end
end

function wait(ticks)
    if type(ticks) == "function" then
        local task = current
        local function is_met()
            return engine.is_met_by_any(task, ticks)
        end
        if not is_met() then
            local job = engine.current().job
            if job then
                job.awaits_play = true
            end
            engine.wait_until(is_met)
        end
    elseif engine.checked_ticks(ticks or 1) > 0 then
        engine.current().ticks = math.ceil(math.min(ticks or 1, 1 << 53))
        yield()
    end
end

local closes_by_cancelling = { __close = function(timer) timer.cancel() end }

---@param cancel function
---@return lintel.Timer
function engine.new_timer(cancel)
    return setmetatable({ cancel = cancel }, closes_by_cancelling)
end

---@param origin function
---@param body function
---@return lintel.Timer
local function timer_for(origin, body)
    local task = engine.start_timer(current, function()
        engine.current().origin = origin
        body()
    end)
    return engine.new_timer(function() task.is_cancelled = true end)
end

function after(ticks, body)
    engine.checked_ticks(ticks)
    engine.checked_function(body)
    return timer_for(body, function()
        wait(ticks)
        body()
    end)
end

function every(ticks, body)
    ticks = math.max(engine.checked_ticks(ticks), 1)
    engine.checked_function(body)
    return timer_for(body, function()
        local job = engine.current().job --[[@as engine.Job]]
        while true do
            job.is_resting, job.depth = true, 0
            wait(ticks)
            job.is_resting = false
            body()
        end
    end)
end
