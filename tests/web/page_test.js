// Loading, and the ways in which play ends.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { gameWithScript, lantern, lintel, pack, scratch } from "./support/games.js";
import { stalls } from "./support/server.js";
import { Tab } from "./support/tab.js";

const game = pack(lantern, "lantern");
const folder = join(scratch, game);

/**
 * @param {string} address
 * @param {import("./support/tab.js").Setting} [setting]
 */
async function messageAt(address, setting) {
  const tab = await Tab.visit(address, setting);
  await tab.until(() => document.getElementById("message")?.textContent);
  assert.equal(await tab.isVisible("#progress"), false);
  return tab.text("#message");
}

test("the player is under 1.5 MB compressed, and holds no path of this checkout", (context) => {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name !== "game.pack" && statSync(join(folder, name)).isFile())
    .map((name) => readFileSync(join(folder, name)));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 100_000 && bytes < 1_500_000);
  const sources = ["src", "build"].map((name) => join(lantern, "..", "..", name));
  assert.ok(!files.some((file) => sources.some((path) => file.includes(path))));
});

test("the bar shows how much has come", async () => {
  let goOn = () => {};
  const stall = new Promise((resolve) => {
    goOn = () => resolve(undefined);
  });
  stalls.set("/lantern/game.pack", stall);
  const tab = await Tab.visit("lantern/index.html");
  const [engine, content] = ["engine.wasm", "game.pack"].map(
    (name) => statSync(join(folder, name)).size,
  );
  await tab.until(
    (wanted) => Math.abs((document.querySelector("progress")?.value ?? 0) - wanted) < 0.01,
    (engine + content / 2) / (engine + content),
  );
  assert.equal(await tab.text("h1"), "Lantern");
  goOn();
  await tab.start();
  assert.equal(await tab.isVisible("#cover"), false);
});

for (const file of ["game.pack", "engine.wasm"]) {
  test(`a damaged or missing ${file} is named`, async () => {
    cpSync(folder, join(scratch, "broken"), { recursive: true });
    truncateSync(join(scratch, "broken", file), 5000);
    assert.match(await messageAt("broken/index.html"), new RegExp(`${file}.* damaged`));
    rmSync(join(scratch, "broken", file));
    assert.match(await messageAt("broken/index.html"), new RegExp(`${file} is missing`));
  });
}

test("a start that goes wrong by chance is tried again", async () => {
  const prepare = () => {
    const { set } = Uint8Array.prototype;
    // The pack is the first large thing to be copied into the engine.
    Uint8Array.prototype.set = function (bytes, offset) {
      if (bytes.length < 100_000) return set.call(this, bytes, offset);
      Uint8Array.prototype.set = set;
      console.log("the pack was lost");
    };
  };
  const tab = await Tab.open("lantern", { prepare });
  await tab.printed(/the pack was lost/);
  await tab.ticks(3);
  assert.equal((await tab.state()).tick, 3);
});

test("a recording must lie beside the page", async () => {
  assert.match(await messageAt("lantern/index.html?replay=no.replay"), /no\.replay is missing/);
  assert.match(await messageAt("lantern/index.html?replay=a/b.replay"), /not a file's name/);
});

test("opened as a file, it says how to serve it", async () => {
  assert.match(await messageAt(pathToFileURL(join(folder, "index.html")).href), /http\.server/);
});

test("an old browser is told what it lacks", async () => {
  const prepare = () => {
    WebAssembly.validate = () => false;
  };
  assert.match(await messageAt("lantern/index.html", { prepare }), /needs WebAssembly/);
});

test("after Quit, a key starts the game again", async () => {
  const tab = await Tab.open(game);
  await tab.ticks(70);
  await tab.tap("up action");
  await tab.until(() => window.lintel.status === "ended");
  assert.match(await tab.text("#cover"), /Thank you/);
  await tab.press("Enter");
  await tab.until(() => window.lintel?.status === "playing");
  await tab.start();
  assert.equal((await tab.state()).tick, 0);
});

test("a script's error is logged, and offers a recording that repeats it", async () => {
  const source = gameWithScript("faulty", 'after(5, function() error("out of oil") end)');
  const tab = await Tab.open(pack(source, "faulty"));
  await tab.ticks(10);
  assert.match(tab.lines.join("\n"), /game\.lua:1: .*out of oil/);
  const recording = await tab.download(() => tab.activate("#notice-file"));
  assert.throws(() => lintel("run", source, "--replay", recording), /out of oil/);
});
