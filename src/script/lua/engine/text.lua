-- The text box and translations.

---@type table<string, any>
local engine = ...

local is_box_taken = false

---@return boolean
local function is_box_closed()
    return not engine.read_dialogue()
end

---@return boolean
local function is_box_free()
    return not is_box_taken and is_box_closed()
end

---@param text string
---@param choices string[]
---@param options? lintel.SayOptions
---@return integer
local function converse(text, choices, options)
    engine.note_scene(engine.current().job)
    if not is_box_free() then
        engine.wait_until(is_box_free, true)
    end
    engine.open_dialogue(text, choices, options)
    is_box_taken = true
    local _ <close> = engine.on_scope_exit(function()
        is_box_taken = false
    end)
    engine.wait_until(is_box_closed, true)
    return (select(2, engine.read_dialogue()))
end

function say(text, options)
    converse(text, {}, options)
end

function ask(text, choices, options)
    if type(choices) ~= "table" or #choices == 0 then
        error('there is nothing to choose from; give a list, as in ask("Stay?", {"Yes", "No"})', 0)
    end
    local index = converse(text, choices, options)
    return choices[index], index
end

function tr(text, ...)
    local values = table.pack(...)
    return (engine.translate(text):gsub("{(%d)}", function(digit)
        local index = tonumber(digit)
        return index >= 1 and index <= values.n and tostring(values[index]) or nil
    end))
end
