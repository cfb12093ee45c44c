-- Things that go with others: followers, and what is attached.

---@type table<string, any>
local engine = ...

---@type {thing: lintel.Thing, parent: lintel.Thing, dx: number, dy: number}[]
local attachments = {}
---@type table<lintel.Thing, lintel.Thing>
local parent_of = {}

---@param thing lintel.Thing
function engine.members.detach(thing)
    if parent_of[thing] then
        parent_of[thing] = nil
        for at, each in ipairs(attachments) do
            if each.thing == thing then
                table.remove(attachments, at)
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
    -- It would stop its parent.
    thing.solid = thing.solid and thing.class == "hero"
    parent_of[thing], attachments[#attachments + 1] = parent, { thing = thing, parent = parent, dx = dx, dy = dy }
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
    if #attachments == 0 then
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
            parent_of[each.thing] = nil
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
    local leap = 32 * screen.scale
    return function(thing)
        if leader.gone then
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

---@type table<lintel.Thing, {name?: string, distance: number, was_solid: boolean}>
local followers = {}

---@param thing lintel.Thing
---@param leader? lintel.Thing
---@param distance? number
function engine.members.follow(thing, leader, distance)
    if leader ~= nil and (type(leader) ~= "table" or leader.gone == nil or leader == thing) then
        error("there is nobody to follow; give another thing that exists, or nil to stop", 0)
    elseif thing.class ~= "npc" and thing.class ~= "enemy" then
        error("only an npc or an enemy can follow; attach other things", 0)
    end
    local before = followers[thing]
    if before and before.name then
        engine.set_follower(before.name)
    end
    followers[thing] = nil
    if thing.gone then
        return
    end
    thing.solid = not leader and (thing.solid or (before and before.was_solid)) or false
    distance = math.floor(distance or 20 * screen.scale)
    engine.members.behave(thing, leader and following(leader, distance))
    if leader then
        local comes_along = leader.class == "hero" and thing.class == "npc"
        local name = comes_along and thing.name or nil
        followers[thing] = { name = name, distance = distance, was_solid = not before or before.was_solid }
        if name then
            engine.set_follower(name, thing.sprite or "", distance)
        end
    end
end

---@param thing lintel.Thing
---@return boolean
function engine.is_follower(thing)
    return followers[thing] ~= nil
end

---Those who came with the hero start at his feet. One who is placed in this map is moved there.
function engine.bring_followers()
    for _, follower in ipairs(engine.list_followers()) do
        local thing = map.all(follower.name)[1]
        if not thing or thing.class ~= "npc" or thing.name ~= follower.name then
            thing = map.spawn({ class = "npc", name = follower.name, x = hero.x, y = hero.y })
        end
        thing.sprite, thing.facing, thing.hidden = follower.sprite ~= "" and follower.sprite or nil, hero.facing, false
        engine.members.place(thing, hero.x, hero.y, hero.z)
        engine.members.follow(thing, hero, follower.distance)
    end
end

---A follower who has died or been removed stays behind, and one who has changed his sprite keeps it.
function engine.keep_followers()
    for thing, follower in pairs(followers) do
        if thing.gone then
            engine.members.follow(thing)
        elseif follower.name then
            engine.set_follower(follower.name, thing.sprite or "", follower.distance)
        end
    end
end
