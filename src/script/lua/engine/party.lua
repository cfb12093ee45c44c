-- Which hero a task is about. `hero`, `keys`, the chosen items and the text box all follow that.

---@type table<string, any>
local engine = ...

---A task that no player has set off has none, and its hero is the first who has not fallen.
---@class engine.Role
---@field hero lintel.Thing
---@field is_own boolean It is his own doing, such as an item, and nothing of it is meant for his partners.

---@type table<boolean, table<lintel.Thing, engine.Role>>
local roles = { [true] = {}, [false] = {} }

---@param who lintel.Thing
---@param is_own? boolean
---@return engine.Role
function engine.role_of(who, is_own)
    local known = roles[is_own or false]
    known[who] = known[who] or { hero = who, is_own = is_own or false }
    return known[who]
end

---@type engine.Role|false
engine.role = false

---@param role engine.Role|false
---@return engine.Role|false before
function engine.take_role(role)
    local before = engine.role
    engine.role = role
    if engine.has_party and role ~= before then
        engine.use_hero(role and role.hero or nil, role and role.is_own)
    end
    return before
end

---Changes the role of the task that is running, for its later turns too.
---@param role engine.Role|false
function engine.keep_role(role)
    engine.running_task().role = role
    engine.take_role(role)
end

function as_hero(who, body, ...)
    if type(who) ~= "table" or who.class ~= "hero" or who.gone == nil then
        error("this is no hero; give one from the list `heroes`", 0)
    end
    engine.checked_function(body)
    local before = engine.role
    engine.keep_role(engine.role_of(who, true))
    local task = engine.running_task()
    local _ <close> = engine.on_scope_exit(function()
        -- A cancelled task is closed from outside.
        if engine.running_task() == task then
            engine.keep_role(before)
        end
    end)
    return body(...)
end

---In a task with no hero, a condition is met as soon as it is for any who stands. He is then the task's hero.
---A menu is not handed over, or a stray move of a partner's mouse would lock its player out.
---@param task? engine.Task
---@param condition fun(): any
---@return boolean
function engine.is_met_by_any(task, condition)
    if not heroes[2] or not task or task.role or task.menus > 0 then
        return condition()
    end
    local first = hero
    for _, who in ipairs(heroes) do
        engine.take_role(engine.role_of(who))
        if (who.health > 0 or who == first) and condition() then
            task.role = engine.role
            return true
        end
    end
    engine.take_role(false)
    return false
end

---The fields of the game's own that its scripts gave the hero as they began.
---@type table<string, any>
local first_fields = {}

---@param value any
---@return any
local function copy_of(value)
    if type(value) ~= "table" or getmetatable(value) then
        return value
    end
    local copy = {}
    for key, held in pairs(value) do
        copy[key] = held
    end
    return copy
end

---@param who lintel.Thing
function engine.give_first_fields(who)
    for name, value in pairs(first_fields) do
        if rawget(who, name) == nil then
            rawset(who, name, copy_of(value))
        end
    end
end

function engine.share_first_fields()
    for name, value in next, hero do
        if type(name) == "string" then
            first_fields[name] = copy_of(value)
        end
    end
    for _, who in ipairs(heroes) do
        engine.give_first_fields(who)
    end
end

---The first player's pause key closes a partner's pause menu, so that one who has walked away holds nobody up.
---@return boolean
function engine.first_player_pauses()
    local before = engine.take_role(engine.role_of(heroes[1]))
    local is_pressed = keys.pressed("pause")
    engine.take_role(before)
    return is_pressed
end
