-- The built-in title menu, over a picture. It returns when a new game is chosen.

return function()
    sound.music("title", 0)
    require("lintel.menus.title")(function()
        draw.sprite("pictures/title.png", screen.width // 2, screen.height)
    end)
    sound.music(map.properties.music)
    flags.is_new_game = true
end
