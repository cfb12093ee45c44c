std = "lua54"
max_line_length = 140

-- Lintel's API, as its definition file gives it.
local api = {}
for line in io.lines("assets/starter/lintel.d.lua") do
    api[#api + 1] = line:match("^function ([%w_]+)%(") or line:match("^([%w_]+) =")
end
globals = api

files["assets/starter/lintel.d.lua"] = { unused_args = false, max_line_length = false }
-- The engine replaces these.
files["src/script/lua/engine"] = { globals = { "require", "table" } }
