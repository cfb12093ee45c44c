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
---@param target string|lintel.Thing
local function connect(source, target)
    local thing = type(target) == "string" and map.find(target) or target
    if type(thing) ~= "table" or thing.gone == nil or thing.class == "platform" then
        error(("the target %s is no gate or thing to appear; name one that exists, or handle `switch`"):format(tostring(target)), 0)
    end
    for _, wired in ipairs(targets) do
        if wired.thing == thing then
            return table.insert(wired.sources, source)
        end
    end
    thing.hidden = thing.class ~= "gate"
    targets[#targets + 1] = { thing = thing, sources = { source }, starts_open = thing.on, is_live = false }
end

---@param thing lintel.Thing
---@param options table
function engine.wire(thing, options)
    for _, field in ipairs({ "target", "target2", "target3", "target4" }) do
        -- Any other thing is only a field of the script's own, such as an enemy's prey.
        local target = options[field]
        local can_be_wired = type(target) == "string" or (type(target) == "table" and (target.class == "gate" or target.hidden))
        if can_be_wired and engine.is_source(thing.editor_class or thing.class) then
            connect(thing, target)
        end
    end
    if options.once == true then
        local flag = ("once %s %s"):format(map.name, options.name or ("%s %d %d"):format(thing.class, thing.x, thing.y))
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
    for _, wired in ipairs(targets) do
        follow_sources(wired)
    end
    for at = #remembered, 1, -1 do
        if is_live(remembered[at].thing) then
            flags[table.remove(remembered, at).flag] = true
        end
    end
end
