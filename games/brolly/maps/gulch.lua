local story = require("story")

story.hint("thorns", "That prickle spits! Hold {key:guard} to {color:#fcdc48}spread the brolly{/color}, and the thorns will bounce back.")
story.hint("chasm", "No bridge? Run at the edge and press {key:glide} to {color:#fcdc48}glide{/color}. I'll blow from underneath!")
story.hint("beetles", "Rain runs right off a beetle's shell. Let one run into the open brolly, then soak its {color:#fcdc48}tummy{/color}.")
story.hint("far_wheel", "Look, a water wheel! You could {color:#74d0f0}squirt{/color} it from the edge.")

on("switch", "gate", function(gate)
    cutscene(function()
        camera.look_at(gate, 40)
        wait(40)
        camera.look_at(hero, 30)
    end)
end)
