-- Saves and options. An answer from outside begins with true, or else with false and the reason.

---@type table<string, any>
local engine = ...

---@return boolean
local function always()
    return true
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
---@return string
local function slot_name(slot)
    local name = tostring(math.type(slot) and math.tointeger(slot) or slot)
    if slot == nil or not name:find("^[a-z0-9_-]+$") or #name > 32 then
        error(("'%s' cannot name a slot; use a number, or up to 32 small letters, digits, - and _"):format(name), 0)
    end
    return name
end

function system.can_save()
    return (engine.ask("can_save"))
end

function system.save(slot, label)
    engine.current()
    engine.ask("save", slot_name(slot), tostring(label or map.properties.title or ""))
    engine.wait_until(always, true)
    local is_done, outcome = engine.ask("saved")
    if is_done then
        return outcome
    end
    return nil, outcome
end

function system.load(slot)
    engine.current()
    local is_found, reason = engine.ask("load", slot_name(slot))
    if is_found then
        engine.wait_until(always, true)
    end
    return reason or "the save does not fit this game"
end

function system.slot(slot)
    local is_used, label, ticks, health, max_health = engine.ask("slot", slot_name(slot))
    if is_used then
        return { label = label, ticks = ticks, health = health, max_health = max_health }
    end
    return nil, label
end

function system.option(name)
    return granted(engine.ask("option", name))
end

function system.set_option(name, value)
    granted(engine.ask("set_option", name, value))
end

function system.binding(key)
    return granted(engine.ask("binding", key))
end

function system.rebind(key)
    granted(engine.ask("rebind", key))
end

function system.is_rebinding()
    return (engine.ask("is_rebinding"))
end

function system.restart()
    engine.ask("restart")
    engine.wait_until(always, true)
end

function system.quit()
    engine.ask("quit")
end
