-- The built-in text box, for a game's own to call.

---@param speech lintel.Speech
---@return integer? choice
return function(speech)
    ---@type lintel.SayOptions
    local options = { name = speech.name, portrait = speech.portrait, voice = speech.voice, pitch = speech.pitch }
    if #speech.choices == 0 then
        say(speech.text, options)
        return nil
    end
    options.cancel = speech.choices[speech.cancel]
    return (select(2, ask(speech.text, speech.choices, options)))
end
