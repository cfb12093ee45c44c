local function meet_the_boss()
    items.give("sword")
    go("beacon.tmx#from_tower_loft")
    press("up:40")
    finish_scene()
    return map.find("boss")
end

local function beat_the_boss()
    meet_the_boss().health = 0
    press("none:2")
    finish_scene()
end

local function die()
    hero.health = 0
    press("none:300")
    finish_scene()
end

local function light_the_beacon()
    local bowl = map.find("beacon_bowl")
    hero:place(bowl.x, bowl.y + 14)
    press("up:4 action:1")
    for _ = 1, 2000 do
        if flags.finished then return end
        press(text() and "none:1 action:1" or "none:1")
    end
end

test("the ending is reached after the boss falls, and leads to a new game", function()
    beat_the_boss()
    expect(items.count("flame"), 1)
    expect(flags.finished, nil)
    light_the_beacon()
    expect(flags.finished, true)
    for _ = 1, 1000 do
        if not flags.finished then break end
        press("none:1 action:1")
    end
    expect(map.name, "village.tmx")
    expect(items.count("flame"), 0)
end)

test("dying in the fight starts it afresh", function()
    meet_the_boss().health = 12
    die()
    expect(map.find("boss").health, 36)
    expect(map.find("arena_gate").on, true)
end)

test("the beacon can still be lit after dying, and after leaving", function()
    beat_the_boss()
    die()
    go("tower_loft.tmx#from_beacon")
    go("beacon.tmx#from_tower_loft")
    finish_scene()
    light_the_beacon()
    expect(flags.finished, true)
end)
