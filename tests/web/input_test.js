// A game's own keys, the pointer, the right stick, typing and rumble.

import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gameWithScript, nativeState, pack } from "./support/games.js";
import { Tab } from "./support/tab.js";

const source = gameWithScript(
  "aimer",
  `items.choose("bomb", 2)
  on("tick", function()
      if keys.pressed("click") then flags.at = pointer.x * 1000 + pointer.y end
      if keys.pressed("dash") then keys.rumble(0.5, 30) end
      flags.lean = keys.stick()
      if keys.pressed("name") then after(1, function() print("name:" .. ask_text("Who?")) end) end
  end)`,
);
appendFileSync(
  join(source, "lintel.toml"),
  `
[keys.dash]
keyboard = ["Q", "Mouse Right"]
pad = "righttrigger"
label = "<b>Dash"
[keys.name]
keyboard = "N"
`,
);
const game = pack(source, "aimer");

/** @param {string} keys */
const nativeAfter = (keys) => nativeState(source, "--keys", keys);

/**
 * Where the middle of a pixel of the view is in the page.
 * @param {Tab} tab
 * @param {number} x
 * @param {number} y
 * @returns {Promise<[number, number]>}
 */
async function placeOf(tab, x, y) {
  const box = await tab.box("#picture");
  assert.ok(box);
  // Some drivers would cut a fraction off.
  return [
    Math.round(box.x + ((x + 0.5) * box.width) / 320),
    Math.round(box.y + ((y + 0.5) * box.height) / 180),
  ];
}

/** Runs in the page. */
function fakeMotors() {
  window.shakes = [];
  /** @param {unknown[]} effect */
  const playEffect = async (...effect) => window.shakes.push(effect);
  const getGamepads = () => [window.pad && { ...window.pad, vibrationActuator: { playEffect } }];
  /** @param {number} ms */
  const vibrate = (ms) => window.shakes.push(ms);
  Object.assign(navigator, { getGamepads, vibrate });
}

test("the mouse points and clicks, and works a key of the game's own", async () => {
  const tab = await Tab.open(game);
  await tab.click(...(await placeOf(tab, 120, 64)));
  await tab.ticks(2);
  await tab.click(...(await placeOf(tab, 300, 9)), "right");
  await tab.ticks(2);
  await tab.hold("KeyV:1 KeyQ:1");
  const keys = "pointer=120,64+click:1 none:1 pointer=300,9+dash:1 none:1 item2:1 dash:1";
  assert.deepEqual(await tab.state(), nativeAfter(keys));
});

test("a pad's right stick and trigger play, and it rumbles", async () => {
  const tab = await Tab.open(game, { prepare: fakeMotors });
  await tab.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === 7 }));
    window.pad = { index: 0, connected: true, axes: [0, 0, 0.6, 0], buttons };
  });
  await tab.ticks(3);
  assert.deepEqual(await tab.state(), nativeAfter("stick=0.5,0+dash:3"));
  assert.deepEqual(await tab.page.evaluate(() => window.shakes), [
    ["dual-rumble", { duration: 500, strongMagnitude: 0.5, weakMagnitude: 0.5 }],
  ]);
});

test("typed letters go to the prompt, and work no control", async () => {
  const tab = await Tab.open(game);
  await tab.page.key("KeyN", true);
  await tab.ticks(3);
  // The key that opened the prompt repeats.
  await tab.page.key("KeyN", true);
  await tab.page.key("KeyN", false);
  for (const key of "ShiftLeft+KeyW KeyA KeyX Space KeyZ KeyP KeyQ".split(" "))
    await tab.press(key);
  await tab.press("Backspace");
  // As an input method gives it.
  await tab.frame.evaluate(() => document.execCommand("insertText", false, "é"));
  await tab.ticks(1);
  await tab.hold("Enter:1 KeyD:2");
  assert.equal(await tab.printed(/^name:/), "name:Wax zpé");
  const keys = "name:3 text=Wax%20zpq%08é:1 text=%0A:1 right:2";
  assert.deepEqual(await tab.state(), nativeAfter(keys));
});

for (const [name, width, height] of /** @type {const} */ ([
  ["upright", 390, 760],
  ["on its side", 800, 360],
])) {
  test(`a finger points, presses own keys and enters a name on a phone held ${name}`, async () => {
    const device = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const tab = await Tab.open(game, { device, prepare: fakeMotors });
    /** @param {[number, number]} place */
    const tap = async (place) => {
      await tab.touch(...place);
      await tab.ticks(3);
    };
    /** @param {string} control */
    const press = async (control) => {
      const box = await tab.box(`[data-control=${control}]`);
      assert.ok(box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width);
      await tap([box.x + box.width / 2, box.y + box.height / 2]);
    };
    assert.equal(await tab.text("[data-control=dash]"), "<b>Dash");
    assert.equal(
      await tab.frame.evaluate(() => document.querySelector("[data-control=click]")),
      null,
    );
    await tap(await placeOf(tab, 150, 64));
    await press("dash");
    await press("item2");
    const keys = "pointer=150,64+click:1 none:2 dash:1 none:2 item2:1 none:2";
    assert.deepEqual(await tab.state(), nativeAfter(keys));
    assert.deepEqual(await tab.page.evaluate(() => window.shakes), [500]);

    await press("name");
    await tap(await placeOf(tab, 160, 70));
    await press("action");
    await press("pause");
    assert.equal(await tab.printed(/^name:/), "name:GG");
  });
}
