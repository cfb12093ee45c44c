// Times frames in Chromium beside the native program's. `./dev web bench` runs it.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lantern, lintel, scratch } from "./support/games.js";
import { Tab } from "./support/tab.js";

/**
 * Runs in the page. Its clock is coarse, so it times frames in batches.
 * @param {{ batch: number, batches: number, recording?: string }} plan
 * @returns {Promise<number>} The median milliseconds of a tick and its picture.
 */
async function timeFrames({ batch, batches, recording }) {
  /** @param {string} name */
  const bytesOf = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const { default: createEngine } = await import(new URL("engine.js", location.href).href);
  const engine = await createEngine({ wasmBinary: await bytesOf("engine.wasm") });
  const pack = await bytesOf("game.pack");
  const game = recording
    ? engine.startReplay(pack, "game.pack", await bytesOf(recording), recording)
    : engine.startPlay(engine.readPack(pack, "game.pack"), new engine.Disk());
  const times = [];
  while (times.length < batches) {
    const start = performance.now();
    for (let frame = 0; frame < batch; frame++) {
      game.advance(1);
      game.draw();
    }
    times.push((performance.now() - start) / batch);
  }
  return times.sort((a, b) => a - b)[batches >> 1];
}

/**
 * @param {string} work
 * @param {string[]} game Its path, and any options.
 * @param {{ batch: number, batches: number, recording?: string }} plan
 */
async function compare(work, game, plan) {
  const folder = join(scratch, work.replace(/\W/g, ""));
  lintel("pack", ...game, "--target", "web", "-o", folder);
  const options = ["--threads", "1", "--ticks", String(plan.batch * plan.batches)];
  if (plan.recording) {
    const file = join(game[0], "tests", plan.recording);
    copyFileSync(file, join(folder, plan.recording));
    options.push("--replay", file);
  }
  const tab = await Tab.open(work.replace(/\W/g, ""));
  const rounds = [];
  while (rounds.length < 5) {
    const native = JSON.parse(lintel("bench", ...game, ...options).stdout).frame_ms;
    rounds.push({ native, page: await tab.page.evaluate(timeFrames, plan) });
  }
  const { native, page } = rounds.sort((a, b) => a.page / a.native - b.page / b.native)[2];
  const verdict = page / native <= 2 ? "met" : "**missed**";
  console.log(
    `| ${work} in Chromium | ${page.toFixed(3)} ms | The native frame | ${native.toFixed(3)} ms ` +
      `| ${(page / native).toFixed(2)} of it | 2: ${verdict} |`,
  );
}

test("Lantern", () =>
  compare("Lantern", [lantern], { batch: 100, batches: 150, recording: "complete.replay" }));

test("the furnished crowd", () =>
  compare(
    "Furnished crowd of 10,000",
    [process.env.LINTEL_CROWD ?? "", "--set", "view.size=1280x720"],
    { batch: 10, batches: 30 },
  ));
