---@type table<string, any>
local engine = ...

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

---Of a behaviour, an item or a menu.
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
