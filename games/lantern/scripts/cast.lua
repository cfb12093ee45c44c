-- Who speaks. Each is the last argument of `say` or `ask`.

return {
    pip = { name = "Pip", portrait = "portraits/pip.png" },
    pip_glad = { name = "Pip", portrait = "portraits/pip_glad.png" },
    pip_worried = { name = "Pip", portrait = "portraits/pip_worried.png" },
    mum = { name = "Mum", portrait = "portraits/mum.png" },
    child = { name = "Wren", portrait = "portraits/child.png" },
    elder = { name = "Old Tallow", portrait = "portraits/elder.png" },
    baker = { name = "Mrs Crumb", portrait = "portraits/baker.png" },
    watchman = { name = "Watchman", portrait = "portraits/watchman.png" },
    gardener = { name = "Sorrel", portrait = "portraits/gardener.png" },
    fisher = { name = "Fisher", portrait = "portraits/fisher.png" },
    magpie = { name = "Magpie" },
    mothling = { name = "Mothling" },
    dusk = { name = "Mother Dusk", portrait = "portraits/dusk.png" },
    dusk_calm = { name = "Mother Dusk", portrait = "portraits/dusk_calm.png" },
}
