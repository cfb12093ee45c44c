---@type table<string, any>
local engine = ...

flags = setmetatable({}, {
    __index = engine.read_flag,
    __newindex = engine.write_flag,
    __pairs = engine.each_flag,
    __metatable = false,
})
