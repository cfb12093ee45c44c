---@type table<string, any>
local engine = ...

local is_for_spawning = { class = true, like = true, name = true, x = true, y = true, z = true, sprite = true, item = true, amount = true }

function map.spawn(options)
    local thing, script = engine.spawn(options)
    for field, value in pairs(options) do
        if not is_for_spawning[field] and field ~= "behavior" and field ~= "keep" then
            thing[field] = value
        end
    end
    if options.behavior or script then
        thing:behave(options.behavior or script)
    end
    -- A test has no tasks.
    if thing.class == "pickup" and options.keep ~= false and engine.note_drop then
        engine.note_drop(engine.running_task(), thing)
    end
    return thing
end
