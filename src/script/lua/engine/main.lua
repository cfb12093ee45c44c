-- The order of things on entering a map, and on each tick after.

---@type table<string, any>
local engine = ...

---@param is_new_game boolean
local function begin_map(is_new_game)
    if is_new_game then
        if system.has_title_screen then
            menu(engine.function_of("menus.title"))
        elseif engine.requests.offers_continue() then
            menu(engine.function_of("lintel.menus.title"))
        end
        -- What a title has chosen is part of the new game.
        engine.take_snapshot()
    end
    engine.bring_followers()
    local shared = engine.load_module("game")
    if shared then
        engine.start_job(engine.new_job("entry"), shared)
    end
    engine.assign_placed_behaviors()
    local script = engine.load_map_script()
    if script then
        engine.is_running_map_script = true
        engine.start_job(engine.new_job("entry"), script)
        engine.is_running_map_script = false
    end
    engine.fire("enter")
    if system.most_players > 1 then
        engine.share_first_fields()
    end
    if is_new_game then
        engine.greet_partners()
    end
end

local globals = _G

---A table in its place would seem to work, until the next map or save.
local function check_flags()
    if rawget(globals, "flags") ~= flags then
        error("a script has replaced `flags`, so nothing in it would be saved; set its fields instead, as in flags.coins = 5", 0)
    end
end

---@param is_new_game boolean
function engine.enter(is_new_game)
    map.is_leaving = false
    engine.start(begin_map, is_new_game)
    engine.show_text_box()
    engine.run_drawing()
    check_flags()
    engine.end_tick_of_jobs(false)
end

local ticks_between_sweeps = 256
local ticks = 0

---@param has_played boolean
function engine.step(has_played)
    engine.turn = engine.turn + 1
    engine.run_text_box()
    engine.run_events()
    engine.run_keys(has_played)
    engine.run_tasks(has_played)
    if has_played then
        engine.run_touches()
        engine.run_behaviors()
        engine.fire("tick")
        engine.run_wires()
    end
    engine.move_attached()
    engine.keep_followers()
    engine.show_text_box()
    engine.follow_with_camera()
    engine.run_drawing()
    check_flags()
    engine.end_tick_of_jobs(has_played)
    ticks = ticks + 1
    if ticks % ticks_between_sweeps == 0 then
        engine.forget_removed()
    end
end
