-- A merge sort, so that equal items keep their order. Lua's own picks pivots by the clock.

---@param a any
---@param b any
---@return boolean
local function is_less(a, b)
    return a < b
end

---@param list any[]
---@param comes_before? fun(a: any, b: any): boolean
function table.sort(list, comes_before)
    comes_before = comes_before or is_less
    local count = #list
    local from, to = table.move(list, 1, count, 1, {}), {}
    local width = 1
    while width < count do
        for first = 1, count, 2 * width do
            local left, right = first, first + width
            local middle, last = math.min(right - 1, count), math.min(right + width - 1, count)
            for at = first, last do
                if right <= last and (left > middle or comes_before(from[right], from[left])) then
                    to[at], right = from[right], right + 1
                else
                    to[at], left = from[left], left + 1
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    table.move(from, 1, count, 1, list)
end
