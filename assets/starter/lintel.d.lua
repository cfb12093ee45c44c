-- Lintel's Lua API, for editors that use the Lua Language Server. The engine never runs this file.
---@meta

-- generated: names
---@alias lintel.Key "left"|"right"|"up"|"down"|"attack"|"action"|"jump"|"item"|"pause"|"item2"|"click"|string
---@alias lintel.Event "enter"|"tick"|"draw"|"talk"|"touch"|"hit"|"died"|"switch"|"take"|"press"|"release"|"hurting"|"fall"|"leave"|"join"|"drop_out"|"down"|"up"
-- end of generated
-- generated: verb names
---@alias lintel.Verb "sword"|"spin"|"jump"|"lift"|"push"|"action"|"item"|"swim"|"dive"|"hop"
-- end of generated
---@alias lintel.Facing "up"|"right"|"down"|"left"

-- # Events and time

---The value that `on`, `after` and `every` return. Held in a `<close>` variable, it is cancelled when that goes out of scope.
---@class lintel.Timer
---@field cancel fun() Stops the handler or timer from being called again.

---Calls `handler` each time that `event` happens on this map. An optional `subject` limits that to one thing or marker,
---or to those with a given name or class. With no subject, write `on(event, handler)`. [Scripts](scripts.md#events)
---lists the events and their arguments.
---@param event lintel.Event
---@param subject string|lintel.Thing|lintel.Marker|function May be left out.
---@param handler? function
---@return lintel.Timer
function on(event, subject, handler) end

---Calls `body` once, after `ticks` ticks of play. With 0, `body` starts at once, as a separate task.
---@param ticks number
---@param body function
---@return lintel.Timer
function after(ticks, body) end

---Calls `body` repeatedly, waiting `ticks` ticks of play before each call.
---@param ticks number
---@param body function
---@return lintel.Timer
function every(ticks, body) end

---Waits for `ticks` ticks of play (1 by default). Given a function, it waits until that function returns true.
---@param ticks? number|fun(): any
function wait(ticks) end

---Runs `body` and returns its results. Meanwhile the hero ignores the player's keys and cannot be hurt.
---@param body function
---@param ... any
---@return any ...
function cutscene(body, ...) end

---Pauses play, runs `body` and returns its results. Inside `body`, `wait` counts ticks even though play is paused.
---@param body function
---@param ... any
---@return any ...
function menu(body, ...) end

-- # Text

---The options of `say` and `ask`.
---@class lintel.SayOptions
---@field name? string The speaker's name, shown on a name plate.
---@field portrait? string A sprite to show beside the text.
---@field cancel? string For `ask`: the choice that is made when the player presses `attack`, `jump` or `pause`. The cursor starts on it.
---@field voice? string The sound of the speaker's [voice](text.md#voices).
---@field pitch? number Multiplies the pitch of the voice, from 0.25 to 4.

---What a game's [own text box](text.md#your-own-text-box) is given. The texts are translated, and may have markup.
---@class lintel.Speech
---@field text string
---@field choices string[] Empty, except for `ask`.
---@field choice integer The number of the highlighted choice. The box changes it as the cursor moves.
---@field cancel? integer The number of the choice that the back keys make.
---@field name? string
---@field portrait? string
---@field voice? string
---@field pitch number

---Translates `text`, shows it in the text box, and waits until the player has read it.
---@param text string
---@param options? lintel.SayOptions
function say(text, options) end

---Shows `text` as `say` does, followed by a list of choices. Returns the chosen string, untranslated, and its position
---in `choices`.
---@param text string
---@param choices string[]
---@param options? lintel.SayOptions
---@return string choice
---@return integer number
function ask(text, choices, options) end

---The options of `ask_text`.
---@class lintel.AskTextOptions
---@field most? integer The most letters that the answer can have, up to 200. The default is 12.
---@field text? string What the field holds at first.
---@field letters? string The letters in the grid, for players who have no keyboard.
---@field backdrop? function Draws what lies behind the prompt, on each tick.

---Translates `prompt`, and waits while the player [enters some text](input.md#text), such as a name. Play is paused meanwhile.
---Returns the text, with no spaces at its ends. It may be empty.
---@param prompt string
---@param options? lintel.AskTextOptions
---@return string
function ask_text(prompt, options) end

---Translates `text`, and then replaces `{1}`, `{2}` and so on with the other arguments, which are never read as markup.
---`text` may be a table of [plural forms](text.md#plurals), among which the first number chooses.
---@param text string|table<string, string>
---@param ... any
---@return string
function tr(text, ...) end

---Returns a string that shows just as `text` is written. It is never translated, and never read as markup.
---@param text string
---@return string
function verbatim(text) end

-- # Things

---Anything with a foot point, such as a thing or a marker. Some functions also accept two numbers, `x` and `y`.
---@class lintel.Place
---@field x number
---@field y number
---@field z? integer

---A rectangle. `x` and `y` are its top-left corner.
---@class lintel.Box
---@field x number
---@field y number
---@field width number
---@field height number
---@field z? integer

---A map object that is not an actor, and that has a name or a custom class. `x` and `y` are its bottom centre.
---@class lintel.Marker: lintel.Place
---@field name string
---@field class string
---@field width integer
---@field height integer
---@field properties table<string, any> The properties set in the editor, with their names in lower case.

---An actor, such as the hero, a person, an enemy, a pot or a shot. You can store your own fields in it. Once a thing is
---gone, its methods do nothing. It then keeps only its name, class and properties, and the position where it died or
---was removed. In scripts, a `bush` or a `rock` has the class `pot`, a `key` has the class `pickup`, and a `lock` has
---the class `gate`. Their `editor_class` tells them apart, and `map.find` and `on` take either name.
---@class lintel.Thing: lintel.Place
---@field name string
---@field properties table<string, any> The properties set in the editor, with their names in lower case.
---@field editor_class? string `bush`, `rock`, `key` or `lock`; nil for other things.
---@field owner? lintel.Thing Who fired a shot with `shoot`.
---@field gone boolean Whether the thing has died or been removed. Read only.
-- generated: thing fields
---@field class string One of `hero`, `npc`, `enemy`, `pickup`, `shot`, `bomb`, `plate`, `platform`, `pot`, `block`, `chest`, `sign`, `switch`, `gate`.
---@field x integer The x of its foot point. Read only.
---@field y integer The y of its foot point. Read only.
---@field z integer Its floor. Read only.
---@field altitude integer Its height above its floor, in pixels. Read only.
---@field width integer The width of its collision box.
---@field height integer The height of its collision box.
---@field facing lintel.Facing One of `up`, `right`, `down` and `left`.
---@field health integer Its health, in quarter hearts. Setting it to 0 kills a creature, or breaks a pot.
---@field max_health integer The hero's maximum health. Only the hero has this field.
---@field damage integer The damage that an enemy's touch or a shot does.
---@field speed? number In pixels per tick: how fast the hero walks, a shot flies, or built-in behaviours and `walk_to` go. Nil restores the default.
---@field says? string The text that is shown when the hero presses `action` at it.
---@field state string What the hero is doing: a [built-in state](hero.md#states), or one of the game's own. Only the hero has this field. Read only.
---@field can table<lintel.Verb, boolean> The hero's [verbs](hero.md#verbs): `hero.can.spin = false` turns one off. Only the hero has this field. Read only.
---@field player_number integer Which [player](together.md#scripts) works this hero, from 1 to 4. Only heroes have this field. Read only.
---@field hurt_box? lintel.Box Where it can be hit, measured from its foot point. Nil means its sprite's hurt boxes, or else its collision box.
---@field angle number The way that a shot flies, in degrees clockwise from right. Only shots have this field.
---@field hostile boolean Whether a shot hurts the hero, and not his enemies. Only shots have this field.
---@field pierces boolean Whether a shot flies on through what it hits. Only shots have this field.
---@field solid boolean
---@field flies boolean Whether it ignores terrain.
---@field shielded boolean Whether it is immune to attacks.
---@field hidden boolean While this is true, the thing is invisible and takes no part in play.
---@field on boolean Whether a switch or plate is on, or a chest or gate is open. Read only for a plate, and for a gate that has wires.
---@field sprite? string
---@field animation? string An animation of its sprite, named without the facing: `walk`, not `walk_left`. It is shown until this field is set to nil, and loops unless it has a repeat count.
---@field light integer The radius of the circle that it lights in a dark map, in pixels.
---@field light_color? string The [colour of its light](looks.md#coloured-lights). With nil, it has the colour that the map gave it, or else white.
---@field color? string A colour that [multiplies its picture](looks.md#things). Alpha makes it see-through.
---@field scale number How much its picture is enlarged about its foot point, from 0 to 64. Its box does not change.
---@field rotation number How far its picture is turned about the picture's middle, in degrees clockwise.
-- end of generated
---@field [string] any
local Thing = {}

---The hero. When several [play together](together.md#scripts), it is the one who set off the script.
---@type lintel.Thing
hero = Thing

---The heroes of all who are playing, in the order of their `player_number`. Read only.
---@type lintel.Thing[]
heroes = {}

---Runs `body` with `who` as `hero`, and returns its results. It reads his keys, he answers its questions, and what it changes of him is his alone.
---@param who lintel.Thing
---@param body function
---@param ... any
---@return any ...
function as_hero(who, body, ...) end

---Turns the thing and moves it by `dx`, `dy` at once, as far as walls and solid actors allow. Returns false if it was
---blocked before it had moved the whole way. The hero keeps his keys, goes onto any terrain, and is turned only in a cutscene.
---@param dx number
---@param dy number
---@return boolean
function Thing:move(dx, dy) end

---Moves the thing one tick's step straight toward a point. It slides along walls and avoids hazards. You can pass a
---`Place` instead of `x` and `y`. Outside a cutscene, the hero is pulled along as by `move`.
---@param x number|lintel.Place
---@param y? number
---@param speed? number
---@return boolean has_arrived
---@return boolean is_blocked
function Thing:step_toward(x, y, speed) end

---Walks the thing toward a point, and waits until it arrives. Gives up and returns false if the thing is blocked for
---half a second. You can pass a `Place` instead of `x` and `y`.
---@param x number|lintel.Place
---@param y? number
---@param speed? number
---@return boolean has_arrived
function Thing:walk_to(x, y, speed) end

---As `walk_to`, but finds a way round walls, furniture and hazards, up and down stairs, and off ledges. If the place is
---taken, the thing stops beside it. The hero goes through any door that lies on the way. Returns false if there is no way.
---@param place lintel.Place
---@param speed? number
---@return boolean has_arrived
function Thing:route_to(place, speed) end

---Makes a person or an enemy walk in the tracks of `leader`, `distance` pixels behind (by default, 20 behind his last follower).
---That replaces its behaviour, and it is not solid meanwhile. A person who follows the hero [comes along to other maps](scripts.md#followers). With no `leader`, it stops.
---@param leader? lintel.Thing
---@param distance? number
function Thing:follow(leader, distance) end

---Keeps the thing's foot point at `dx`, `dy` from that of `parent`; by default, where it is now. The thing is not
---solid meanwhile, and is removed when its parent is gone.
---@param parent lintel.Thing
---@param dx? number
---@param dy? number
function Thing:attach(parent, dx, dy) end

---Undoes `attach`.
function Thing:detach() end

---What a [state of your own](hero.md#states-of-your-own) allows.
---@class lintel.StateOptions
---@field hurt? boolean Whether blows hurt him. The default is true.
---@field fall? boolean Whether terrain acts on him: holes, water, lava, spikes and conveyors. The default is true.
---@field doors? boolean Whether doors take him. The default is true.
---@field touch? boolean Whether he meets enemies, pickups and platforms. The default is true.
---@field walk? boolean Whether the direction keys move him. The default is false.
---@field turn? boolean Whether they turn him. The default is the value of `walk`.
---@field sword? boolean Whether `attack` swings the sword, which ends the state. The default is false.
---@field items? boolean Whether he can use items. A weapon, a shield or a dash then ends the state. The default is false.
---@field animation? string An animation to show while the state lasts.
---@field from? string[] Other states, besides walking, from which he can enter this one.

---Puts the hero in the state `name`, runs `body`, and waits until that ends. Returns false if he was not free to begin,
---or if something else, such as a hit or a door, ended the state first. `body` is then stopped where it waits.
---@param name string
---@param options lintel.StateOptions|function May be left out.
---@param body? fun(hero: lintel.Thing)
---@return boolean is_finished
function Thing:act(name, options, body) end

---Has the hero use an item, if the item key could use it now: he is free, and has the item and its ammunition. The
---item's script is told of `key`, so that a shield stays up while that key is held.
---@param item string
---@param key? string
---@return boolean is_used
function Thing:use(item, key) end

---Keeps the thing still for `ticks` ticks, playing `animation` if one is given, and waits. If the thing is hit, the
---wait ends early and returns false.
---@param ticks number
---@param animation? string
---@return boolean is_unhurt
function Thing:hold(ticks, animation) end

---Moves the thing to a point at once. The hero goes to the free spot nearest that point. You can pass a `Place` instead
---of `x` and `y`.
---@param x number|lintel.Place
---@param y? number
---@param z? integer
function Thing:place(x, y, z) end

---Turns the thing toward a point. You can pass a `Place` instead of `x` and `y`.
---@param x number|lintel.Place
---@param y? number
function Thing:face(x, y) end

---Returns the distance in pixels from the thing's foot point to a point. You can pass a `Place` instead of `x` and `y`.
---@param x number|lintel.Place
---@param y? number
---@return number
function Thing:distance(x, y) end

---Hits the thing, which is the hero, a person or an enemy, and knocks it away from `source`. Returns whether it lost health.
---A `damage` of 0 only knocks it away.
---@param damage integer
---@param source? lintel.Place
---@return boolean
function Thing:hurt(damage, source) end

---The options of `shoot`. Each overrides what the item says.
---@class lintel.ShotOptions
---@field damage? integer
---@field speed? number
---@field range? number
---@field angle? number In degrees clockwise from right.
---@field sprite? string
---@field hostile? boolean Whether it hurts the hero, and not his enemies.
---@field pierces? boolean Whether it flies on through what it hits.
---@field behavior? string|fun(shot: lintel.Thing) Is called on each tick of its flight.

---Makes the thing fire or throw an item, such as "pellet", "bow" or "bomb". It aims at `target`, or straight ahead if
---there is no target. The hero aims exactly, and others in the nearest of 32 directions. No ammunition is spent.
---@param item string
---@param target? lintel.Place
---@param options? lintel.ShotOptions
---@return lintel.Thing? missile
function Thing:shoot(item, target, options) end

---Replaces the thing's behaviour. `how` is a string like the `behavior` property of a map object, a function to call
---on each tick, or nil for no behaviour.
---@param how? string|fun(thing: lintel.Thing)
function Thing:behave(how) end

---Paints the thing's picture in one colour (white by default) for `ticks` ticks (6 by default). It does not wait. With
---alpha, the picture shows through the colour.
---@param color? string
---@param ticks? number
function Thing:flash(color, ticks) end

---Removes the thing until the hero next enters the map. It drops nothing, and there is no `died` event.
function Thing:remove() end

-- # The map

---@class lintel.map
---@field name string
---@field width integer The map's width, in pixels.
---@field height integer The map's height, in pixels.
---@field tile_width integer
---@field tile_height integer
---@field properties table<string, any> The properties set in the editor, with their names in lower case.
---@field is_leaving boolean True while the hero is leaving the map and unfinished handlers are being [run to their end](saves.md#leaving-a-map).
map = {}

---Returns the first thing with that name or class, in any letter case. If no thing matches, it returns the first marker
---that does, or nil.
---@param name string
---@return lintel.Thing
function map.find(name) end

---Returns every thing and marker with that name or class. With no `name`, it returns every thing.
---@param name? string
---@return lintel.Thing[]
function map.all(name) end

---Returns the things, on any floor, whose foot point is within `radius` of `place`, oldest first. `name` limits them to
---one name or class.
---@param place lintel.Place
---@param radius number
---@param name? string A name or class.
---@return lintel.Thing[]
function map.near(place, radius, name) end

---The argument of `map.spawn`. It takes each [property that the editor has](scripts.md#spawning) for the class. Any other field is
---assigned to the new thing.
---@class lintel.SpawnOptions: lintel.Place
---@field class? string Any class of object but `hero`; or `marker`.
-- generated: spawn options
---@field solid? boolean
---@field health? number
---@field damage? number
---@field knockback? number
---@field speed? number
---@field sight? number
---@field wait? number
---@field flies? boolean
---@field gives_way? boolean
---@field voice_pitch? number
---@field light? number
---@field reload? number
---@field once? boolean
---@field restocks? boolean
---@field lifts? boolean
---@field cuts? boolean
---@field stays? boolean
---@field open? boolean
---@field traps? boolean
---@field padlock? boolean
---@field falls? boolean
---@field to_z? number
---@field top_z? number
-- end of generated
---@field like? lintel.Thing A thing to copy, given instead of `class`. The original may be hidden.
---@field name? string
---@field sprite? string
---@field behavior? string|fun(thing: lintel.Thing)
---@field item? string The items that a pickup or a chest holds.
---@field drops? string
---@field says? string
---@field path? lintel.Place[] If it ends where the thing starts, it is a loop.
---@field target? string|lintel.Thing A gate, or a thing to appear.
---@field amount? integer
---@field keep? boolean With false, a pickup always disappears when the hero leaves the map.
---@field [string] any

---Creates a thing, which lasts until the hero leaves the map. The exception is a pickup that is the
---[reward for saved progress](saves.md#leaving-a-map), which stays until it is picked up.
---@param options lintel.SpawnOptions
---@return lintel.Thing
function map.spawn(options) end

---A hit, as `map.strike` takes it and `hurting` handlers get it.
---@class lintel.Blow
---@field damage? integer In quarter hearts. For a strike, the default is that of a level 1 sword.
---@field kind? string [What sort of blow it is](combat.md#judging-blows). A strike may have a kind of your own.
---@field source? lintel.Thing Who or what deals it. For a strike, the default is the hero.
---@field knockback? number Multiplies how far it knocks its target, from 0 to 4.
---@field stun? integer For a strike with no damage: the ticks for which it stuns an enemy.
---@field from? lintel.Facing For a handler: the side of the target that it comes from.

---[Hits what a sword would](combat.md#strikes) in `box`, and returns the things that it met.
---@param box lintel.Box
---@param blow? lintel.Blow
---@return lintel.Thing[]
function map.strike(box, blow) end

---Returns the names of all the game's maps, in order.
---@return string[]
function map.names() end

---The plan of a map. Positions are in that map's pixels.
---@class lintel.Outline: lintel.Box
---@field name string
---@field world integer The same for maps that can adjoin each other.
---@field world_x integer Where the map lies in its world.
---@field world_y integer
---@field tile_width integer
---@field tile_height integer
---@field properties table<string, any>
---@field rows string[] A letter for each cell: `#` for a wall, `~` for a hole, deep water or lava, and `.` for ground.
---@field rooms lintel.Box[]
---@field doors table[] Boxes, each with `to`: the name of the map that it leads to.
---@field things table[] Each as it was placed: `name`, `class`, `x`, `y`, `z`, and `done` if it has been opened, taken or turned on.

---Returns the plan of floor `z` (0 by default) of the map called `name`, or of this map.
---@param name? string
---@param z? integer
---@return lintel.Outline
function map.outline(name, z) end

---Plays a sprite's animation once at `place`.
---@param sprite string
---@param place lintel.Place
function map.effect(sprite, place) end

---The options of `map.particles`. Lengths are in pixels.
---@class lintel.ParticleOptions
---@field count? integer From 0 to 4,096. The default is 8.
---@field ticks? integer How long they last. The default is 30.
---@field color? string The default is white. With a `sprite`, it multiplies the picture.
---@field fade? boolean With true, they fade out as they age.
---@field size? integer The side of each square, or the width of each streak. The default is 2, or 1 for a streak.
---@field length? integer Makes each a streak of this length, which trails behind it.
---@field sprite? string Draws each as this sprite, whose animation starts with the burst.
---@field speed? number|number[] Pixels per tick, as `{ lowest, highest }`. One number is the highest, and half of it is the lowest. The default is 1.
---@field angle? number Their direction, in degrees clockwise: 0 is right and 90 is down.
---@field spread? number The width of the fan about `angle`, in degrees. The default is 0 with an `angle`, and 360 without.
---@field gravity? number What each tick adds to their speed down the screen. A negative number makes them rise.
---@field width? number The width of the box, centred on the place, in which they start.
---@field height? number The height of that box.
---@field altitude? number How far above the ground they start.
---@field z? integer Their floor. The default is the place's.

---Sends out one burst of [particles](looks.md#particles) from `place`. They are only for show.
---@param place lintel.Place
---@param options? lintel.ParticleOptions
function map.particles(place, options) end

---Returns whether that pixel is a wall, or lies beyond the edge of floor `z`.
---@param x number
---@param y number
---@param z? integer
---@return boolean
function map.is_wall(x, y, z) end

---Returns the name of the terrain at that pixel, or nil for plain ground.
---@param x number
---@param y number
---@param z? integer
---@return string?
function map.terrain(x, y, z) end

---Returns the ID of a cell's tile, as the editor shows it, and the name of its tileset. Returns nil for an empty cell.
---@param layer string
---@param column integer
---@param row integer
---@return integer? id
---@return string? tileset
function map.tile(layer, column, row) end

---Replaces a cell's tile, with its picture, walls and terrain, until the hero next enters the map. An `id` of nil
---empties the cell. `tileset` defaults to the tileset of the old tile.
---@param layer string
---@param column integer
---@param row integer
---@param id? integer
---@param tileset? string
function map.set_tile(layer, column, row, id, tileset) end

---Takes the hero to a destination such as "cave.tmx#entry", with a fade, as a door does. If the destination is in
---another map, the calling task ends. To go to a position, write `map.go("cave.tmx", { x = 40, y = 64, facing = "up" })`,
---or give only the place if it is in this map.
---@param destination string|lintel.Place
---@param place? lintel.Place
function map.go(destination, place) end

-- # Progress

---A table of named booleans, numbers, strings and [tables of those](scripts.md#flags), which is kept from map to map and stored in saves.
---@type table<string, any>
flags = {}

---An item that the hero has, as `items.list` returns it.
---@class lintel.Held
---@field name string
---@field count integer
---@field usable boolean Whether the `item` key can use it.

---@class lintel.items
items = {}

---An item's [settings](hero.md#items).
---@class lintel.Item
---@field name string
---@field use string
---@field sprite? string
---@field ammo? string
---@field most integer
---@field speed number
---@field range integer
---@field damage integer
---@field stun integer
---@field ticks integer
---@field key? string Only for the item's script: the key that used it.

---Returns an item's settings.
---@param item string
---@return lintel.Item
function items.info(item) end

---Returns how many of an item the hero has.
---@param item string
---@return integer
function items.count(item) end

---Gives the hero `amount` of an item (1 by default), up to the item's limit.
---@param item string
---@param amount? integer
function items.give(item, amount) end

---Takes `amount` of an item (1 by default) from the hero. If he has too few, it takes none and returns false.
---@param item string
---@param amount? integer
---@return boolean
function items.spend(item, amount) end

---Returns every item that the hero has.
---@return lintel.Held[]
function items.list() end

---Returns the selected item, which is the one that the `item` key uses. With `button` 2, it is the one that `item2` uses.
---@param button? integer
---@return string?
function items.chosen(button) end

---Selects the item that the `item` key uses, or with `button` 2 the [second item](input.md#a-second-item).
---@param item? string
---@param button? integer
function items.choose(item, button) end

-- # Keys, camera and sound

---@class lintel.keys
keys = {}

---Returns whether the player is holding `key`, which is a [game key](hero.md) such as "attack", or one of [the game's own](input.md).
---It also works during a cutscene or a menu.
---@param key lintel.Key
---@return boolean
function keys.held(key) end

---Returns whether `key` was pressed on this tick. With no `key`, it returns whether any key was.
---@param key? lintel.Key
---@return boolean
function keys.pressed(key) end

---Returns whether `key` was let go on this tick. With no `key`, it returns whether any key was.
---@param key? lintel.Key
---@return boolean
function keys.released(key) end

---Returns a [hint](input.md#hints): a string that is drawn as what the player presses for `key`. It is `{key:NAME}` for any game, and can be an argument of `tr`.
---With "menu" it shows what always works that key in menus, and with "keyboard" or "pad" all its bindings there.
---@param key lintel.Key|"rewind"
---@param kind? "in_hand"|"menu"|"keyboard"|"pad"
---@return string
function keys.hint(key, kind) end

---Returns how far the pad's right stick leans, from -1 (left or up) to 1. At rest it is 0, 0.
---@return number x
---@return number y
function keys.stick() end

---Returns the [text](input.md#text) that was typed on this tick, with "\b" for Backspace and "\n" for Enter.
---@return string
function keys.typed() end

---Shakes the player's pad with a `strength` from 0 to 1, for `ticks` ticks (12 by default, and at most 300).
---@param strength number
---@param ticks? integer
function keys.rumble(strength, ticks) end

---The [mouse or a finger](input.md#the-pointer). Its fields are always up to date, and cannot be set.
---@class lintel.pointer
---@field x integer In pixels of the view.
---@field y integer
---@field map_x integer In pixels of the map.
---@field map_y integer
---@field moved boolean Whether it moved on this tick.
pointer = {}

---@class lintel.camera
camera = {}

---Pans the camera to `place` over `ticks` ticks, and waits until the pan ends. The camera then follows `place`. Pass
---`hero` to make it follow the hero again.
---@param place lintel.Place
---@param ticks? number
function camera.look_at(place, ticks) end

---Shakes the view, by default for 20 ticks and by 2 pixels. It does not wait.
---@param ticks? number
---@param pixels? number
function camera.shake(ticks, pixels) end

---Returns the map position of the view's top-left corner.
---@return integer x
---@return integer y
function camera.corner() end

---@class lintel.screen
---@field width integer
---@field height integer
---@field scale number The setting [`rules.scale`](rules.md#scale).
screen = {}

---Fades the map toward a colour (black by default) over `ticks` ticks, and waits until the fade ends. An `amount` of 0
---is transparent, and 1 is opaque.
---@param amount number
---@param ticks? number
---@param color? string
function screen.fade(amount, ticks, color) end

---Changes the map's darkness to `amount`, from 0 to 1, over `ticks` ticks, and waits until the change ends. The circle
---around each light stays bright.
---@param amount number
---@param ticks? number
function screen.darken(amount, ticks) end

---Changes the [tint](looks.md#a-tint) over `ticks` ticks, and waits until the change ends. The tint multiplies all that
---is beneath the display. With nil, there is none.
---@param color? string
---@param ticks? number
function screen.tint(color, ticks) end

---Shows or hides the built-in heads-up display of hearts and items.
---@param is_shown boolean
function screen.show_hud(is_shown) end

---@class lintel.sound
sound = {}

---The options of `sound.play`.
---@class lintel.SoundOptions
---@field volume? number From 0 to 1.
---@field pitch? number Multiplies the pitch and the speed, from 0.25 to 4.
---@field at? {x: number, y: number} A thing, a marker or a place in the map, [from which it is heard](sound.md#pitch-and-position).

---Plays a sound effect. A number in place of the options is the volume.
---@param name string
---@param options? number|lintel.SoundOptions
function sound.play(name, options) end

---Gives the [voice](text.md#voices) `name`, at `pitch`, to each `say` and `ask` whose `name` option is `speaker`.
---@param speaker string
---@param name? string
---@param pitch? number
function sound.voice(speaker, name, pitch) end

---Cross-fades to the music `name` over `ticks` ticks (60 by default). With nil, it fades to silence. Returns the name of
---the music that was playing before.
---@param name? string
---@param ticks? number
---@return string? before
function sound.music(name, ticks) end

-- # Drawing

---Positions are in pixels of the view. A drawing is shown for one tick. A colour is "#rrggbb" or "#rrggbbaa".
---@class lintel.draw
draw = {}

---The options of every drawing. With either one, it is drawn [in the world](looks.md#drawing-in-the-world): its
---position is in pixels of the map, and it is sorted by depth.
---@class lintel.DrawOptions
---@field z? integer Its floor. The default is 0.
---@field foot? number The y by which it is sorted. The default is a sprite's `y`, or the bottom edge of anything else.

---The options of `draw.line` and `draw.circle`.
---@class lintel.StrokeOptions: lintel.DrawOptions
---@field width? number The width of the line, which is 1 by default. A circle with a width is a ring.

---Draws a line that includes both of its ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color? string
---@param options? lintel.StrokeOptions
function draw.line(x1, y1, x2, y2, color, options) end

---Fills a circle that reaches `radius` pixels each way from the pixel at `x`, `y`.
---@param x number
---@param y number
---@param radius number
---@param color? string
---@param options? lintel.StrokeOptions
function draw.circle(x, y, radius, color, options) end

---Fills a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? string
---@param options? lintel.DrawOptions
function draw.rect(x, y, width, height, color, options) end

---Draws a panel in the style of the text box.
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? lintel.DrawOptions
function draw.panel(x, y, width, height, options) end

---The options of `draw.text`.
---@class lintel.TextOptions: lintel.DrawOptions
---@field color? string
---@field align? "left"|"center"|"right"
---@field width? number The width at which lines wrap.
---@field line? integer The first line to draw, once the text is wrapped.
---@field lines? integer The most lines to draw.
---@field ticks? integer Draws only what the text box would have typed after so many ticks.
---@field size? number From 1 to 8 times the font's size. `system.text_size()` is the one that the player wants.
---@field spoken? string|boolean What a screen reader says in its place, or false for nothing.
---@field z? integer Draws in map pixels, on this floor, sorted with the world.
---@field foot? number The row of the map by which it is sorted with the world.

---Draws `text`, untranslated, with its top at `y`. Returns the size of its lines, and with `ticks` whether all is typed.
---@param text string
---@param x number
---@param y number
---@param options? lintel.TextOptions
---@return integer width
---@return integer height
---@return boolean? is_typed
function draw.text(text, x, y, options) end

---Returns the size that `text` would have if it were drawn, with lines wrapped at `width`.
---@param text string
---@param width? number The width at which lines wrap.
---@param size? number As for `draw.text`.
---@return integer width
---@return integer height
function draw.measure(text, width, size) end

---The options of `draw.item` and `draw.sprite`.
---@class lintel.PictureOptions: lintel.DrawOptions
---@field color? string A tint, by which the picture's colours are multiplied.
---@field flash? string A colour that is painted over the picture, within its outline.
---@field scale? number From 0 to 64. The picture grows about `x`, `y`.
---@field rotation? number Degrees clockwise, about the picture's middle.
---@field flip? boolean With true, the picture is mirrored left to right, before it is turned.

---The further options of `draw.sprite`.
---@class lintel.SpriteOptions: lintel.PictureOptions
---@field animation? string
---@field facing? lintel.Facing
---@field ticks? integer How many ticks into the animation to show.

---Draws a sprite with its foot point at `x`, `y`.
---@param sprite string
---@param x number
---@param y number
---@param options? lintel.SpriteOptions
function draw.sprite(sprite, x, y, options) end

---Draws an item's icon centred on `x`, `y`.
---@param item string
---@param x number
---@param y number
---@param options? lintel.PictureOptions
function draw.item(item, x, y, options) end

---Calls `paint`, which must not wait, and records what it draws. Returns a function that repeats the drawing, much
---faster than `paint` would.
---@param paint function
---@return function
function draw.capture(paint) end

-- # Saves and options

---A save, as `system.slot` and `system.saves` describe it.
---@class lintel.Slot
---@field slot string The slot's name. The previous save in a slot is named `NAME.old`.
---@field date? string When it was saved, in local time, as "2027-01-31 18:05".
---@field label string
---@field ticks integer
---@field health integer
---@field max_health integer

---@class lintel.system
---@field title string The game's title.
---@field has_title_screen boolean
---@field offers_rewind boolean
---@field most_players integer The setting `game.players`.
---@field offers_rumble boolean Whether any script uses `keys.rumble`.
system = {}

---Returns the number of ticks since the game began, including ticks during which play was paused.
---@return integer
function system.ticks() end

---Returns whether saving is possible. Under `lintel run` it is false, unless an option such as `--save-dir` turns saves on.
---@return boolean
function system.can_save() end

---Saves the game at the end of this tick, and waits until that is done. Returns "saved", or nil and the reason for a
---failure. When this save is later loaded, the script resumes here and the call returns "loaded". `label` defaults to
---the map's `title`, or else its name.
---@param slot integer|string
---@param label? string
---@return string? outcome
---@return string? reason
function system.save(slot, label) end

---Loads the save in a slot. "NAME.old" loads the slot's previous save. The call returns only if loading fails, and
---then gives the reason.
---@param slot integer|string
---@return string reason
function system.load(slot) end

---Describes the save in a slot. Returns nil if the slot is empty, or nil and a reason if the save is damaged.
---@param slot integer|string
---@return lintel.Slot?
---@return string? reason
function system.slot(slot) end

---Returns every save that can be loaded, newest first.
---@return lintel.Slot[]
function system.saves() end

---Returns the slot that the player last saved to or loaded from. Returns nil if there has been none since the title screen.
---@return string?
function system.last_slot() end

---Reports progress that the player has not saved in a slot. Returns "play" if the game being played has such progress.
---At the title screen, returns "auto" if the autosave has progress that no other slot has. Otherwise returns nil.
---@return "play"|"auto"|nil
function system.unsaved() end

---Returns whether the engine autosaves to the slot `auto`.
---@return boolean
function system.autosaves() end

---Returns one of the player's options: `music` or `sound` (volumes in percent), `scale` (0 is automatic), `fullscreen`,
---`rumble`, `language`, or one for [accessibility](accessibility.md). For `fullscreen`, a second result of false says that it is not available.
---@param name string
---@return any value
---@return boolean? is_available
function system.option(name) end

---Returns whether an option has changed on this tick by other means than a script, as when the player leaves fullscreen. A menu should then read them again.
---@return boolean
function system.options_changed() end

---Returns the size that the player wants text to have, from 1 to 2, for the option `size` of `draw.text`.
---@return number
function system.text_size() end

---Changes one of the player's options, and stores it. The name `controls` resets every key and button to its default.
---@param name string
---@param value any
function system.set_option(name, value) end

---Returns the game's languages.
---@return {code: string, name: string, in_use: boolean}[]
function system.languages() end

---Returns the game keys that the player can bind, with a label for each to show in a menu. `rewind` is among them if the game offers rewinding.
---@return {name: string, label: string}[]
function system.controls() end

---Returns the names of the keyboard keys and the pad buttons that are bound to a game key, such as "attack".
---@param key string
---@return string keyboard
---@return string pad
function system.binding(key) end

---Binds the next keyboard key or pad button that the player presses to the game key `key`. Esc, a tap or ten seconds of waiting cancel that.
---@param key string
function system.rebind(key) end

---Returns whether `system.rebind` is still waiting for a key or button.
---@return boolean
function system.is_rebinding() end

---Restarts the game, from its title screen if it has one.
function system.restart() end

---Closes the window.
function system.quit() end

---Has the player of `hero` leave the others. It does nothing for the first player.
function system.drop_out() end

---Returns what part this game has in [play over the network](together.md#over-the-network): "host", "guest" or "offline"; or "none" where it cannot go online, as in a browser.
---@return string
function system.network() end

---Lets guests join over the network, and shows the player his code. Only a menu may call it.
function system.host() end

---Leaves this game for that of a host. Only a menu may call it.
---@param address string
---@param code string
function system.join(address, code) end

-- # Only in tests

---Defines a test, which runs `body` on a new game and skips any title screen.
---@param name string
---@param body function
function test(name, body) end

---Plays the game with the given keys. "right:30 action:1" holds `right` for 30 ticks and then `action` for 1.
---Any further arguments are the keys of players 2 to 4, who join if they have not; or `false` for one who leaves.
---@param script string
---@param ... string|false
function press(script, ...) end

---Fails the test unless `actual` equals `wanted`. Tables are compared by what they hold, at any depth.
---@param actual any
---@param wanted any
function expect(actual, wanted) end

---Takes the hero to a destination such as "cave.tmx#entry", and plays until the fade has ended. It takes the arguments of `map.go`.
---@param destination string|lintel.Place
---@param place? lintel.Place
function go(destination, place) end

---Plays until the player controls the hero again. It pages through each text, and accepts the highlighted choice.
function finish_scene() end

---Returns the whole text in the text box, and the number of the highlighted choice. Returns nil if the box is closed.
---@return string? text
---@return integer? choice
function text() end
