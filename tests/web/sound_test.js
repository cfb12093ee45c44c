import assert from "node:assert/strict";
import { test } from "node:test";
import { lantern, pack } from "./support/games.js";
import { Tab } from "./support/tab.js";

/** Runs in the page, and listens to all that it plays. */
function prepare() {
  window.pieces = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    window.meter ??= this.context.createAnalyser();
    this.connect(window.meter);
    window.pieces.push({ start: when, seconds: this.buffer?.duration ?? 0 });
    start.call(this, when);
  };
}

test("after a key, music plays in pieces that never overlap", async () => {
  const tab = await Tab.open(pack(lantern, "lantern"), { prepare, hasRealFrames: true });
  await tab.press("ArrowDown");
  await tab.until(() => {
    const samples = new Float32Array(2048);
    window.meter?.getFloatTimeDomainData(samples);
    return window.pieces.length > 60 && samples.some((sample) => Math.abs(sample) > 0.02);
  });
  const pieces = await tab.page.evaluate(() => window.pieces);
  const gaps = pieces
    .slice(1)
    .map(({ start }, at) => Math.round((start - pieces[at].start - pieces[at].seconds) * 48000));
  assert.ok(Math.min(...gaps) >= 0);
  // A busy machine may let the queue run dry.
  assert.ok(gaps.filter((gap) => gap === 0).length > gaps.length / 2, `gaps: ${gaps}`);
});
