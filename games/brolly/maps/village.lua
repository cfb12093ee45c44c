local cast = require("cast")

local function opening()
    say("Three hundred days without a drop, Sedge, and still you go about in that raincoat.", cast.gran)
    say("It could start any minute, Gran.", cast.sedge)
    local mizzle = map.spawn({ class = "npc", name = "mizzle", sprite = "cloud", x = hero.x + 400, y = hero.y + 20 })
    mizzle.light, mizzle.light_color = 130, "#c8e8ff" -- It shows only in the dark.
    mizzle:route_to({ x = hero.x + 44, y = hero.y }, 3.5)
    hero:face(mizzle)
    say("Help! The {color:#f66c50}Great Kettle{/color} has swallowed all the clouds!{pause:20} Even my mum!", cast.mizzle_sad)
    say("So that's where the rain went. Take my {color:#fcdc48}brolly{/color}, girl, and go and have a word with him.", cast.gran)
    items.give("brolly")
    items.give("drop")
    say("I'll keep it topped up! {key:squirt} squirts ahead of you. To aim, point at what you want to soak, or lean that way.", cast.mizzle)
    mizzle:follow(hero, 56)
    flags.has_begun = true
end

if flags.is_raining then
    on("enter", function() cutscene(require("ending")) end)
elseif not flags.has_begun then
    on("enter", function() cutscene(opening) end)
end

on("talk", "gran", function()
    say("Go east, then up through the cistern. Put out that fire, and {color:#fa98c8}water any flowers{/color}.", cast.gran)
end)

on("talk", "ferryman", function()
    say("The ferry{pause:25} is running{pause:25} a little late.", cast.ferryman)
end)

on("talk", "child", function()
    say("Gran says water used to fall out of the SKY. For FREE. She does make things up.", cast.child)
end)
