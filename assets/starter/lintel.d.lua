-- Lintel's Lua API, for editors that use the Lua Language Server. The engine never runs this file.
---@meta

-- generated: names
---@alias lintel.Key "left"|"right"|"up"|"down"|"attack"|"action"|"jump"|"item"|"pause"
---@alias lintel.Event "enter"|"tick"|"draw"|"talk"|"touch"|"hit"|"died"|"switch"|"take"
-- end of generated
---@alias lintel.Facing "up"|"right"|"down"|"left"

-- # Events and time

---The value that `on`, `after` and `every` return.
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

---Translates `text`, and then replaces `{1}`, `{2}` and so on with the other arguments.
---@param text string
---@param ... any
---@return string
function tr(text, ...) end

-- # Things

---Anything with a foot point, such as a thing or a marker. Some functions also accept two numbers, `x` and `y`.
---@class lintel.Place
---@field x number
---@field y number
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
---the class `gate`.
---@class lintel.Thing: lintel.Place
---@field name string
---@field properties table<string, any> The properties set in the editor, with their names in lower case.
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
---@field health integer Its health, in quarter hearts. Setting it to 0 kills a creature.
---@field max_health integer The hero's maximum health. Only the hero has this field.
---@field damage integer The damage that an enemy's touch does.
---@field speed? number The speed that its built-in behaviours and `walk_to` use, in pixels per tick.
---@field solid boolean
---@field flies boolean Whether it ignores terrain.
---@field shielded boolean Whether it is immune to attacks.
---@field hidden boolean While this is true, the thing is invisible and takes no part in play.
---@field on boolean Whether a switch or plate is on, or a chest or gate is open. Read only for a plate, and for a gate that has wires.
---@field sprite? string
---@field animation? string An animation of its sprite, named without the facing: `walk`, not `walk_left`. It is shown until this field is set to nil, and loops unless it has a repeat count.
---@field light integer The radius of the circle that it lights in a dark map, in pixels.
-- end of generated
---@field [string] any
local Thing = {}

---The hero.
---@type lintel.Thing
hero = Thing

---Turns the thing and moves it by `dx`, `dy` at once, as far as walls and solid actors allow. Returns false if it was
---blocked before it had moved the whole way.
---@param dx number
---@param dy number
---@return boolean
function Thing:move(dx, dy) end

---Moves the thing one tick's step straight toward a point. It slides along walls and avoids hazards. You can pass a
---`Place` instead of `x` and `y`.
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

---Hits the thing, which is the hero, a person or an enemy, and knocks it away from `source`. Returns whether it was hurt.
---@param damage integer
---@param source? lintel.Place
---@return boolean
function Thing:hurt(damage, source) end

---Makes the thing fire or throw an item, such as "pellet", "bow" or "bomb". It aims at `target`, or straight ahead if
---there is no target.
---@param item string
---@param target? lintel.Place
---@return lintel.Thing? missile
function Thing:shoot(item, target) end

---Replaces the thing's behaviour. `how` is a string like the `behavior` property of a map object, a function to call
---on each tick, or nil for no behaviour.
---@param how? string|fun(thing: lintel.Thing)
function Thing:behave(how) end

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

---The argument of `map.spawn`. Any field that is not listed here is assigned to the new thing. To spawn a switch, a
---plate or a gate, copy one with `like`.
---@class lintel.SpawnOptions: lintel.Place
-- generated: spawn options
---@field class? "npc"|"enemy"|"pickup"|"pot"|"bush"|"block"
---@field sight? number How close the hero must be, in pixels, for `chase`, `flee` and `shoot` to react. The default is the sight of its behaviour.
---@field wait? number The ticks to wait at each point of the path.
---@field gives_way? boolean Whether the hero can [squeeze past it](things.md#never-shut-in). The default is `true` for a harmless one that walks about.
---@field reload? number The ticks between shots.
---@field restocks? boolean With `true`, it drops its [key items](things.md#key-items) on every visit, and not only once. One that a script spawns always does.
---@field lifts? boolean Whether the hero can lift the pot.
---@field cuts? boolean Whether a sword can cut the pot.
---@field stays? boolean With `true`, a switch or a plate stays on permanently once it has been turned on.
---@field open? boolean With `true`, a gate starts open and its wires shut it.
---@field traps? boolean With `true`, a room's [exits shut](things.md#wires) behind the hero, and a gate [never lets him back](things.md#never-shut-in).
-- end of generated
---@field like? lintel.Thing A thing to copy, given instead of `class`. The original may be hidden.
---@field name? string
---@field sprite? string
---@field behavior? string|fun(thing: lintel.Thing)
---@field item? string The item that a pickup holds.
---@field amount? integer
---@field keep? boolean With false, a pickup always disappears when the hero leaves the map.
---@field [string] any

---Creates a thing, which lasts until the hero leaves the map. The exception is a pickup that is the
---[reward for saved progress](saves.md#leaving-a-map), which stays until it is picked up.
---@param options lintel.SpawnOptions
---@return lintel.Thing
function map.spawn(options) end

---Plays a sprite's animation once at `place`.
---@param sprite string
---@param place lintel.Place
function map.effect(sprite, place) end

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
---another map, the calling task ends.
---@param destination string
function map.go(destination) end

-- # Progress

---A table of named booleans, numbers and strings, which is kept from map to map and stored in saves.
---@type table<string, any>
flags = {}

---An item that the hero has, as `items.list` returns it.
---@class lintel.Held
---@field name string
---@field count integer
---@field usable boolean Whether the `item` key can use it.

---@class lintel.items
items = {}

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

---Returns the selected item, which is the one that the `item` key uses.
---@return string?
function items.chosen() end

---Selects the item that the `item` key uses.
---@param item? string
function items.choose(item) end

-- # Keys, camera and sound

---@class lintel.keys
keys = {}

---Returns whether the player is holding `key`, which is a [game key](hero.md) such as "attack". It also works during a
---cutscene or a menu.
---@param key lintel.Key
---@return boolean
function keys.held(key) end

---Returns whether `key` was pressed on this tick. With no `key`, it returns whether any key was.
---@param key? lintel.Key
---@return boolean
function keys.pressed(key) end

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

---Shows or hides the built-in heads-up display of hearts and items.
---@param is_shown boolean
function screen.show_hud(is_shown) end

---@class lintel.sound
sound = {}

---Plays a sound effect, at a volume from 0 to 1.
---@param name string
---@param volume? number
function sound.play(name, volume) end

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

---Fills a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? string
function draw.rect(x, y, width, height, color) end

---Draws a panel in the style of the text box.
---@param x number
---@param y number
---@param width number
---@param height number
function draw.panel(x, y, width, height) end

---The options of `draw.text`.
---@class lintel.TextOptions
---@field color? string
---@field align? "left"|"center"|"right"
---@field width? number The width at which lines wrap.

---Draws `text`, untranslated, with its top at `y`. Returns the size of the text.
---@param text string
---@param x number
---@param y number
---@param options? lintel.TextOptions
---@return integer width
---@return integer height
function draw.text(text, x, y, options) end

---Returns the size that `text` would have if it were drawn, with lines wrapped at `width`.
---@param text string
---@param width? number The width at which lines wrap.
---@return integer width
---@return integer height
function draw.measure(text, width) end

---The options of `draw.sprite`.
---@class lintel.SpriteOptions
---@field animation? string
---@field facing? lintel.Facing
---@field ticks? integer How many ticks into the animation to show.
---@field color? string A tint, by which the sprite's colours are multiplied.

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
function draw.item(item, x, y) end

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

---Returns one of the player's options: `music` or `sound` (volumes in percent), `scale` (0 is automatic), `fullscreen`
---or `language`.
---@param name string
---@return any
function system.option(name) end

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

---Binds the next keyboard key or pad button that the player presses to the game key `key`. Esc cancels.
---@param key string
function system.rebind(key) end

---Returns whether `system.rebind` is still waiting for a key or button.
---@return boolean
function system.is_rebinding() end

---Restarts the game, from its title screen if it has one.
function system.restart() end

---Closes the window.
function system.quit() end

-- # Only in tests

---Defines a test, which runs `body` on a new game and skips any title screen.
---@param name string
---@param body function
function test(name, body) end

---Plays the game with the given keys. "right:30 action:1" holds `right` for 30 ticks and then `action` for 1.
---@param script string
function press(script) end

---Fails the test unless `actual` equals `wanted`.
---@param actual any
---@param wanted any
function expect(actual, wanted) end

---Takes the hero to a destination such as "cave.tmx#entry", and plays until the fade has ended.
---@param destination string
function go(destination) end

---Plays until the player controls the hero again. It pages through each text, and accepts the highlighted choice.
function finish_scene() end

---Returns the whole text in the text box, and the number of the highlighted choice. Returns nil if the box is closed.
---@return string? text
---@return integer? choice
function text() end
