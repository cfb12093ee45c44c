-- Who speaks. Each is the last argument of `say`. Two sounds, at different pitches, make all the voices.

return {
    sedge = { name = "Sedge", portrait = "portraits/sedge.png", voice = "croak", pitch = 1.5 },
    sedge_glad = { name = "Sedge", portrait = "portraits/sedge_glad.png", voice = "croak", pitch = 1.7 },
    gran = { name = "Gran Natter", portrait = "portraits/gran.png", voice = "croak", pitch = 0.9 },
    child = { name = "Dab", portrait = "portraits/child.png", voice = "croak", pitch = 2 },
    ferryman = { name = "Mr Scute", portrait = "portraits/ferryman.png", voice = "chirp", pitch = 0.5 },
    mizzle = { name = "Mizzle", portrait = "portraits/mizzle.png", voice = "chirp", pitch = 1.4 },
    mizzle_sad = { name = "Mizzle", portrait = "portraits/mizzle_sad.png", voice = "chirp", pitch = 1.1 },
    mother = { name = "Cumula", portrait = "portraits/mother.png", voice = "chirp", pitch = 0.75 },
    kettle = { name = "The Great Kettle", portrait = "portraits/kettle.png", voice = "croak", pitch = 0.5 },
    kettle_calm = { name = "The Great Kettle", portrait = "portraits/kettle_calm.png", voice = "croak", pitch = 0.65 },
}
