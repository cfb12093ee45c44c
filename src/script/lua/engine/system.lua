-- Saves and options. An answer from outside begins with true, or else with false and the reason.

---@type table<string, any>
local engine = ...
---A function for each kind of request in src/schema/requests.hpp.
---@type table<string, fun(name?: any, value?: any): ...>
local requests = engine.requests

---Waits one tick, even while play stands still.
local function await_answer()
    engine.wait_until(function() return true end, true)
end

---Raises the reason, since it is the script's own fault.
---@param is_granted boolean
local function granted(is_granted, ...)
    if not is_granted then
        error((...), 0)
    end
    return ...
end

---@param slot any
---@param may_be_earlier? boolean
---@return string
local function slot_name(slot, may_be_earlier)
    local name = tostring(math.type(slot) and math.tointeger(slot) or slot)
    local plain = may_be_earlier and name:match("^(.*)%.old$") or name
    if slot == nil or not plain:find("^[a-z0-9_-]+$") or #plain > 32 then
        error(("'%s' cannot name a slot; use a number, or up to 32 small letters, digits, - and _"):format(name), 0)
    end
    return name
end

---@param slot string
---@param label string
---@param ticks integer
---@param health integer
---@param max_health integer
---@param date? string
---@return lintel.Slot
local function described(slot, label, ticks, health, max_health, date)
    return { slot = slot, label = label, ticks = ticks, health = health, max_health = max_health, date = date ~= "" and date or nil }
end

for _, name in ipairs({ "can_save", "last_slot", "unsaved", "autosaves", "is_rebinding" }) do
    system[name] = function()
        return (requests[name]())
    end
end

function system.save(slot, label)
    engine.current()
    requests.save(slot_name(slot), tostring(label or map.properties.title or ""))
    local is_done, outcome
    repeat
        await_answer()
        is_done, outcome = requests.saved(slot_name(slot))
    until not is_done or outcome ~= "pending"
    if is_done then
        return outcome
    end
    return nil, outcome
end

function system.load(slot)
    engine.current()
    engine.stop_if_leaving()
    local is_found, reason = requests.load(slot_name(slot, true))
    if is_found then
        await_answer()
    end
    return reason or "the save does not fit this game"
end

function system.slot(slot)
    local name = slot_name(slot, true)
    local answer = { requests.slot(name) }
    if answer[1] then
        return described(name, table.unpack(answer, 2))
    end
    return nil, answer[2]
end

function system.saves()
    local answer, all = { requests.saves() }, {}
    for at = 1, #answer, 6 do
        all[#all + 1] = described(table.unpack(answer, at, at + 5))
    end
    return all
end

function system.option(name)
    return granted(requests.option(name))
end

function system.set_option(name, value)
    granted(requests.set_option(name, value))
end

function system.binding(key)
    return granted(requests.binding(key))
end

function system.rebind(key)
    granted(requests.rebind(key))
end

function system.restart()
    engine.stop_if_leaving()
    requests.restart()
    await_answer()
end

function system.quit()
    engine.stop_if_leaving()
    requests.quit()
end
