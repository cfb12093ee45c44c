-- Saves, options and prompts for text. An answer from outside begins with true, or else with false and the reason.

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

for _, name in ipairs({ "can_save", "last_slot", "unsaved", "autosaves", "is_rebinding", "network" }) do
    system[name] = function()
        return (requests[name]())
    end
end

function system.save(slot, label)
    engine.current()
    local is_done, outcome = requests.save(slot_name(slot), tostring(label or map.properties.title or ""))
    if is_done == false then
        return nil, outcome
    end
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

local longest_text = 200
local is_prompt_open = false

function ask_text(prompt, options)
    engine.check_options(options, "most", "text", "letters", "backdrop")
    options = options or {}
    local most = options.most or 12
    if type(most) ~= "number" or not math.tointeger(most) or most < 1 or most > longest_text then
        error(("`most` is %s; make it a whole number from 1 to %d"):format(tostring(most), longest_text), 0)
    end
    local texts = { { "the prompt", prompt }, { "`text`", options.text or "" }, { "`letters`", options.letters or "" } }
    for _, text in ipairs(texts) do
        if type(text[2]) ~= "string" or not utf8.len(text[2]) then
            error(("%s is no text; make it a string in UTF-8"):format(text[1]), 0)
        end
    end
    if utf8.len(options.text or "") > most or utf8.len(options.letters or "") > longest_text then
        error(("`text` may have %d letters, and `letters` %d; shorten them"):format(most, longest_text), 0)
    end
    local backdrop = options.backdrop and engine.checked_function(options.backdrop)
    engine.note_scene(engine.current().job)
    if is_prompt_open then
        engine.wait_until(function() return not is_prompt_open end, true)
    end
    is_prompt_open = true
    engine.count_text_prompt(1)
    local _ <close> = engine.on_scope_exit(function()
        is_prompt_open = false
        engine.count_text_prompt(-1)
    end)
    local checked = { most = math.tointeger(most), text = options.text or "", letters = options.letters, backdrop = backdrop }
    return menu(engine.function_of("menus.ask_text"), prompt, checked)
end

function system.restart()
    engine.stop_if_leaving()
    requests.restart()
    await_answer()
end

function system.drop_out()
    requests.drop_out()
end

function system.host()
    granted(requests.host())
end

function system.join(address, code)
    if type(address) ~= "string" or type(code) ~= "string" then
        error('the address or the code is no text; write them as in system.join("192.168.1.20", "k7m2qx")', 0)
    end
    granted(requests.join(address, code))
end

function system.quit()
    engine.stop_if_leaving()
    requests.quit()
end
