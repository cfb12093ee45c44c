import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { skipIn } from "./support/browser.js";
import { lantern, nativeState, opening, pack, scratch, tour } from "./support/games.js";
import { Tab } from "./support/tab.js";

const game = pack(lantern, "lantern");
const nativeFile = join(scratch, "native.png");

/**
 * Checks all that the screen shows but the button for saves: the native picture in the middle, and black around it.
 * @param {Tab} tab
 * @param {number} scale
 */
async function expectNativePicture(tab, scale) {
  const native = PNG.sync.read(readFileSync(nativeFile));
  await tab.frame.evaluate(() =>
    document.getElementById("saves-open")?.style.setProperty("display", "none"),
  );
  const shown = PNG.sync.read(await tab.screenshot());
  const left = (shown.width - native.width * scale) >> 1;
  const top = (shown.height - native.height * scale) >> 1;
  /** @type {(image: PNG, x: number, y: number) => number} */
  const colourAt = ({ width, height, data }, x, y) =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : data.readUIntBE(4 * (y * width + x), 3);
  let wrong = 0;
  for (let y = 0; y < shown.height; ++y) {
    for (let x = 0; x < shown.width; ++x) {
      const wanted = colourAt(
        native,
        Math.floor((x - left) / scale),
        Math.floor((y - top) / scale),
      );
      if (colourAt(shown, x, y) !== wanted) ++wrong;
    }
  }
  assert.equal(wrong, 0);
}

test("real key presses lead to the native state and picture", async () => {
  const tab = await Tab.open(game, { device: { viewport: { width: 1001, height: 700 } } });
  await tab.hold(tour);
  const state = await tab.state();
  assert.deepEqual(state, nativeState(lantern, "--keys", tour, "--screenshot", nativeFile));
  assert.notDeepEqual(state.hero, nativeState(lantern, "--keys", opening).hero);
  await expectNativePicture(tab, 3);

  await tab.resize(700, 401);
  await expectNativePicture(tab, 2);
});

const needsFraction = skipIn({ webkit: "GTK scales only by whole numbers" });
test("pixels are whole on a screen whose density is a fraction", needsFraction, async () => {
  const device = { viewport: { width: 880, height: 600 }, deviceScaleFactor: 1.5 };
  const tab = await Tab.open(game, { device });
  await tab.hold(opening);
  nativeState(lantern, "--keys", opening, "--screenshot", nativeFile);
  await expectNativePicture(tab, 4);
});

test("the option sets the scale", async () => {
  const tab = await Tab.open(game);
  await tab.hold(opening);
  await tab.tap("pause up up up action down down right right");
  assert.equal((await tab.box("canvas"))?.width, 2 * 320);
});

test("the fullscreen option and the browser follow each other", async () => {
  // The page hears of a change some time after `fullscreenElement` shows it.
  const prepare = () =>
    document.addEventListener("fullscreenchange", () => {
      document.body.dataset.heard = document.fullscreenElement ? "entered" : "left";
    });
  const tab = await Tab.open(game, { prepare });
  await tab.hold(opening);
  await tab.tap("pause up up up action down down down action");
  await tab.until(() => document.body.dataset.heard === "entered");
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.until(() => document.body.dataset.heard === "left");
  await tab.hold("AltLeft+Enter:1");
  await tab.until(() => document.body.dataset.heard === "entered");
});
