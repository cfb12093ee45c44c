---Plays the opening scene, and then empties a map of its enemies, except for those called `spared`.
---@param destination string
---@param spared? string
local function begin_in(destination, spared)
    finish_scene()
    flags.hints = { thorns = true, chasm = true, beetles = true, far_wheel = true }
    go(destination)
    for _, enemy in ipairs(map.all("enemy")) do
        if enemy.name ~= spared then enemy:remove() end
    end
end

for _, aiming in ipairs({ "right+squirt:1", "pointer=550,128+click:1", "stick=1,-0.15+squirt:1" }) do
    test(aiming .. " hits the wheel, and opens the gate", function()
        begin_in("gulch.tmx#from_village")
        local wheel = map.find("wheel")
        hero:place(wheel.x - 230, wheel.y + 32)
        press("left:1 none:30")
        press(aiming .. " none:45")
        expect(map.find("gate").on, true)
    end)
end

test("she falls into the chasm if she walks, and one tap of glide takes her over", function()
    begin_in("gulch.tmx#from_village")
    hero:place(400, 550)
    press("right:30 none:120")
    expect(hero.health, 18)
    hero:place(400, 550)
    press("right+glide:1 right:70")
    expect({ hero.x > 544, hero.health, hero.speed }, { true, 18, 2.25 })
end)

test("the brolly stops thorns from the front only", function()
    begin_in("gulch.tmx#from_village", "prickle")
    local prickle = map.find("prickle")
    hero:place(prickle.x - 100, prickle.y)
    press("stick=-1,0+guard:100")
    expect(hero.health, 18)
    press("stick=1,0+guard:160")
    expect({ hero.health, prickle.health }, { 18, 2 })
end)

test("a beetle takes no harm until it has run into the brolly", function()
    begin_in("gulch.tmx#from_village", "beetle")
    local beetle = map.find("beetle")
    hero:place(beetle.x - 130, beetle.y)
    press("right:1 squirt:30")
    expect(beetle.health, 4)
    press("guard:70")
    expect({ beetle.rotation, hero.health }, { 180, 20 })
    press("squirt:100")
    expect(beetle.gone, true)
end)

test("a drop breaks a pot", function()
    begin_in("gulch.tmx#from_village")
    local pot = map.find("pot")
    hero:place(pot.x, pot.y + 70)
    press("up:1 squirt:1 none:30")
    expect(pot.gone, true)
end)

test("dying at the Kettle opens the gate, and starts the fight afresh", function()
    begin_in("summit.tmx#from_cistern", "kettle")
    press("up:50")
    finish_scene()
    expect(map.find("gate").on, false)
    map.find("kettle").health, hero.health = 5, 0
    press("none:300")
    expect({ map.find("gate").on, map.find("kettle").health, map.find("mizzle") ~= nil }, { true, 24, true })
end)
