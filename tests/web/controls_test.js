import assert from "node:assert/strict";
import { test } from "node:test";
import { lantern, nativeState, opening, pack } from "./support/games.js";
import { heard, placeOf } from "./support/menus.js";
import { heroOnceContinued } from "./support/saving.js";
import { Tab } from "./support/tab.js";

const game = pack(lantern, "lantern");

/** @param {string} keys Those that follow the opening. */
const nativeAfter = (keys) => nativeState(lantern, "--keys", `${opening} ${keys}`);

test("a key is let go and play pauses when the page loses the focus", async () => {
  const tab = await Tab.open(game);
  await tab.hold(opening);
  await tab.page.key("KeyW", true);
  await tab.ticks(10);
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  await tab.ticks(10);
  assert.deepEqual(await tab.state(), nativeAfter("up:10 pause:1 none:9"));
});

test("the browser keeps its shortcuts", async () => {
  const tab = await Tab.open(game);
  await tab.hold(`${opening} ControlLeft+KeyA:10`);
  assert.deepEqual(await tab.state(), nativeAfter("none:10"));
});

test("a key that is bound in the menu works, and outlives a reload", async () => {
  const tab = await Tab.open(game);
  await tab.hold(opening);
  // Escape cancels the first try.
  await tab.tap("pause up up up action up action down down action Escape action ShiftLeft");
  assert.deepEqual(await tab.storedFiles(), ["options.toml"]);
  await tab.reload();
  // The autosave was made in the list of controls, which three presses leave.
  await heroOnceContinued(tab);
  await tab.tap("Escape Escape Escape");
  await tab.hold("ArrowUp:5 ShiftLeft:10");
  assert.deepEqual((await tab.state()).hero, nativeAfter("none:5 up:10").hero);
});

test("Escape pauses and goes back", async () => {
  const tab = await Tab.open(game);
  await tab.hold(opening);
  await tab.hold("Escape:1 up:9 Escape:1 up:9");
  assert.deepEqual(await tab.state(), nativeAfter("pause:1 up:9 pause:1 up:9"));
});

test("a pad's stick and buttons play, until it is unplugged", async () => {
  const prepare = () => {
    Object.assign(navigator, { getGamepads: () => [null, window.pad ?? null] });
  };
  const tab = await Tab.open(game, { prepare });
  /** @type {(axes: number[], button: number, ticks: number) => Promise<void>} */
  const work = async (axes, button, ticks) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === button }));
    const state = { index: 1, connected: true, axes, buttons };
    await tab.page.evaluate((pad) => {
      window.pad = pad;
    }, state);
    await tab.ticks(ticks);
  };
  await tab.hold(opening);
  await work([0.1, -0.9], -1, 12);
  await work([0, 0], 1, 40);
  await work([0, 0], 14, 7);
  await tab.page.evaluate(() => delete window.pad);
  await tab.ticks(5);
  assert.deepEqual(await tab.state(), nativeAfter("up:12 jump:40 left:7 pause:1 none:4"));
});

for (const [name, width, height] of /** @type {const} */ ([
  ["upright", 390, 760],
  ["on its side", 800, 360],
])) {
  test(`two thumbs play on a phone held ${name}`, async () => {
    const device = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const tab = await Tab.open(game, { device });
    /** @param {string} control */
    const pointOn = async (control) => {
      const box = await tab.box(`[data-control=${control}]`);
      assert.ok(box && box.x + box.width <= width && box.y + box.height <= height);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    /** @type {(places: {x: number, y: number}[], ticks: number) => Promise<void>} */
    const touch = async (places, ticks) => {
      await tab.fingers(places);
      await tab.ticks(ticks);
    };
    const [up, left, act] = await Promise.all(["up", "left", "action"].map(pointOn));

    await tab.hold(opening);
    assert.equal(await tab.isVisible("#cross"), false, "a key hides them");
    await tab.touch(width / 2, 100);
    await tab.showFrames([0]);
    await touch([up], 12);
    await touch([{ x: left.x, y: up.y }], 6);
    await touch([{ x: left.x, y: up.y }, act], 4);
    await touch([], 5);
    assert.deepEqual(await tab.state(), nativeAfter("up:12 up+left:6 up+left+action:4 none:5"));
  });
}

test("there are no touch controls without a touch screen", async () => {
  const tab = await Tab.open(game);
  assert.equal(await tab.isVisible("#cross"), false);
});

test("the click that brings the player back chooses nothing, even after the focus", async () => {
  const tab = await Tab.open(game);
  await tab.hold(opening);
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  await tab.ticks(10);
  const [clientX, clientY] = await placeOf(tab, "Options");
  /** @param {boolean} withFocus */
  async function clickOptions(withFocus) {
    await tab.page.evaluate(
      ([place, focuses]) => {
        const at = { ...place, pointerType: "mouse", bubbles: true };
        const down = new PointerEvent("pointerdown", { ...at, buttons: 1 });
        if (focuses) dispatchEvent(new Event("focus"));
        document.querySelector("canvas")?.dispatchEvent(down);
        dispatchEvent(new PointerEvent("pointerup", at));
      },
      [{ clientX, clientY }, withFocus],
    );
    await tab.ticks(4);
  }
  await clickOptions(true);
  assert.doesNotMatch(await heard(tab), /Music/);
  await clickOptions(false);
  assert.match(await heard(tab), /Music/);
});
