-- The properties `target` and `once` of spawned things. Those of placed things are the engine's own work.

---@type table<string, any>
local engine = ...

---@class engine.Wired
---@field thing lintel.Thing
---@field sources lintel.Thing[]
---@field starts_open boolean
---@field is_live boolean

---@type engine.Wired[]
local targets = {}
---@type {thing: lintel.Thing, flag: string}[]
local remembered = {}

---@param source lintel.Thing
---@return boolean
local function is_live(source)
    if source.class == "room" then
        for _, enemy in ipairs(map.all("enemy")) do
            if math.abs(enemy.x - source.x) * 2 <= source.width and enemy.y <= source.y and enemy.y > source.y - source.height then
                return false
            end
        end
        return true
    end
    return source.gone or source.on or false
end

---@param source lintel.Thing
---@param thing lintel.Thing
local function connect(source, thing)
    if thing.gone == nil or thing.class == "platform" then
        error(("the target '%s' is no gate or thing to appear; handle `switch` instead"):format(thing.name), 0)
    end
    for _, wired in ipairs(targets) do
        if wired.thing == thing then
            return table.insert(wired.sources, source)
        end
    end
    thing.hidden = thing.class ~= "gate"
    targets[#targets + 1] = { thing = thing, sources = { source }, starts_open = thing.on, is_live = false }
end

---@param source lintel.Thing
---@param target any A name, a thing, or a list of those.
local function connect_all(source, target)
    if type(target) == "string" then
        local named = map.all(target)
        if not named[1] then
            error(("there is no target called '%s'; spawn it first"):format(target), 0)
        end
        for _, thing in ipairs(named) do
            connect(source, thing)
        end
    elseif type(target) == "table" and target.gone == nil then
        for _, each in ipairs(target) do
            connect_all(source, each)
        end
    elseif type(target) == "table" and (source.class ~= "enemy" or target.class == "gate" or target.hidden) then
        -- For an enemy, any other thing is only a field of the script's own, such as its prey.
        connect(source, target)
    end
end

---How many of each name have been spawned with `once`.
---@type table<string, integer>
local namesakes = {}

---@param thing lintel.Thing
---@param options table
function engine.wire(thing, options)
    if engine.is_source(thing.editor_class or thing.class) then
        for _, field in ipairs({ "target", "target2", "target3", "target4" }) do
            connect_all(thing, options[field])
        end
    end
    if options.once == true then
        local name = options.name or ("%s %d %d"):format(thing.class, thing.x, thing.y)
        namesakes[name] = (namesakes[name] or 0) + 1
        local flag = ("once %s %s %d"):format(map.name, name, namesakes[name])
        if not flags[flag] then
            remembered[#remembered + 1] = { thing = thing, flag = flag }
        elseif thing.class == "chest" or thing.class == "gate" then
            thing.on = true
        else
            thing:remove()
        end
    end
end

---@param wired engine.Wired
local function follow_sources(wired)
    local live = 0
    for _, source in ipairs(wired.sources) do
        live = live + (is_live(source) and 1 or 0)
    end
    local thing = wired.thing
    local now = live == #wired.sources or (live > 0 and (thing.needs or thing.properties.needs) == "any")
    if now ~= wired.is_live and thing.class == "gate" then
        thing.on = now ~= wired.starts_open
    elseif now and not wired.is_live then
        thing.hidden = false
    end
    wired.is_live = now
end

function engine.run_wires()
    if not targets[1] and not remembered[1] then
        return
    end
    for _, wired in ipairs(targets) do
        follow_sources(wired)
    end
    for at = #remembered, 1, -1 do
        if is_live(remembered[at].thing) then
            flags[table.remove(remembered, at).flag] = true
        end
    end
end
