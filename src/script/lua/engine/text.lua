-- The text box and translations.

---@type table<string, any>
local engine = ...

local is_box_taken = false
---@type table<string, {voice?: string, pitch?: number}>
local voices = {}

---The game's own text box, while it runs.
---@class engine.TextBox
---@field task? engine.Task
---@field speech lintel.Speech What the script has, and may change.
---@field text string
---@field choices string[]
---@field drawn integer How much of this tick's drawing is its own.

---@type engine.TextBox?
local own_box

---@return boolean
local function is_box_closed()
    return not engine.read_dialogue()
end

---@return boolean
local function is_text_over()
    return not own_box and is_box_closed()
end

---@return boolean
local function is_box_free()
    return not is_box_taken and is_text_over()
end

---Shows a text of the game's own box in the built-in one.
---@param box engine.TextBox
---@param text string
---@param choices string[]
---@param options? lintel.SayOptions
---@return integer
local function converse_within(box, text, choices, options)
    engine.open_dialogue(text, choices, options, nil, true)
    engine.wait_until(is_box_closed, true)
    local _, answer = engine.read_dialogue()
    engine.hold_dialogue(box.text, box.choices)
    return answer
end

---@param text string
---@param choices string[]
---@param options? lintel.SayOptions
---@return integer
local function converse(text, choices, options)
    engine.check_options(options, "name", "portrait", "cancel", "voice", "pitch")
    local task = engine.current()
    if own_box and own_box.task == task then
        return converse_within(own_box, text, choices, options)
    end
    engine.note_scene(task.job)
    if not is_box_free() then
        engine.wait_until(is_box_free, true)
    end
    engine.open_dialogue(text, choices, options, options and voices[options.name] or task.speaker)
    is_box_taken = true
    local _ <close> = engine.on_scope_exit(function()
        is_box_taken = false
    end)
    engine.wait_until(is_text_over, true)
    return (select(2, engine.read_dialogue()))
end

---@param box engine.TextBox
local function run_own_box(box)
    box.task = engine.current()
    local show = engine.function_of("menus.text_box")
    box.task.origin = show
    engine.select_choice(show(box.speech) or box.speech.choice)
    engine.close_dialogue(select(2, engine.read_dialogue()))
    own_box = nil
end

---It runs before any other task, so that one who waits for it goes on in the tick that it closes.
function engine.run_text_box()
    local box = own_box
    if not box then
        return
    end
    local task = box.task --[[@as engine.Task]]
    engine.advance(task, 1)
    task.since = engine.turn
    box.drawn = engine.send_to_back()
end

---Puts what the game's own text box has drawn on top, or starts the box if it is due.
function engine.show_text_box()
    if own_box then
        engine.send_to_back(own_box.drawn)
        engine.select_choice(own_box.speech.choice)
        return
    end
    local speech = engine.take_speech()
    if speech then
        own_box = { speech = speech, text = speech.text, choices = { table.unpack(speech.choices) }, drawn = 0 }
        local before = engine.take_role(engine.role_of(engine.reader_of_dialogue()))
        engine.start(run_own_box, own_box)
        engine.take_role(before)
    end
end

function say(text, options)
    converse(text, {}, options)
end

function ask(text, choices, options)
    if type(choices) ~= "table" or choices[1] == nil then
        error('there is nothing to choose from; give a list, as in ask("Stay?", {"Yes", "No"})', 0)
    end
    local index = converse(text, choices, options)
    return choices[index], index
end

function sound.voice(speaker, name, pitch)
    if type(speaker) ~= "string" then
        error(("the speaker is %s; give the name that `say` takes"):format(tostring(speaker)), 0)
    end
    engine.check_voice(name, pitch)
    voices[speaker] = { voice = name, pitch = pitch }
end

function tr(text, ...)
    local values, count = table.pack(...), nil
    for at = 1, values.n do
        count = count or math.type(values[at]) and values[at]
        values[at] = tostring(values[at])
    end
    return engine.translate(text, count, table.unpack(values, 1, values.n))
end
