-- Prints docs/lua.md from the definition file on standard input.

---@type string[]
local page = {
    "# Lua reference",
    "",
    "Made from [`lintel.d.lua`](../assets/starter/lintel.d.lua) by `./dev reference`. [Scripts](scripts.md) is the guide. A `?` marks",
    "what may be left out, or may be nil.",
}

---@param text string
---@return string
local function as_cell(text)
    return (text:gsub("lintel%.", ""):gsub("|", "\\|"))
end

---Splits "TYPE Words about it." where the type may hold spaces within brackets, or after a function's colon.
---@param text string
---@return string type
---@return string rest
local function split_type(text)
    local depth = 0
    for at = 1, #text do
        local letter = text:sub(at, at)
        depth = depth + (letter:find("[({<]") and 1 or letter:find("[)}>]") and -1 or 0)
        if letter == " " and depth == 0 and text:sub(at - 1, at - 1) ~= ":" then
            return text:sub(1, at - 1), text:sub(at + 1)
        end
    end
    return text, ""
end

---@class reference.Entry
---@field words string[]
---@field parameters string[]
---@field results string[]
---@field fields string[]
---@field class? string

---@return reference.Entry
local function new_entry()
    return { words = {}, parameters = {}, results = {}, fields = {} }
end

local is_in_table = false

local function add(...)
    table.move({ ... }, 1, select("#", ...), #page + 1, page)
end

---@param what string
---@param words string
local function add_row(what, words)
    if not is_in_table then
        add("", "| Name | Does |", "|---|---|")
    end
    is_in_table = true
    add(("| `%s` | %s |"):format(as_cell(what), words))
end

---@param entry reference.Entry
---@param code string The line that follows the annotations.
local function add_entry(entry, code)
    local words, name = table.concat(entry.words, " "), code:match("^function ([%w_.:]+)")
    if name then
        local results = #entry.results > 0 and " → " .. table.concat(entry.results, ", ") or ""
        add_row(("%s(%s)%s"):format(name:gsub("^Thing", "thing"), table.concat(entry.parameters, ", "), results), words)
    elseif entry.class and (#entry.fields > 0 or words ~= "") then
        add("", ("**%s.** %s"):format(entry.class, words):match("^(.-) ?$"))
        if #entry.fields > 0 then
            add("", "| Field | Type | Is |", "|---|---|---|", table.unpack(entry.fields))
        end
        is_in_table = false
    elseif words ~= "" then
        add_row(code:match("^[%w_]+"), words)
    end
end

local entry = new_entry()
for line in io.lines() do
    local tag, rest = line:match("^%-%-%-@(%a+) ?(.*)")
    if line:find("^%-%- # ") then
        add("", "#" .. line:sub(4))
        is_in_table = false
    elseif tag == "class" then
        entry.class = rest:match("^lintel%.([%w_]+)")
    elseif tag == "param" then
        local name, kind = rest:match("^(%S+) (.*)")
        table.insert(entry.parameters, name .. ": " .. split_type(kind))
    elseif tag == "return" then
        local kind, name = split_type(rest)
        table.insert(entry.results, name:find("^%a") and name .. ": " .. kind or kind)
    elseif tag == "field" and not rest:find("^%[") then
        local name, kind = rest:match("^(%S+) (.*)")
        local field_type, words = split_type(kind)
        table.insert(entry.fields, ("| `%s` | `%s` | %s |"):format(name, as_cell(field_type), words))
    elseif not tag and line:find("^%-%-%-") then
        table.insert(entry.words, line:sub(4))
    elseif not line:find("^%-%-") then
        add_entry(entry, line)
        entry = new_entry()
    end
end
print(table.concat(page, "\n"))
