-- The prompt of `ask_text`: a field to type in, over a grid of letters for a pad, a mouse or a finger.

local bar, style = require("lintel.menus.hint_bar"), require("lintel.menus.style")

-- It is translated, so that each language can have its own alphabet.
local alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.'"
local columns = 13

---@class lintel.GridKey
---@field label string
---@field types string As `keys.typed` would give it.
---@field x integer From the left of the grid.
---@field width integer

---@class lintel.TextPrompt
---@field title string
---@field text string
---@field most integer
---@field rows lintel.GridKey[][]
---@field row integer Of the cursor.
---@field column integer
---@field has_steered boolean The cursor was last moved by the direction keys, so Enter presses the key under it.
---@field left integer Of the grid, in pixels.
---@field top integer
---@field width integer
---@field pitch integer
---@field first integer The first of the rows in view.
---@field shown integer How many rows there is room for.

---What the player has typed is never read as markup.
---@param text string
---@return string
local function plain(text)
    return tr("{1}", text)
end

---@param letters string
---@return lintel.GridKey[][] rows, integer width
local function grid_of(letters)
    local dot, _, line = style.unit(), style.measure("")
    local cell = math.max(math.min(line + 4 * dot, (screen.width - 12 * dot) // columns), 1)
    local rows, count, width = {}, 0, cell * columns
    for letter in letters:gmatch(utf8.charpattern) do
        local row = rows[count // columns + 1] or {}
        row[#row + 1] = { label = plain(letter), types = letter, x = #row * cell, width = cell }
        rows[count // columns + 1], count = row, count + 1
    end
    local commands = {}
    for at, command in ipairs({ { "Space", " " }, { "Erase", "\b" }, { "Done", "\n" } }) do
        commands[at] = { label = tr(command[1]), types = command[2], x = (at - 1) * (width // 3), width = width // 3 }
    end
    rows[#rows + 1] = commands
    return rows, width
end

---@param title string
---@param options lintel.AskTextOptions
---@return lintel.TextPrompt
local function new_prompt(title, options)
    local dot, _, line = style.unit(), style.measure("")
    local rows, width = grid_of(options.letters or tr(alphabet))
    local pitch = line + 2 * dot
    local heading = select(2, style.measure(title, width)) + pitch + 6 * dot
    local shown = math.max(math.min(#rows, (screen.height - bar.height() - heading - 10 * dot) // pitch), 1)
    return {
        title = title, text = options.text or "", most = options.most or 12, rows = rows, row = 1, column = 1, has_steered = false,
        left = (screen.width - width) // 2, width = width,
        top = math.min((screen.height + heading - shown * pitch) // 2, screen.height - bar.height() - shown * pitch - 5 * dot),
        pitch = pitch, first = 1, shown = shown,
    }
end

---@param prompt lintel.TextPrompt
local function draw_prompt(prompt)
    local dot, left, width, pitch = style.unit(), prompt.left, prompt.width, prompt.pitch
    local field_y = prompt.top - pitch - 3 * dot
    local title_y = field_y - select(2, style.measure(prompt.title, width)) - 3 * dot
    draw.panel(left - 6 * dot, title_y - 5 * dot, width + 12 * dot, prompt.top + prompt.shown * pitch - title_y + 10 * dot)
    style.text(prompt.title, left + width // 2, title_y, { align = "center", color = style.title, width = width })
    draw.rect(left, field_y, width, pitch, "#262b44")
    -- A long text shows its end.
    local tail, room = prompt.text, width - 6 * dot - (prompt.shown < #prompt.rows and 2 * pitch or 0)
    while tail ~= "" and style.measure(plain(tail .. "_")) > room do
        tail = tail:sub((utf8.offset(tail, 2)))
    end
    style.text(plain(tail .. (utf8.len(prompt.text) < prompt.most and "_" or "")), left + 3 * dot, field_y + dot)
    for row = prompt.first, prompt.first + prompt.shown - 1 do
        local y = prompt.top + (row - prompt.first) * pitch
        for column, key in ipairs(prompt.rows[row]) do
            local is_chosen = row == prompt.row and column == prompt.column
            if is_chosen then
                draw.rect(left + key.x, y, key.width, pitch, style.plate)
            end
            local options = { align = "center", color = is_chosen and style.chosen or style.plain, spoken = is_chosen }
            style.text(key.label, left + key.x + (key.width + dot) // 2, y + dot, options)
        end
    end
    if prompt.shown < #prompt.rows then
        draw.rect(left + width - 2 * pitch, field_y, 2 * pitch, pitch, style.plate)
        style.text("…", left + width - pitch, field_y, { align = "center", spoken = false })
    end
    local hints = { { "left", "right", "up", "down", text = "Move" } }
    hints[#hints + 1] = prompt.has_steered and { "action", text = "Choose" } or nil
    hints[#hints + 1] = { "pause", text = "Done" }
    bar.draw(hints, false)
end

---@param row lintel.GridKey[]
---@param x integer From the left of the grid.
---@return integer? column
local function column_at(row, x)
    for column, key in ipairs(row) do
        if x >= key.x and x < key.x + key.width then
            return column
        end
    end
    return nil
end

---@param prompt lintel.TextPrompt
local function steer(prompt)
    local down = (keys.pressed("down") and 1 or 0) - (keys.pressed("up") and 1 or 0)
    local right = (keys.pressed("right") and 1 or 0) - (keys.pressed("left") and 1 or 0)
    if down == 0 and right == 0 then
        return
    end
    local key = prompt.rows[prompt.row][prompt.column]
    prompt.row = (prompt.row + down - 1) % #prompt.rows + 1
    local row = prompt.rows[prompt.row]
    prompt.column = ((column_at(row, key.x + key.width // 2) or #row) + right - 1) % #row + 1
    prompt.has_steered = true
    sound.play("move")
end

---Moves the cursor to the key under the pointer.
---@param prompt lintel.TextPrompt
---@return boolean is_on_key
local function follow_pointer(prompt)
    local line = (pointer.y - prompt.top) // prompt.pitch
    local column = line >= 0 and line < prompt.shown and column_at(prompt.rows[prompt.first + line], pointer.x - prompt.left)
    if column then
        prompt.row, prompt.column, prompt.has_steered = prompt.first + line, column, false
    end
    return column and true or false
end

---A finger cannot hover, so a click on the field, which then has a button, goes on to the rows that are out of view.
---@param prompt lintel.TextPrompt
local function turn_page(prompt)
    local last = #prompt.rows - prompt.shown + 1
    prompt.first = prompt.first == last and 1 or math.min(prompt.first + prompt.shown, last)
    prompt.row, prompt.column = prompt.first + prompt.shown // 2, 1
    sound.play("move")
end

---@param prompt lintel.TextPrompt
---@return string typed What the player has typed or picked in this tick.
local function read_input(prompt)
    steer(prompt)
    if keys.pressed("click") and pointer.y < prompt.top and prompt.shown < #prompt.rows then
        turn_page(prompt)
    end
    local is_clicked = (pointer.moved or keys.pressed("click")) and follow_pointer(prompt) and keys.pressed("click")
    local typed = keys.typed()
    if is_clicked or (typed == "" and keys.pressed("action")) or (typed == "\n" and prompt.has_steered) then
        return prompt.rows[prompt.row][prompt.column].types
    elseif typed ~= "" then
        prompt.row, prompt.column, prompt.has_steered = #prompt.rows, #prompt.rows[#prompt.rows], false
        return typed
    end
    -- A click beside the grid may be an attack too.
    local erases = (keys.pressed("attack") or keys.pressed("jump")) and not keys.pressed("click")
    return erases and "\b" or ""
end

---@param prompt lintel.TextPrompt
---@param typed string
---@return boolean is_done
local function apply(prompt, typed)
    for letter in typed:gmatch(utf8.charpattern) do
        if letter == "\n" then
            sound.play("confirm")
            return true
        elseif letter == "\b" then
            prompt.text = prompt.text:sub(1, (utf8.offset(prompt.text, -1) or 1) - 1)
        elseif utf8.len(prompt.text) < prompt.most then
            prompt.text = prompt.text .. letter
        end
    end
    if typed ~= "" then
        sound.play("move")
    end
    return false
end

---@param title string
---@param options lintel.AskTextOptions
---@return string
return function(title, options)
    local prompt = new_prompt(tr(title), options)
    repeat
        local picture = draw.capture(function() draw_prompt(prompt) end)
        repeat
            if options.backdrop then
                options.backdrop()
            end
            picture()
            wait(1)
        until keys.pressed() or pointer.moved or keys.typed() ~= ""
        local is_done = apply(prompt, read_input(prompt) .. (keys.pressed("pause") and "\n" or ""))
        -- A row to spare beyond the cursor lets the pointer scroll too.
        local spare = prompt.shown > 2 and 1 or 0
        local first = math.max(math.min(prompt.first, prompt.row - spare), prompt.row + spare - prompt.shown + 1)
        prompt.first = math.max(math.min(first, #prompt.rows - prompt.shown + 1), 1)
    until is_done
    return prompt.text:match("^ *(.-) *$")
end
