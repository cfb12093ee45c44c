-- The rows by which the title and pause menus let more players in.

---@param backdrop? function
local function join(backdrop)
    local address = ask_text(tr("The host's address"), { most = 64, letters = "0123456789.:", backdrop = backdrop })
    local code = address and address ~= "" and ask_text(tr("The host's code"), { most = 32, backdrop = backdrop })
    if code and code ~= "" then
        system.join(address --[[@as string]], code)
    end
end

local function explain_joining()
    say(tr("Press Start on another pad. To share the keyboard, press 2."))
end

---Adds them to `rows`, in a game for more than one.
---@param rows lintel.Row[]
---@param menu "title"|"pause"
---@param backdrop? function
return function(rows, menu, backdrop)
    if system.most_players == 1 then
        return
    end
    local network = system.network()
    if menu == "pause" and #heroes < system.most_players and (network == "none" or network == "offline") then
        rows[#rows + 1] = { text = tr("Add a player"), choose = explain_joining }
    end
    if network == "offline" then
        rows[#rows + 1] = { text = tr("Host"), choose = system.host }
        rows[#rows + 1] = menu == "title" and { text = tr("Join"), choose = function() join(backdrop) end } or nil
    end
end
