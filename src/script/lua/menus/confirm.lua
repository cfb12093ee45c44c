-- A question before something is lost. It starts on No, which the back keys choose too.

---@param question string
---@param backdrop? function
---@return boolean
return function(question, backdrop)
    local drawing = backdrop and on("draw", backdrop)
    local answer = ask(question, { "No", "Yes" }, { cancel = "No" })
    if drawing then
        drawing.cancel()
    end
    return answer == "Yes"
end
