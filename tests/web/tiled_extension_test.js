import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lintel, scratch } from "./support/games.js";
import { part, Tiled, tileMap, until } from "./support/tiled.js";

/** A new game in a Tiled whose `lintel` plays with no window, and prints where the hero is. */
function openGame({ isOnPath = true } = {}) {
  const home = mkdtempSync(join(scratch, "tiled-"));
  const game = join(home, `Zoë's "big" $HOME; %mapfile`);
  lintel("new", game);
  const program = join(home, isOnPath ? "lintel" : "my lintel");
  const script = `#!/bin/sh
    [ "$4" != play ] || { a=$1 b=$2 c=$3; shift 4; set -- "$a" "$b" "$c" run "$@" --ticks 1; }
    exec "$LINTEL" "$@"`;
  writeFileSync(program, script, { mode: 0o755 });
  const tiled = new Tiled(game, home, isOnPath ? `${home}:/usr/bin:/bin` : home);
  /** @type {(file: string, from: string, to: string) => void} */
  const edit = (file, from, to) =>
    writeFileSync(join(game, file), readFileSync(join(game, file), "utf8").replace(from, to));
  return { tiled, game, program, edit };
}

/** @param {Tiled} tiled */
async function play(tiled) {
  tiled.press("F5");
  await until(() => tiled.playOutput().endsWith("\n"));
  const { map, hero } = JSON.parse(tiled.playOutput());
  return [map, hero.x, hero.y, hero.z, hero.health];
}

test("with nothing selected, it saves and then plays the open map as part of its game", async () => {
  const { tiled, game, edit } = openGame();
  tiled.assets = [tileMap(join(game, "maps/cave.tmx"), [])];
  edit("lintel.toml", "# health = 12", "health = 20");
  tiled.save = () => edit("maps/cave.tmx", 'type="entry"', 'type="hero"');
  assert.deepEqual(await play(tiled), ["cave.tmx", 104, 320, 0, 20]);
});

test("the hero starts at the selected object, on the floor of its group", async () => {
  const { tiled, game } = openGame();
  const layer = part({ parentLayer: part({ offset: { x: 8, y: 0 } }, { z: "1" }) });
  const map = tileMap(join(game, "maps/start.tmx"), [layer]);
  const tile = { tileset: { objectAlignment: 0 } };
  map.selectedObjects = [part({ layer, tile, x: 64, y: 144, width: 16, height: 16 })];
  tiled.assets = [map];
  assert.deepEqual(await play(tiled), ["start.tmx", 80, 144, 1, 12]);
});

test("the hero starts in the selected cell, on the highest floor that is shown", async () => {
  const { tiled, game } = openGame();
  const painted = { isTileLayer: true, tileAt: () => ({}) };
  const map = tileMap(join(game, "maps/start.tmx"), [
    part(painted),
    part(painted, { z: 1 }),
    part({ ...painted, visible: false }, { z: 2 }),
    part({ ...painted, tileAt: () => null }, { z: 3 }),
  ]);
  map.selectedArea.boundingRect = { x: 4, y: 8, width: 1, height: 1 };
  tiled.assets = [map];
  assert.deepEqual(await play(tiled), ["start.tmx", 72, 144, 1, 12]);
});

test("a game that cannot start says why", async () => {
  const { tiled, edit } = openGame();
  edit("lintel.toml", "maps/start.tmx", "maps/lost.tmx");
  await tiled.pressAndReload("F5");
  assert.match(tiled.dialogs[0], /lost\.tmx/);
  assert.match(tiled.issues[0].text, /^lintel\.toml:7: /);
});

test("a finding leads to its object, and goes away once it is mended", async () => {
  const { tiled, game, edit } = openGame();
  const objects = [10, 11, 12].map((id) => part({ id, x: 216, y: id }));
  const cave = tileMap(join(game, "maps/cave.tmx"), [part({ isObjectLayer: true, objects })]);
  tiled.assets = [tileMap(join(game, "maps/start.tmx"), []), cave];
  edit("maps/cave.tmx", '"sprite" value="bat"', '"facing" value="upp"');
  await tiled.pressAndReload("F6");
  assert.equal(tiled.issues.length, 1);
  assert.equal(tiled.issues[0].severity, "error");
  assert.match(tiled.issues[0].text, /^maps\/cave\.tmx:\d+: property 'facing' is 'upp'/);
  tiled.issues[0].activate();
  assert.equal(cave.selectedObjects[0], objects[1]);
  assert.deepEqual(tiled.viewCentre, [216, 11]);

  edit("maps/cave.tmx", '"upp"', '"up"');
  await tiled.pressAndReload("F6");
  assert.deepEqual(tiled.issues, []);
  assert.match(tiled.dialogs[0], /^0 errors, 0 warnings/);
});

test("a finding in a JSON map leads to its object", async () => {
  const { tiled, game, edit } = openGame();
  const hero = { id: 7, type: "hero", x: 40, y: 40, properties: [{ name: "z", value: "up" }] };
  const layers = [{ id: 1, type: "objectgroup", objects: [{ id: 6, x: 0, y: 0 }, hero] }];
  const json = { width: 8, height: 8, tilewidth: 16, tileheight: 16, layers };
  writeFileSync(join(game, "maps/room.tmj"), JSON.stringify(json, null, 1));
  edit("lintel.toml", "start.tmx", "room.tmj");
  const objects = [6, 7].map((id) => part({ id, x: 40, y: 40 }));
  tiled.assets = [tileMap(join(game, "maps/room.tmj"), [part({ isObjectLayer: true, objects })])];
  await tiled.pressAndReload("F6");
  tiled.issues.find((issue) => issue.text.includes("property 'z'"))?.activate();
  assert.equal(tiled.assets[0].selectedObjects[0], objects[1]);
});

test("it asks where lintel is, refuses another file, and remembers the right one", async () => {
  const { tiled, game, program } = openGame({ isOnPath: false });
  tiled.pickedFile = join(game, "lintel.toml");
  tiled.press("F5");
  assert.match(tiled.dialogs.join("\n"), /not on Tiled's PATH.*\n.*does not run as Lintel/);
  tiled.pickedFile = program;
  tiled.press("LintelLocate");
  tiled.path = "/usr/bin:/bin";
  tiled.load();
  assert.equal((await play(tiled))[0], "start.tmx");
  assert.equal(tiled.dialogs.length, 2);
});
