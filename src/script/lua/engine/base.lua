-- What both games and tests have: `flags`, `require` and `table.sort`.

---@type table<string, any>
local engine = ...

flags = setmetatable({}, {
    __index = engine.read_flag,
    __newindex = engine.write_flag,
    __pairs = engine.each_flag,
    __metatable = false,
})

---@type table<string, any>
local loaded = {}
local being_loaded = {}

function require(name)
    if type(name) ~= "string" then
        error('a module goes by a string; write require("NAME")', 0)
    end
    local key = name:lower():gsub("/", ".")
    if loaded[key] == being_loaded then
        error(("module '%s' is needed while it is still loading; have only one of the two require the other"):format(name), 0)
    end
    if loaded[key] == nil then
        local chunk = engine.load_module(key)
        if not chunk then
            error(("there is no module '%s'; put %s.lua in the game's scripts folder"):format(name, (name:gsub("%.", "/"))), 0)
        end
        loaded[key] = being_loaded
        local result = chunk(name)
        loaded[key] = result == nil or result
    end
    return loaded[key]
end

---The function that the module of a behaviour, an item or a menu returns.
---@param name string
---@return function
function engine.function_of(name)
    local result = require(name)
    if type(result) ~= "function" then
        local file = "scripts/" .. name:gsub("%.", "/") .. ".lua"
        error(file .. ":1: the script returns no function; end it with: return function(...) ... end", 0)
    end
    return result
end

---A merge sort, so that equal items keep their order. Lua's own picks pivots by the clock.
---@param list any[]
---@param comes_before? fun(a: any, b: any): boolean
function table.sort(list, comes_before)
    comes_before = comes_before or function(a, b) return a < b end
    local count = #list
    local from, to = table.move(list, 1, count, 1, {}), {}
    local width = 1
    while width < count do
        for first = 1, count, 2 * width do
            local left, right = first, first + width
            local middle, last = math.min(right - 1, count), math.min(right + width - 1, count)
            for at = first, last do
                if right <= last and (left > middle or comes_before(from[right], from[left])) then
                    to[at], right = from[right], right + 1
                else
                    to[at], left = from[left], left + 1
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    table.move(from, 1, count, 1, list)
end
