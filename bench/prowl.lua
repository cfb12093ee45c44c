-- An enemy's logic, run alike by Lintel and by the bare loop: it closes in on a hero who is near, and else roams.

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } }
local dice = 1

---@param self lintel.Thing
return function(self)
    local across, along = hero.x - self.x, hero.y - self.y
    local timer = (self.timer or 0) - 1
    if across * across + along * along < 96 * 96 and timer % 64 < 32 then
        self.dx, self.dy = across < 0 and -1 or 1, along < 0 and -1 or 1
    elseif timer <= 0 then
        dice = (dice * 1103515245 + 12345) % 2147483648
        local way = ways[dice // 65536 % 8 + 1]
        self.dx, self.dy, timer = way[1], way[2], 20 + dice % 40
    end
    self.timer = self:move(self.dx, self.dy) and timer or 0
end
