-- Things that go with others: followers, and what is attached.

---@type table<string, any>
local engine = ...

---@type {thing: lintel.Thing, parent: lintel.Thing, dx: number, dy: number, was_solid: boolean}[]
local attachments = {}
---@type table<lintel.Thing, lintel.Thing>
local parent_of = {}

---@param thing lintel.Thing
function engine.members.detach(thing)
    if parent_of[thing] then
        parent_of[thing] = nil
        engine.set_ally(thing, false)
        for at, each in ipairs(attachments) do
            if each.thing == thing then
                thing.solid = table.remove(attachments, at).was_solid
                break
            end
        end
    end
end

---@param thing lintel.Thing
---@param parent lintel.Thing
---@param dx? number
---@param dy? number
function engine.members.attach(thing, parent, dx, dy)
    if type(parent) ~= "table" or parent.gone == nil then
        error("there is nothing to attach it to; give a thing that exists", 0)
    end
    local above = parent
    while above do
        if above == thing then
            error("a thing cannot be attached to itself, or to what is attached to it; detach that first", 0)
        end
        above = parent_of[above]
    end
    if thing.gone or parent.gone then
        return
    end
    engine.members.detach(thing)
    dx, dy = dx or thing.x - parent.x, dy or thing.y - parent.y
    engine.set_ally(thing, parent.class == "hero")
    parent_of[thing] = parent
    attachments[#attachments + 1] = { thing = thing, parent = parent, dx = dx, dy = dy, was_solid = thing.solid }
    -- It would stop its parent.
    thing.solid = false
    engine.members.place(thing, parent.x + dx, parent.y + dy, parent.z)
end

---@param each {thing: lintel.Thing, parent: lintel.Thing, dx: number, dy: number}
---@return boolean has_moved
local function bring_along(each)
    local thing, parent = each.thing, each.parent
    local x, y, z = thing.x, thing.y, thing.z
    if thing.gone or parent.gone or (x == (parent.x + each.dx) // 1 and y == (parent.y + each.dy) // 1 and z == parent.z) then
        return false
    end
    engine.members.place(thing, parent.x + each.dx, parent.y + each.dy, parent.z)
    return thing.x ~= x or thing.y ~= y or thing.z ~= z
end

function engine.move_attached()
    if not attachments[1] then
        return
    end
    -- A chain that was attached from its far end takes a pass for each link.
    local passes, has_moved = #attachments, true
    while has_moved and passes > 0 do
        passes, has_moved = passes - 1, false
        for _, each in ipairs(attachments) do
            has_moved = bring_along(each) or has_moved
        end
    end
    local kept = {}
    for _, each in ipairs(attachments) do
        if each.parent.gone and each.thing.class ~= "hero" then
            engine.members.remove(each.thing)
        end
        if each.thing.gone or each.parent.gone then
            parent_of[each.thing], each.thing.solid = nil, each.was_solid
        else
            kept[#kept + 1] = each
        end
    end
    attachments = kept
end

---The spots that a leader has trodden and his follower has not.
---@class engine.Track
---@field first integer
---@field last integer
---@field length number In pixels.
---@field [integer] {x: integer, y: integer, z: integer, step: number}

---@param track engine.Track
---@param from lintel.Place
---@param x integer
---@param y integer
---@param z integer
local function extend(track, from, x, y, z)
    local step = math.max(math.abs(x - from.x), math.abs(y - from.y))
    if step > 0 then
        track.last, track.length = track.last + 1, track.length + step
        track[track.last] = { x = x, y = y, z = z, step = step }
    end
end

---A track from the thing to its leader. If there is no way, the thing is put beside him.
---@param thing lintel.Thing
---@param leader lintel.Thing
---@return engine.Track
local function track_to(thing, leader)
    local track = { first = 1, last = 0, length = 0 }
    local route = engine.plan_route(thing, leader)
    if not route then
        engine.members.place(thing, leader.x, leader.y, leader.z)
    end
    local at = { x = thing.x, y = thing.y, z = thing.z }
    for _, corner in ipairs(route or {}) do
        local steps = math.ceil(math.max(math.abs(corner.x - at.x), math.abs(corner.y - at.y)) / screen.scale)
        for step = 1, steps do
            local x, y = at.x + (corner.x - at.x) * step // steps, at.y + (corner.y - at.y) * step // steps
            extend(track, track[track.last] or at, x, y, step < steps and math.max(at.z, corner.z) or corner.z)
        end
        at = corner
    end
    return track
end

---@param leader lintel.Thing
---@param distance number
---@return fun(thing: lintel.Thing)
local function following(leader, distance)
    ---@type engine.Track?
    local track
    local leap, is_partner = 32 * screen.scale, leader.class == "hero" and leader ~= heroes[1]
    return function(thing)
        if is_partner and leader ~= heroes[2] and leader ~= heroes[3] and leader ~= heroes[4] then
            -- His player has left.
            return engine.members.follow(thing, heroes[1], distance)
        elseif leader.gone then
            return engine.members.follow(thing)
        end
        track = track or track_to(thing, leader)
        local head = track[track.last] or thing
        if track.last > 0 and math.max(math.abs(leader.x - head.x), math.abs(leader.y - head.y)) > leap then
            -- He has gone through a door, or come back from a fall.
            engine.members.place(thing, leader.x, leader.y, leader.z)
            track = nil
            return
        end
        extend(track, head, leader.x, leader.y, leader.z)
        for _ = 1, track.length > 2 * distance + leap and 2 or 1 do
            local spot = track[track.first]
            if track.first <= track.last and (track.length > distance or engine.is_over_hazard(thing)) then
                engine.tread(thing, spot.x, spot.y, spot.z)
                track[track.first - 1], track.first, track.length = nil, track.first + 1, track.length - spot.step
            end
        end
    end
end

---@type table<lintel.Thing, {leader: lintel.Thing, name?: string, distance: number, was_solid: boolean}>
local followers = {}
local has_had_followers = false

---@param name any
---@return lintel.Thing?
function engine.follower_called(name)
    for thing, follower in pairs(followers) do
        if name and follower.name == name and not thing.gone then
            return thing
        end
    end
end

---@param thing lintel.Thing
local function stop_following(thing)
    local follower = followers[thing]
    if follower then
        followers[thing], thing.solid = nil, follower.was_solid
        engine.set_ally(thing, false)
        engine.members.behave(thing)
        if follower.name then
            engine.set_follower(follower.name)
        end
    end
end

---The end of the line behind a leader.
---@param leader lintel.Thing
---@return number
local function next_distance(leader)
    local furthest = 0
    for _, follower in pairs(followers) do
        furthest = math.max(furthest, follower.leader == leader and follower.distance or 0)
    end
    return furthest + 20 * screen.scale
end

---@param thing lintel.Thing
---@param leader? lintel.Thing
---@param distance? number
function engine.members.follow(thing, leader, distance)
    if leader ~= nil and (type(leader) ~= "table" or leader.gone == nil or leader == thing) then
        error("there is nobody to follow; give another thing that exists, or nil to stop", 0)
    elseif thing.class ~= "npc" and thing.class ~= "enemy" then
        error("only an npc or an enemy can follow; attach other things", 0)
    end
    stop_following(thing)
    if thing.gone or not leader then
        return
    end
    local name = leader.class == "hero" and thing.class == "npc" and thing.name or nil
    if name and (name == "npc" or name:find("^#") or engine.follower_called(name)) then
        error("a follower is known by its name in other maps; give this one a name that no other has", 0)
    end
    distance = math.floor(distance or next_distance(leader))
    followers[thing] = { leader = leader, name = name, distance = distance, was_solid = thing.solid }
    thing.solid, has_had_followers = false, true
    engine.set_ally(thing, leader.class == "hero")
    engine.members.behave(thing, following(leader, distance))
    if name then
        engine.set_follower(name, thing, distance)
    end
end

---@param thing lintel.Thing
---@return boolean
function engine.is_follower(thing)
    return followers[thing] ~= nil
end

local behind = { up = { 0, 1 }, right = { -1, 0 }, down = { 0, -1 }, left = { 1, 0 } }

---Those who came with the hero start behind him, as far as walls allow. One who is placed in this map is moved there.
function engine.bring_followers()
    for _, follower in ipairs(engine.list_followers()) do
        local thing = map.all(follower.name)[1]
        if not thing or thing.class ~= "npc" or thing.name ~= follower.name then
            follower.class, follower.x, follower.y = "npc", hero.x, hero.y
            thing = engine.spawn(follower)
        end
        for _, field in ipairs({ "sprite", "width", "height", "light", "light_color", "color", "scale", "says" }) do
            thing[field] = follower[field] or thing[field]
        end
        thing.hidden = false
        engine.members.place(thing, hero.x, hero.y, hero.z)
        engine.members.follow(thing, hero, follower.distance)
        local back, way = math.min(follower.distance, 256), behind[hero.facing]
        engine.members.move(thing, way[1] * back, way[2] * back)
        engine.members.move(thing, 0, thing.y == hero.y and -1 or 0)
        thing.facing = hero.facing
    end
end

---A follower who has died or been removed stays behind, and one whose looks have changed keeps them.
function engine.keep_followers()
    if not has_had_followers then
        return
    end
    for thing, follower in pairs(followers) do
        if thing.gone then
            engine.members.follow(thing)
        elseif follower.name then
            engine.set_follower(follower.name, thing, follower.distance)
        end
    end
end
