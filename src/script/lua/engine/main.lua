-- The order of things on entering a map, and on each tick after.

---@type table<string, any>
local engine = ...

---@param shows_title boolean
local function begin_map(shows_title)
    if shows_title then
        menu(engine.function_of("menus.title"))
    end
    local shared = engine.load_module("game")
    if shared then
        engine.start(shared)
    end
    engine.assign_placed_behaviors()
    local script = engine.load_map_script()
    if script then
        engine.is_running_map_script = true
        engine.start(script)
        engine.is_running_map_script = false
    end
    engine.fire("enter")
end

---@param shows_title boolean
function engine.enter(shows_title)
    engine.start(begin_map, shows_title)
    engine.run_drawing()
end

local ticks_between_sweeps = 256
local ticks = 0

---@param has_played boolean
function engine.step(has_played)
    engine.begin_turn()
    engine.run_events()
    engine.run_tasks(has_played)
    if has_played then
        engine.run_touches()
        engine.run_behaviors()
        engine.fire("tick")
    end
    engine.follow_with_camera()
    engine.run_drawing()
    ticks = ticks + 1
    if ticks % ticks_between_sweeps == 0 then
        engine.forget_the_gone()
    end
end
