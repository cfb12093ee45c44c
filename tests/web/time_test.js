import assert from "node:assert/strict";
import { test } from "node:test";
import { gameWithScript, pack } from "./support/games.js";
import { Tab } from "./support/tab.js";

const game = pack(gameWithScript("plain", ""), "plain");

test("there are 60 ticks a second at any refresh rate", async () => {
  const tab = await Tab.open(game);
  for (const rate of [30, 50, 59, 60, 62, 75, 144, 240]) {
    const before = (await tab.state()).tick;
    await tab.showFrames(Array(5 * rate).fill(1000 / rate));
    const ticks = (await tab.state()).tick - before;
    assert.ok(Math.abs(ticks - 300) <= 2, `${ticks} ticks in 5 seconds at ${rate} Hz`);
  }
});

test("each frame at 60 Hz gets one tick, though its time is rounded", async () => {
  const tab = await Tab.open(game);
  // To where one tick ends and the next begins.
  await tab.showFrames([1000 / 120]);
  const before = (await tab.state()).tick;
  for (let frame = 0; frame < 12; ++frame) {
    await tab.showFrames([[16, 17, 17, 17, 17, 16][frame % 6]]);
    assert.equal((await tab.state()).tick, before + frame + 1);
  }
});

test("ticks are even at 120 and 240 Hz, though the time of a frame is rounded", async () => {
  const tab = await Tab.open(game);
  for (const framesPerTick of [2, 4]) {
    const timeOf = (/** @type {number} */ frame) => Math.round((frame * 1000) / 60 / framesPerTick);
    const gaps = Array.from({ length: 400 }, (_, frame) => timeOf(frame + 1) - timeOf(frame));
    const ticks = await tab.frame.evaluate(async (all) => {
      const seen = [];
      for (const gap of all) {
        await window.showFrames?.([gap]);
        seen.push(window.lintel.state?.().tick ?? 0);
      }
      return seen;
    }, gaps);
    for (let frame = 20; frame < ticks.length; ++frame)
      assert.equal(ticks[frame] - ticks[frame - framesPerTick], 1, `frame ${frame}`);
  }
});

test("play stands still while the page is hidden, and does not catch up", async () => {
  const tab = await Tab.open(game);
  await tab.ticks(10);
  await tab.setHidden(true);
  await tab.ticks(100);
  await tab.setHidden(false);
  await tab.showFrames([60_000]);
  assert.equal((await tab.state()).tick, 11);
});

test("a slow load shows its progress, a slice to a frame", async () => {
  const first = await Tab.open(game);
  await first.ticks(1000);
  await first.hold("left:5 none:1");
  const left = await first.state();
  // The engine looks at this clock once for each tick that it plays again.
  const prepare = () => {
    let now = 0;
    performance.now = () => ++now;
  };
  const tab = await first.reopen(game, { prepare });
  await tab.ticks(2);
  await tab.hold("action:1 none:1 action:1 none:1");

  const lengthOfBar = () =>
    tab.frame.evaluate(() => {
      const context = document.querySelector("canvas")?.getContext("2d");
      const row = new Uint32Array(context?.getImageData(0, 96, 320, 1).data.buffer ?? []);
      const isBlackAround = row[0] === 0xff000000 && row[319] === 0xff000000;
      return isBlackAround ? row.filter((pixel) => pixel === row[84]).length : undefined;
    });
  const lengths = [];
  for (let length = await lengthOfBar(); length !== undefined; length = await lengthOfBar()) {
    lengths.push(length);
    // Fifteen ticks fall due, and the load must not take a slice for each.
    await tab.showFrames([240]);
  }
  assert.ok(new Set(lengths).size > 15, `the bar was ${lengths} long`);
  assert.deepEqual((await tab.state()).hero, left.hero);
});
