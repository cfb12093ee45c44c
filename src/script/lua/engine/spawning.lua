-- Making things and shots. Tests have this file too, but no tasks.

---@type table<string, any>
local engine = ...

---The options that are not also assigned to the new thing.
local is_for_spawning = {}
for name in ("class like name x y z sprite item amount behavior keep"):gmatch("%S+") do
    is_for_spawning[name] = true
end

---Properties that have taken effect already, and that the script may still read.
local is_only_read = { drops = true, sight = true, voice = true, voice_pitch = true, portrait = true, knockback = true }

---@param options table
---@return boolean
local function has_wires(options)
    return options.once == true or (options.target or options.target2 or options.target3 or options.target4) ~= nil
end

function map.spawn(options)
    -- One that the script made on an earlier visit may have come back with the hero.
    local follower = engine.follower_called and type(options) == "table" and engine.follower_called(options.name)
    if follower then
        return follower
    end
    local thing, script = engine.spawn(options)
    local is_marker = thing.gone == nil
    for field, value in pairs(options) do
        if is_marker then
            thing.properties[field] = not is_for_spawning[field] and value or nil
        elseif is_only_read[field] then
            rawset(thing, field, value)
        elseif not is_for_spawning[field] then
            thing[field] = value
        end
    end
    local how = options.behavior or script
    local is_walker = thing.class == "npc" or thing.class == "enemy"
    if type(how) == "string" and options.path and is_walker and not (how == "stand" or how:find("wander") or how:find("march")) then
        how = how .. " patrol"
    end
    if how and not is_marker then
        thing:behave(how)
    end
    if engine.wire and has_wires(options) then
        engine.wire(thing, options)
    end
    if thing.class == "pickup" and not thing.gone and options.keep ~= false and engine.note_drop then
        engine.note_drop(engine.running_task(), thing)
    end
    return thing
end

local shot_fields = { "sprite", "damage", "speed", "angle", "hostile", "pierces" }

---@param thing lintel.Thing
---@param item string
---@param target? lintel.Place|number
---@return lintel.Thing?
function engine.members.shoot(thing, item, target, options, ...)
    if type(target) == "number" then
        target, options = { x = target, y = options }, ...
    end
    engine.check_options(options, "range", "behavior", table.unpack(shot_fields))
    local shot = engine.shoot(thing, item, target)
    if not shot then
        return nil
    end
    shot.owner = thing
    -- Enemies keep to the 32 directions that their built-in behaviour has.
    if target and thing.class == "hero" and shot.class == "shot" and (target.x ~= thing.x or target.y ~= thing.y) then
        shot.angle = math.deg(math.atan(target.y - thing.y, target.x - thing.x))
    end
    if options then
        if shot.class == "bomb" and (options.angle or options.range or options.speed or options.pierces or options.behavior) then
            error("a bomb is laid and does not fly; give it only a damage or a sprite", 0)
        end
        for _, field in ipairs(shot_fields) do
            if options[field] ~= nil then
                shot[field] = options[field]
            end
        end
        if options.range then
            engine.set_range(shot, options.range)
        end
        if options.behavior then
            shot:behave(options.behavior)
        end
    end
    return shot
end
