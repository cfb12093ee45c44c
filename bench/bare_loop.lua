-- Plain tables, a grid of walls and one loop, in place of an engine. It returns the function for one tick.

---@type fun(self: table), string, integer, integer, integer[]
local behave, cells, columns, rows, places = ...

local walls = {}
for at = 1, #cells do
    walls[at] = cells:byte(at) ~= 0
end
local right, bottom = columns * 16, rows * 16

---For a box of 16x12 that stands on that point.
---@param x integer
---@param y integer
---@return boolean
local function is_free(x, y)
    if x < 8 or y < 12 or x + 8 > right or y > bottom then
        return false
    end
    local west, east = (x - 8) // 16 + 1, (x + 7) // 16 + 1
    local north, south = (y - 12) // 16 * columns, (y - 1) // 16 * columns
    return not (walls[north + west] or walls[north + east] or walls[south + west] or walls[south + east])
end

---@param self table
---@param dx integer
---@param dy integer
---@return boolean
local function move(self, dx, dy)
    local x, y = self.x, self.y
    local is_across = dx == 0 or is_free(x + dx, y)
    x = is_across and x + dx or x
    local is_along = dy == 0 or is_free(x, y + dy)
    self.x, self.y = x, is_along and y + dy or y
    return is_across and is_along
end

local enemies = {}
for at = 1, #places, 2 do
    enemies[#enemies + 1] = { x = places[at], y = places[at + 1], move = move }
end
hero = table.remove(enemies)

return function()
    for at = 1, #enemies do
        behave(enemies[at])
    end
end, enemies
