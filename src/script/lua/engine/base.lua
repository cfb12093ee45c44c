-- What both games and tests have: `require` and `table.sort`.

---@type table<string, any>
local engine = ...

---@type table<string, any>, table<string, function>
local loaded, preload = package.loaded, package.preload
---@type table<string, boolean?>
local is_loading = {}

---The work of `require`.
---@param name any
---@param from string The chunk that asks.
---@return any
function engine.require_from(name, from)
    if type(name) ~= "string" then
        error('a module goes by a string; write require("NAME")', 0)
    elseif loaded[name] ~= nil then
        return loaded[name]
    end
    local key = preload[name] and name or engine.resolve_module(name, from)
    -- A file runs once, from wherever it is required. As in Lua, "shop" and "shop.init" are two modules.
    local slot = name:lower():find("init$") and key or key:gsub("%.init$", "")
    if loaded[slot] ~= nil then
        return loaded[slot]
    elseif is_loading[slot] then
        error(("module '%s' is needed while it is still loading; have only one of the two require the other"):format(name), 0)
    end
    local chunk = preload[name] or engine.load_module(key)
    if not chunk then
        local message = "there is no module '%s'%s; put %s.lua in the game's scripts folder"
        return engine.standard_module(name) or error(message:format(name, engine.guess_module(name), (name:gsub("%.", "/"))), 0)
    end
    is_loading[slot] = true
    local _ <close> = setmetatable({}, { __close = function() is_loading[slot] = nil end })
    local result = chunk(name)
    if result == nil then
        result = loaded[name] or true
    end
    loaded[slot] = result
    return result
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
