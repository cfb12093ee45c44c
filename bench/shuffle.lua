-- Keeps every block on the move, a pixel a tick, round a square.
local blocks = map.all("block")
local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

on("tick", function()
    for index, block in ipairs(blocks) do
        local way = ways[(system.ticks() // 32 + index) % 4 + 1]
        block:move(way[1], way[2])
    end
end)
