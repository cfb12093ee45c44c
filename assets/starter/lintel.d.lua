-- Lintel's Lua API, for editors that use the Lua Language Server. The engine never runs this file.
---@meta

---@alias lintel.Key "left"|"right"|"up"|"down"|"attack"|"action"|"jump"|"item"|"pause"
---@alias lintel.Facing "up"|"right"|"down"|"left"
---@alias lintel.Event "enter"|"tick"|"draw"|"talk"|"touch"|"hit"|"died"|"switch"|"take"

-- # Events and time

---What `on`, `after` and `every` return.
---@class lintel.Timer
---@field cancel fun() Ends it.

---Calls `handler` each time that something happens on this map. A `subject` picks what it must happen to: a thing or a
---marker, or a name or class. [Scripts](scripts.md#events) lists the events and their arguments.
---@param event lintel.Event
---@param subject string|lintel.Thing|lintel.Marker|function May be left out.
---@param handler? function
---@return lintel.Timer
function on(event, subject, handler) end

---Calls `body` once, after so many ticks of play; with 0, at once, as a task of its own.
---@param ticks number
---@param body function
---@return lintel.Timer
function after(ticks, body) end

---Calls `body` again and again, with so many ticks of play before each call.
---@param ticks number
---@param body function
---@return lintel.Timer
function every(ticks, body) end

---Waits for so many ticks of play (1 unless given), or until a function returns true.
---@param ticks? number|fun(): any
function wait(ticks) end

---Runs `body` while the hero heeds no keys and takes no harm, and returns what it returns.
---@param body function
---@param ... any
---@return any ...
function cutscene(body, ...) end

---Runs `body` while play stands still, and returns what it returns. Within it, `wait` counts every tick.
---@param body function
---@param ... any
---@return any ...
function menu(body, ...) end

-- # Text

---@class lintel.SayOptions
---@field name? string Of the speaker, shown on a plate.
---@field portrait? string A sprite, shown beside the text.
---@field cancel? string For `ask`: the choice that the cursor starts on, and that `attack`, `jump` and `pause` make.

---Translates `text`, shows it in the text box, and waits until it has been read.
---@param text string
---@param options? lintel.SayOptions
function say(text, options) end

---As `say`, and ends with a list to choose from. It returns the choice as it was given, and its number.
---@param text string
---@param choices string[]
---@param options? lintel.SayOptions
---@return string choice
---@return integer number
function ask(text, choices, options) end

---Translates `text`, and then puts the other arguments in the place of `{1}`, `{2}` and so on.
---@param text string
---@param ... any
---@return string
function tr(text, ...) end

-- # Things

---Anything with a foot point, such as a thing or a marker. Where a function says so, two numbers do too.
---@class lintel.Place
---@field x number
---@field y number
---@field z? integer

---An object of the map that is no actor, and has a name or a class of your own. `x` and `y` are its bottom centre.
---@class lintel.Marker: lintel.Place
---@field name string
---@field class string
---@field width integer
---@field height integer
---@field properties table<string, any> From the editor, by name in lower case.

---An actor: the hero, a person, an enemy, a pot, a shot. It may hold fields of your own. Once it is gone its methods
---do nothing, and it keeps only its name, class and properties, and where it died or was removed.
---@class lintel.Thing: lintel.Place
---@field name string
---@field class string `hero`, `npc`, `enemy`, `pickup`, `shot`, `bomb`, `plate`, `platform`, `pot`, `block`, `chest`, `sign`, `switch` or `gate`.
---@field properties table<string, any> From the editor, by name in lower case.
---@field gone boolean Read only.
---@field x integer Of its foot point. Read only.
---@field y integer Read only.
---@field z integer Its floor. Read only.
---@field altitude integer Read only.
---@field width integer Of its box.
---@field height integer
---@field facing lintel.Facing
---@field health integer In quarter hearts. Setting it to 0 kills a creature.
---@field max_health integer Of the hero alone.
---@field damage integer That an enemy's touch does.
---@field speed? number Pixels a tick, for its built-in behaviours and `walk_to`.
---@field solid boolean
---@field flies boolean Terrain means nothing to it.
---@field shielded boolean Blows do it no harm.
---@field hidden boolean Out of play until it is shown again.
---@field on boolean Of a switch, plate, chest or gate. A plate and a wired gate are read only.
---@field sprite? string
---@field animation? string One of its sprite's, less the facing, which loops until this is set to nil.
---@field light integer The radius that it clears in darkness.
---@field [string] any
local Thing = {}

---The hero.
---@type lintel.Thing
hero = Thing

---Turns that way and moves at once, as far as walls and bodies allow. Returns false if it is stopped short.
---@param dx number
---@param dy number
---@return boolean
function Thing:move(dx, dy) end

---Takes one tick's step in a straight line, sliding along walls and keeping off hazards. `x` and `y` may be one place instead.
---@param x number|lintel.Place
---@param y? number
---@param speed? number
---@return boolean has_arrived
---@return boolean is_blocked
function Thing:step_toward(x, y, speed) end

---Waits while it steps toward a place. Returns false if it is blocked for half a second. `x` and `y` may be one place instead.
---@param x number|lintel.Place
---@param y? number
---@param speed? number
---@return boolean has_arrived
function Thing:walk_to(x, y, speed) end

---Waits while it stands still, showing any `animation` meanwhile. A blow cuts that short, and it then returns false.
---@param ticks number
---@param animation? string
---@return boolean is_unhurt
function Thing:hold(ticks, animation) end

---Puts it there at once. The hero is put at the nearest free spot. `x` and `y` may be one place instead.
---@param x number|lintel.Place
---@param y? number
---@param z? integer
function Thing:place(x, y, z) end

---Turns toward a place, or two numbers.
---@param x number|lintel.Place
---@param y? number
function Thing:face(x, y) end

---The pixels from its foot point to a place, or two numbers.
---@param x number|lintel.Place
---@param y? number
---@return number
function Thing:distance(x, y) end

---Strikes the hero, a person or an enemy, and knocks it away from `source`. Returns whether that hurt.
---@param damage integer
---@param source? lintel.Place
---@return boolean
function Thing:hurt(damage, source) end

---Launches what an item makes, such as "pellet", "bow" or "bomb": at a place, or else straight ahead.
---@param item string
---@param target? lintel.Place
---@return lintel.Thing? missile
function Thing:shoot(item, target) end

---Replaces its behaviour: with words as in a map's `behavior`, with a function to call on each tick, or with nothing.
---@param how? string|fun(thing: lintel.Thing)
function Thing:behave(how) end

---Takes it away until the map is next entered, with no drops and no `died`.
function Thing:remove() end

-- # The map

---@class lintel.map
---@field name string
---@field width integer In pixels.
---@field height integer
---@field tile_width integer
---@field tile_height integer
---@field properties table<string, any> From the editor, by name in lower case.
---@field is_leaving boolean Whether the hero is leaving, and handlers that still wait are being hurried to their end.
map = {}

---The first thing, or else marker, with that name or class in any letter case; nil if there is none.
---@param name string
---@return lintel.Thing
function map.find(name) end

---Every thing and marker with that name or class; with none, every thing.
---@param name? string
---@return lintel.Thing[]
function map.all(name) end

---The things on any floor whose foot point is within `radius` of a place, oldest first.
---@param place lintel.Place
---@param radius number
---@param name? string A name or class.
---@return lintel.Thing[]
function map.near(place, radius, name) end

---Any other field is assigned to the new thing.
---@class lintel.SpawnOptions: lintel.Place
---@field class? "npc"|"enemy"|"pickup"|"pot"|"bush"|"block"
---@field like? lintel.Thing In place of a class: a thing to copy, which may be hidden.
---@field name? string
---@field sprite? string
---@field behavior? string|fun(thing: lintel.Thing)
---@field item? string Of a pickup.
---@field amount? integer
---@field keep? boolean False for a pickup that must never outlast the visit.
---@field [string] any

---Makes a thing, which lasts until the hero leaves the map. A pickup that rewards something lasting stays until it is taken.
---@param options lintel.SpawnOptions
---@return lintel.Thing
function map.spawn(options) end

---Plays a sprite once at a place.
---@param sprite string
---@param place lintel.Place
function map.effect(sprite, place) end

---Whether that pixel is a wall, or off its floor.
---@param x number
---@param y number
---@param z? integer
---@return boolean
function map.is_wall(x, y, z) end

---The name of the terrain at that pixel; nil for plain ground.
---@param x number
---@param y number
---@param z? integer
---@return string?
function map.terrain(x, y, z) end

---The ID of a cell's tile, as the editor shows it, and the name of its tileset; nil if the cell is empty.
---@param layer string
---@param column integer
---@param row integer
---@return integer? id
---@return string? tileset
function map.tile(layer, column, row) end

---Changes a cell's picture, walls and terrain until the map is next entered; nil empties it. The tileset is that of the
---old tile unless it is given.
---@param layer string
---@param column integer
---@param row integer
---@param id? integer
---@param tileset? string
function map.set_tile(layer, column, row, id, tileset) end

---Fades to "cave.tmx#entry", as a door does. Going to another map ends the task that calls it.
---@param destination string
function map.go(destination) end

-- # Progress

---What the game remembers from map to map, and in saves: booleans, numbers and strings, by name.
---@type table<string, any>
flags = {}

---@class lintel.Held
---@field name string
---@field count integer
---@field usable boolean With the item key.

---@class lintel.items
items = {}

---How many the hero has.
---@param item string
---@return integer
function items.count(item) end

---Hands over one, or `amount`, up to the item's limit.
---@param item string
---@param amount? integer
function items.give(item, amount) end

---Takes one, or `amount`. Returns false, and takes none, if he has too few.
---@param item string
---@param amount? integer
---@return boolean
function items.spend(item, amount) end

---All that he has.
---@return lintel.Held[]
function items.list() end

---The one that the item key uses.
---@return string?
function items.chosen() end

---Chooses that one.
---@param item? string
function items.choose(item) end

-- # Keys, camera and sound

---@class lintel.keys
keys = {}

---Whether the player holds it, in a cutscene or a menu too.
---@param key lintel.Key
---@return boolean
function keys.held(key) end

---Whether it went down on this tick; with no key, whether any did.
---@param key? lintel.Key
---@return boolean
function keys.pressed(key) end

---@class lintel.camera
camera = {}

---Pans to a place over so many ticks, waits for that, and then follows it. `hero` gives the camera back.
---@param place lintel.Place
---@param ticks? number
function camera.look_at(place, ticks) end

---Shakes the view, for 20 ticks and by 2 pixels unless given. It does not wait.
---@param ticks? number
---@param pixels? number
function camera.shake(ticks, pixels) end

---The view's top-left corner in the map.
---@return integer x
---@return integer y
function camera.corner() end

---@class lintel.screen
---@field width integer
---@field height integer
screen = {}

---Covers the map with a colour, black unless given: 0 is clear and 1 is solid. It waits for the ticks that it takes.
---@param amount number
---@param ticks? number
---@param color? string
function screen.fade(amount, ticks, color) end

---Sets the darkness, from 0 to 1, which lights clear. It waits for the ticks that it takes.
---@param amount number
---@param ticks? number
function screen.darken(amount, ticks) end

---Shows or hides the built-in hearts and items.
---@param is_shown boolean
function screen.show_hud(is_shown) end

---@class lintel.sound
sound = {}

---Plays an effect, at a volume from 0 to 1.
---@param name string
---@param volume? number
function sound.play(name, volume) end

---Cross-fades to other music, or with nil to silence, over 60 ticks unless given. Returns the name of what was playing.
---@param name? string
---@param ticks? number
---@return string? before
function sound.music(name, ticks) end

-- # Drawing

---It is in pixels of the view, and shows for one tick. A colour is "#rrggbb" or "#rrggbbaa".
---@class lintel.draw
draw = {}

---Fills a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? string
function draw.rect(x, y, width, height, color) end

---Draws a box like the text box.
---@param x number
---@param y number
---@param width number
---@param height number
function draw.panel(x, y, width, height) end

---@class lintel.TextOptions
---@field color? string
---@field align? "left"|"center"|"right"
---@field width? number To wrap at.

---Draws text as it is, with its top at `y`, and returns its size.
---@param text string
---@param x number
---@param y number
---@param options? lintel.TextOptions
---@return integer width
---@return integer height
function draw.text(text, x, y, options) end

---The size that text would have.
---@param text string
---@param width? number To wrap at.
---@return integer width
---@return integer height
function draw.measure(text, width) end

---@class lintel.SpriteOptions
---@field animation? string
---@field facing? lintel.Facing
---@field ticks? integer How far it has played.
---@field color? string Multiplies it.

---Draws a sprite with its foot point there.
---@param sprite string
---@param x number
---@param y number
---@param options? lintel.SpriteOptions
function draw.sprite(sprite, x, y, options) end

---Draws an item's icon with its middle there.
---@param item string
---@param x number
---@param y number
function draw.item(item, x, y) end

---Calls `paint`, which must not wait, and keeps what it draws. It returns a function that draws that again, far more cheaply.
---@param paint function
---@return function
function draw.capture(paint) end

-- # Saves and options

---@class lintel.Slot
---@field slot string Its name. The save before a slot's latest is `NAME.old`.
---@field date? string When it was saved, in local time, as "2027-01-31 18:05".
---@field label string
---@field ticks integer
---@field health integer
---@field max_health integer

---@class lintel.system
---@field title string Of the game.
---@field has_title_screen boolean
---@field offers_rewind boolean
system = {}

---The ticks since the game began, with those in which play stood still.
---@return integer
function system.ticks() end

---False under `lintel run`, unless it is given a place for saves.
---@return boolean
function system.can_save() end

---Saves at the end of this tick, and waits for that. It returns "saved"; or "loaded", when the game goes on from that
---save; or nil and the reason. The label is the map's `title` or name unless it is given.
---@param slot integer|string
---@param label? string
---@return string? outcome
---@return string? reason
function system.save(slot, label) end

---Goes on from a save, or with "NAME.old" from the one before it. It returns only if that fails, with the reason.
---@param slot integer|string
---@return string reason
function system.load(slot) end

---What a slot holds; or nil, and a reason if it is damaged.
---@param slot integer|string
---@return lintel.Slot?
---@return string? reason
function system.slot(slot) end

---Every save that can be loaded, newest first.
---@return lintel.Slot[]
function system.saves() end

---The slot that the player last saved in or loaded from since the title screen, if any.
---@return string?
function system.last_slot() end

---Where there is progress that is in none of the player's slots: in "play", or at the title screen in "auto".
---@return "play"|"auto"|nil
function system.unsaved() end

---Whether the engine writes the slot `auto`.
---@return boolean
function system.autosaves() end

---One of the player's options: `music` and `sound` in percent, `scale` (0 is automatic), `fullscreen` or `language`.
---@param name string
---@return any
function system.option(name) end

---Changes one, and keeps it. The name `controls` puts every key and button back as it was at first.
---@param name string
---@param value any
function system.set_option(name, value) end

---The game's languages.
---@return {code: string, name: string, in_use: boolean}[]
function system.languages() end

---The names of what works a key, on the keyboard and on a pad.
---@param key string
---@return string keyboard
---@return string pad
function system.binding(key) end

---Makes the next key or button that the player presses work this key. Esc cancels.
---@param key string
function system.rebind(key) end

---Whether that is still awaited.
---@return boolean
function system.is_rebinding() end

---Starts the game anew, from its title screen if it has one.
function system.restart() end

---Closes the window.
function system.quit() end

-- # Only in tests

---Runs `body` on a new game, past any title screen.
---@param name string
---@param body function
function test(name, body) end

---Plays keys, as in "right:30 action:1".
---@param script string
function press(script) end

---Fails unless the two are equal.
---@param actual any
---@param wanted any
function expect(actual, wanted) end

---Takes the hero to "cave.tmx#entry", and plays the fade.
---@param destination string
function go(destination) end

---Plays until the hero is free, reading each text and taking the choice at hand.
function finish_scene() end

---All that the text box holds, and the number of the choice at hand; nil if it is shut.
---@return string? text
---@return integer? choice
function text() end
