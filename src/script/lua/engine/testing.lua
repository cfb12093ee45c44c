-- What a test script has beside `test`, `press` and `text`.

---@type table<string, any>
local engine = ...

local max_differences = 5
local five_minutes = 5 * 60 * 60

---Things and markers hide their metatables, and are equal only to themselves.
---@param value any
---@return boolean
local function is_data(value)
    return type(value) == "table" and getmetatable(value) ~= false
end

---@param key any
---@return boolean
local function is_name(key)
    return type(key) == "string" and key:find("^[%a_][%w_]*$") ~= nil
end

---@param value any
---@param is_inside? boolean
---@return string
local function shown(value, is_inside)
    if type(value) == "table" and not is_data(value) then
        return ("the %s '%s'"):format(value.class, value.name)
    elseif not is_data(value) or getmetatable(value) then
        return type(value) == "string" and ("%q"):format(value) or tostring(value)
    end
    local parts = {}
    for key, inner in pairs(value) do
        if is_inside or #parts == max_differences then
            parts[#parts + 1] = "..."
            break
        end
        local label = key == #parts + 1 and "" or (is_name(key) and key or "[" .. shown(key, true) .. "]") .. " = "
        parts[#parts + 1] = label .. shown(inner, true)
    end
    return "{" .. table.concat(parts, ", ") .. "}"
end

---Adds a sentence to `found` for each place in which the two differ.
---@param actual any
---@param wanted any
---@param path string
---@param found string[]
---@param compared table<table, table<table, boolean>> The pairs met so far, since a table may hold itself.
local function compare(actual, wanted, path, found, compared)
    if actual == wanted then
        return
    elseif not (is_data(actual) and is_data(wanted)) then
        local place = path ~= "" and "at " .. path:gsub("^%.", "") .. ", " or ""
        found[#found + 1] = ("%s%s was expected, and it is %s"):format(place, shown(wanted), shown(actual))
        return
    end
    compared[actual] = compared[actual] or {}
    if compared[actual][wanted] then
        return
    end
    compared[actual][wanted] = true
    local keys = {}
    for _, side in ipairs({ actual, wanted }) do
        for key in pairs(side) do
            keys[key] = true
        end
    end
    for key in pairs(keys) do
        compare(actual[key], wanted[key], path .. (is_name(key) and "." .. key or "[" .. shown(key, true) .. "]"), found, compared)
    end
end

function expect(actual, wanted)
    local found = {}
    compare(actual, wanted, "", found, {})
    if #found > 0 then
        local more = #found > max_differences and ("; and %d more"):format(#found - max_differences) or ""
        error(table.concat(found, "; ", 1, math.min(#found, max_differences)) .. more, 2)
    end
end

function wait(ticks)
    if type(ticks) == "function" then
        for _ = 1, five_minutes do
            if ticks() then
                return
            end
            press("none:1")
        end
        error("the condition is still false after five minutes of play; check what it waits for", 2)
    end
    ticks = ticks or 1
    if type(ticks) ~= "number" or not (ticks >= 0 and ticks <= 1000000) then
        error(("the ticks are %s; make them a number from 0 to 1000000"):format(tostring(ticks)), 2)
    elseif ticks > 0 then
        press(("none:%d"):format(math.ceil(ticks)))
    end
end

function go(...)
    while not engine.begin_travel(...) do
        press("none:1")
    end
    while engine.is_travelling() do
        press("none:1")
    end
end

function finish_scene()
    for _ = 1, five_minutes do
        if engine.is_hero_free() then
            return press("none:1")
        end
        press(text() and "none:1 action:1" or "none:1")
    end
    error("the hero is still not free after five minutes; press the keys that close any menu", 2)
end

---@param thing lintel.Thing
---@param how? string
function engine.members.behave(thing, how)
    if type(how) == "function" or engine.set_behavior(thing, how or "") then
        error("a test can give only built-in behaviors; place the thing in a map", 2)
    end
end
