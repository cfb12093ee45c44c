local story = require("story")

story.hint("dark", "All this used to be full of rain.{pause:20} Stay close, Sedge. I glow a bit when I'm scared.")
