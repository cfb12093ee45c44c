-- What a test script has beside `test`, `press` and `text`.

---@type table<string, any>
local engine = ...

---@param value any
---@return string
local function shown(value)
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
end

function expect(actual, wanted)
    if actual ~= wanted then
        error(("%s was expected, and it is %s"):format(shown(wanted), shown(actual)), 2)
    end
end

function go(destination)
    while not engine.begin_going(destination) do
        press("none:1")
    end
    while engine.is_going() do
        press("none:1")
    end
end

function finish_scene()
    while not engine.is_hero_free() do
        press(text() and "none:1 action:1" or "none:1")
    end
    press("none:1")
end
