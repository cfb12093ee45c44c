-- A job is a task that may be half way between a cause and its reward: say, a boss has died, and the script waits
-- before it drops the key. A snapshot holds no Lua state, so one taken then would lose the key. Snapshots are therefore
-- taken only on ticks with no open job, and jobs that are open as the hero leaves the map are fast-forwarded.

---@type table<string, any>
local engine = ...

---@class engine.Job
---@field stake integer What a snapshot taken now could lose: `none`, `slight` or `lasting`.
---@field since integer The clock when it first had a stake.
---@field causes integer The count of changes to things, as of its last turn.
---@field depth integer How many timers led to it.
---@field is_event boolean An event began it, or the job that it goes on with.
---@field is_entering? boolean It is the first turn of a script that runs again on each visit.
---@field is_resting? boolean It is between two rounds of `every`.
---@field awaits_play? boolean It waits for a condition of the game's own.
---@field was_polling? boolean Something changed while it waited in a loop.
---@field texts? integer How many it has shown from a loop as the hero leaves.
---@field loop? "open"|"endless" The loop that it waits in.
---@field is_open? boolean
---@field is_listed? boolean
---@field is_going? boolean It is what takes the hero away.
---@field was_fast_forwarded? boolean
---@field timers? engine.Task[] Started in this turn.
---@field drops? lintel.Thing[] Pickups that it has spawned.

-- `slight`: the cause can happen again after a load, so only a short wait holds snapshots back.
-- `lasting`: the cause would be saved, and never happen again.
local none, slight, lasting = 0, 1, 2
local short_wait = 10 * 60
-- A loop or a condition that goes on for so long may never end, and must not hold saves back.
local long_life = 60 * 60
-- A task that wakes this often may be looking out for a cause.
local poll_wait = 60
local max_texts = 5

---@type engine.Task[]
local open = {}
local clock = 0
local causes_before, _, items_before = engine.count_changes()
local causes_lately = causes_before

---@param job engine.Job
---@param stake integer
local function raise_stake(job, stake)
    job.since = job.stake == none and clock or job.since
    job.stake = math.max(job.stake, stake)
end

---@param kind "event"|"entry"|"other"
---@return engine.Job
function engine.new_job(kind)
    local causes, _, items = engine.count_changes()
    -- An item is the cause only of an event, since a script may use one up all the time.
    local has_cause = (kind ~= "entry" and causes ~= causes_lately) or (kind == "event" and items ~= items_before)
    local stake = (kind == "event" and slight or none) + (has_cause and 1 or 0)
    ---@type engine.Job
    local job = { stake = stake, since = clock, causes = causes, depth = 0, is_event = kind == "event" }
    job.is_entering = kind == "entry"
    return job
end

---A scene is played to its end, whatever began it.
---@param job? engine.Job
function engine.note_scene(job)
    if job then
        raise_stake(job, slight)
    end
end

---@param task engine.Task
local function open_job(task)
    local job = task.job --[[@as engine.Job]]
    job.is_open = true
    if not job.is_listed then
        job.is_listed, open[#open + 1] = true, task
    end
end

---@param job engine.Job
---@return boolean
local function is_overdue(job)
    return (job.loop or job.awaits_play or job.stake == slight) and clock - job.since > long_life or false
end

---@param task engine.Task
local function classify(task)
    local job = task.job --[[@as engine.Job]]
    job.loop = job.stake > none and not task.is_done and engine.loop_around(task.thread) or nil
    job.loop = job.loop or job.depth > 2 and "open" or nil
    if job.was_polling and not job.loop then
        raise_stake(job, lasting)
    end
    if job.awaits_play and not job.loop then
        job.since = clock
    end
    if job.is_resting or job.loop == "endless" or (job.stake == slight and is_overdue(job)) then
        job.stake = none
    end
    local is_short = not job.loop and not job.awaits_play and task.ticks <= short_wait
    job.is_open, job.was_polling = false, false
    if not task.is_done and not is_overdue(job) and (job.stake == lasting or (job.stake == slight and is_short)) then
        open_job(task)
    end
end

---@param task engine.Task
---@return integer mark For `end_turn_of`.
function engine.begin_turn_of(task)
    local job = task.job --[[@as engine.Job]]
    local causes, writes = engine.count_changes()
    if causes ~= job.causes then
        -- Scripts hear of what they did themselves a tick later.
        raise_stake(job, job.awaits_play and causes ~= causes_lately and lasting or slight)
        job.was_polling = engine.loop_around(task.thread) == "open"
    end
    job.awaits_play = false
    return writes
end

---@param task engine.Task
---@param mark integer
function engine.end_turn_of(task, mark)
    local job = task.job --[[@as engine.Job]]
    local causes, writes = engine.count_changes()
    if writes ~= mark then
        raise_stake(job, job.is_entering and slight or lasting)
    end
    job.causes, job.is_entering = causes, false
    if job.drops and (job.stake == lasting or writes ~= mark or job.was_polling) then
        for _, pickup in ipairs(job.drops) do
            engine.keep_drop(pickup)
        end
        job.drops = nil
    end
    if job.timers then
        for _, timer in ipairs(job.timers) do
            -- A timer carries on the job that started it.
            local child = timer.job --[[@as engine.Job]]
            raise_stake(child, job.stake)
            child.since = job.stake > none and job.since or child.since
            classify(timer)
        end
        job.timers = nil
    end
    classify(task)
    if job.is_resting then
        job.drops = nil
    end
end

---@param task? engine.Task
---@return engine.Job? job Nil if the task is in an endless loop.
local function finite_job_of(task)
    return task and engine.loop_around(task.thread) ~= "endless" and task.job or nil
end

---@param parent? engine.Task
---@param body function
---@return engine.Task
function engine.start_timer(parent, body)
    local from = finite_job_of(parent)
    local job = engine.new_job(from and from.is_entering and "entry" or "other")
    if from then
        job.depth, job.is_event = from.depth + 1, from.is_event
    end
    local timer = engine.start_job(job, body)
    if from then
        from.timers = from.timers or {}
        table.insert(from.timers, timer)
    end
    return timer
end

---A pickup that rewards something lasting waits for the hero, even from visit to visit.
---@param task? engine.Task
---@param pickup lintel.Thing
function engine.note_drop(task, pickup)
    local job = finite_job_of(task)
    if not (job and job.is_event) then
        engine.replace_drop(pickup)
    end
    if job then
        job.drops = job.drops or {}
        table.insert(job.drops, pickup)
    end
end

local function forget_closed_jobs()
    local kept = 0
    for at = 1, #open do
        local task = open[at]
        local job = task.job --[[@as engine.Job]]
        open[at] = nil
        -- One that only polls has no stake, and its next turn is soon.
        job.is_open = job.is_open and (job.stake == none or not is_overdue(job))
        job.is_listed = job.is_open and not task.is_done and not task.is_cancelled
        if job.is_listed then
            kept = kept + 1
            open[kept] = task
        end
    end
    engine.set_open_job(kept > 0)
end

---@param has_played boolean
function engine.end_tick_of_jobs(has_played)
    if has_played then
        clock = clock + 1
        map.is_leaving = false
    end
    local causes, _, items = engine.count_changes()
    causes_lately, causes_before, items_before = causes_before, causes, items
    if causes_before ~= causes_lately then
        -- Hold snapshots back until each task that polls has seen the change.
        for _, task in ipairs(engine.waiting) do
            local job = task.job
            if job and job.causes ~= causes and not task.is_ready and task.ticks <= poll_wait then
                open_job(task)
            end
        end
    end
    forget_closed_jobs()
end

---@param task engine.Task
---@return boolean
local function needs_player(task)
    return not task.is_done and ((task.is_ready and task.is_urgent) or task.menus > 0) or false
end

---One round of fast-forwarding, which skips to the end of the shortest wait.
---@return "done"|"more"|"held" next Held if play must go on first, for a text, a menu or a save.
function engine.fast_forward_jobs()
    map.is_leaving = true
    engine.turn = engine.turn + 1
    engine.run_events()
    local due, step = {}, math.maxinteger
    for _, task in ipairs(open) do
        local job = task.job --[[@as engine.Job]]
        -- A menu that was open already may be what leads away, and never close.
        local is_left = job.is_going or task.is_done or task.is_cancelled or (task.menus > 0 and not job.was_fast_forwarded)
        -- The hero's own state ends as he leaves.
        is_left = is_left or task.is_over ~= nil
        if not is_left and needs_player(task) then
            return "held"
        elseif not is_left and job.is_open then
            due[#due + 1] = task
            step = job.awaits_play and step or math.min(step, task.ticks)
        end
    end
    local has_more = step < math.maxinteger
    clock = clock + (has_more and math.min(step, long_life) or 0)
    for _, task in ipairs(due) do
        local job = task.job --[[@as engine.Job]]
        job.was_fast_forwarded = true
        has_more = not task.is_cancelled and engine.advance(task, has_more and step or 0) or has_more
        job.texts = (job.texts or 0) + (job.loop and needs_player(task) and 1 or 0)
        if job.texts > max_texts then
            -- It could talk for ever.
            task.is_cancelled = true
            engine.close_dialogue()
        end
    end
    forget_closed_jobs()
    return has_more and "more" or "done"
end
