-- `lintel test .` runs this, and plays any recording in this folder.

test("the neighbour gives coins once", function()
    local neighbour = map.find("neighbour")
    neighbour:behave(nil)
    hero:place(neighbour.x, neighbour.y + 12)
    for _ = 1, 2 do
        press("up:1 action:1")
        finish_scene()
    end
    expect(items.count("coin"), 5)
end)
