import assert from "node:assert/strict";
import { test } from "node:test";
import { gameWithScript, pack } from "./support/games.js";
import { heard } from "./support/menus.js";
import { Tab } from "./support/tab.js";

const script = `on("tick", function()
  local held = {}
  for _, name in ipairs({ "left", "right", "up", "down", "attack", "action" }) do
    held[#held + 1] = keys.held(name) and name or nil
  end
  local x, y = keys.stick()
  draw.text(("{key:action} holds %s aims %d,%d"):format(table.concat(held, "+"), x // 1, y // 1), 4, 20)
end)`;
const game = pack(gameWithScript("devices", script), "devices");

/**
 * The game's line, once the page has read it.
 * @param {Tab} tab
 */
async function told(tab) {
  await tab.ticks(46);
  return heard(tab);
}

const plugIn = () => Object.assign(navigator, { getGamepads: () => [window.pad ?? null] });

for (const { name, count, rest, start, steps } of [
  {
    name: "an Xbox pad on Linux",
    count: 11,
    rest: [0, 0, -1, 0, 0, -1, 0, 0],
    start: 7,
    steps: { "6=-1": "left aims 0,0", "7=1": "down aims 0,0", "3=1": " aims 1,0" },
  },
  {
    name: "a pad with its cross on one axis",
    count: 12,
    rest: [0, 0, 0, 0, 0, 0, 0, 0, 0, 3.28],
    start: 9,
    steps: { "9=-1": "up aims 0,0", "9=-0.14": "right+down aims 0,0", "0=-1": "left aims 0,0" },
  },
  {
    name: "a pad whose first axes rest at -1",
    count: 10,
    rest: [-1, -1, 0, 0],
    start: 9,
    steps: { "2=1": "right aims 0,0", "3=-1": "up aims 0,0" },
  },
]) {
  test(`${name} plays, though the browser does not know it`, async () => {
    const tab = await Tab.open(game, { prepare: plugIn });
    /** @type {(axes: number[], button: number) => Promise<string>} */
    const work = async (axes, button) => {
      const buttons = Array.from({ length: count }, (_, at) => ({ pressed: at === button }));
      const state = { index: 0, connected: true, mapping: "", axes, buttons };
      await tab.frame.evaluate((pad) => void Object.assign(window, { pad }), state);
      return told(tab);
    };
    assert.equal(await work(rest, 2), "Bottom button holds attack aims 0,0");
    for (const [step, expected] of Object.entries(steps)) {
      const [axis, value] = step.split("=").map(Number);
      const axes = rest.map((usual, at) => (at === axis ? value : usual));
      assert.equal(await work(axes, -1), `Bottom button holds ${expected}`);
    }
    assert.match(await work(rest, start), /Paused/);
    assert.doesNotMatch(await work(rest, 1), /Paused/);
    await tab.frame.evaluate(() => delete window.pad);
    assert.match(await told(tab), /Paused/, "losing the pad pauses");
  });
}

test("a hint shows a key as the browser says that it is labelled", async () => {
  const prepare = () => {
    const keyboard = { getLayoutMap: async () => new Map([["KeyZ", "w"]]) };
    Object.defineProperty(navigator, "keyboard", { value: keyboard });
  };
  assert.match(await told(await Tab.open(game, { prepare })), /^W holds/);
});

test("otherwise the language suggests the layout, and any telling key corrects that", async () => {
  const prepare = () =>
    Object.defineProperties(navigator, { keyboard: {}, language: { value: "de-AT" } });
  const tab = await Tab.open(game, { prepare });
  assert.match(await told(tab), /^Y holds/);
  await tab.press("KeyY");
  assert.match(await told(tab), /^Z holds/);
});

test("a game that aims with a stick gets one on a touch screen", async () => {
  const device = { viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true };
  const tab = await Tab.open(game, { device });
  await tab.touch(284, 160);
  await tab.ticks(1);
  const [x, y] = await tab.middleOf("#stick");
  await tab.fingers([{ x, y }]);
  await tab.fingers([{ x, y: y + 70 }]);
  assert.match(await told(tab), /^Action holds +aims 0,1$/);
});

test("the Fullscreen row says when there is none, or it is refused", async () => {
  const toFullscreen = "Escape up up Enter down down down Enter";
  const forbid = () => Object.defineProperty(document, "fullscreenEnabled", { value: false });
  const forbidden = await Tab.open(game, { prepare: forbid });
  await forbidden.tap(toFullscreen);
  assert.match(await heard(forbidden), /Fullscreen, Not available/);

  const refuse = () => {
    Object.defineProperty(document, "fullscreenEnabled", { value: true });
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("no gesture"));
  };
  const refused = await Tab.open(game, { prepare: refuse });
  await refused.tap(toFullscreen);
  assert.match(await heard(refused), /Fullscreen, Off.*has refused/s);
});

test("the game's speed follows the option", async () => {
  const tab = await Tab.open(game);
  await tab.tap("Escape up up Enter up up Enter down down Enter");
  assert.match(await heard(tab), /Game speed, 50%/);
  await tab.ticks(10);
  const before = (await tab.state()).tick;
  await tab.ticks(120);
  assert.ok(Math.abs((await tab.state()).tick - before - 60) <= 1);
});

test("sound asks to be played as media, which an iPhone's switch does not silence", async () => {
  const prepare = () =>
    Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
  const tab = await Tab.open(game, { prepare });
  await tab.press("KeyZ");
  assert.equal(await tab.frame.evaluate(() => navigator.audioSession?.type), "playback");
});
