import assert from "node:assert/strict";
import { test } from "node:test";
import { lantern, opening, pack } from "./support/games.js";
import { Tab } from "./support/tab.js";

const game = pack(lantern, "lantern");

test("half of the keyboard and a pad each add a hero, who leaves when his pad does", async () => {
  const prepare = () => {
    Object.assign(navigator, { getGamepads: () => [window.pad ?? null] });
  };
  const tab = await Tab.open(game, { prepare });
  /** @type {(button: number, ticks: number) => Promise<void>} */
  const work = async (button, ticks) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === button }));
    const state = { index: 0, connected: true, axes: [0, 0], buttons };
    await tab.page.evaluate((pad) => {
      window.pad = pad;
    }, state);
    await tab.ticks(ticks);
  };
  await tab.hold(opening);
  await tab.tap("Digit2");
  const [first, second] = (await tab.state()).heroes ?? [];
  assert.ok(first && second);

  await tab.page.key("KeyS", true);
  await tab.page.key("ArrowRight", true);
  await tab.ticks(8);
  await tab.page.key("KeyS", false);
  await tab.page.key("ArrowRight", false);
  await work(9, 2);
  const third = (await tab.state()).heroes?.[2];
  assert.ok(third);
  await work(13, 5);
  assert.deepEqual((await tab.state()).heroes, [
    { ...first, y: first.y + 8 },
    { ...second, x: second.x + 8 },
    { ...third, y: third.y + 5 },
  ]);
  await tab.page.evaluate(() => delete window.pad);
  await tab.ticks(2);
  assert.equal((await tab.state()).heroes?.length, 2);
});
