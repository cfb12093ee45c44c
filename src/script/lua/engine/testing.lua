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

function go(...)
    while not engine.begin_travel(...) do
        press("none:1")
    end
    while engine.is_travelling() do
        press("none:1")
    end
end

function finish_scene()
    for _ = 1, 5 * 60 * 60 do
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
