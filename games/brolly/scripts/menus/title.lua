-- The built-in title menu, over a picture. It returns when a new game is chosen.

return function()
    sound.music("rain", 0)
    require("lintel.menus.title")(function()
        draw.sprite("pictures/title.png", screen.width // 2, screen.height)
    end)
    sound.music(map.properties.music)
end
