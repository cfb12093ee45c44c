import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { skipIn } from "./support/browser.js";
import { gameWithScript, pack, scratch } from "./support/games.js";
import { choose, heard } from "./support/menus.js";
import { port } from "./support/server.js";
import { Tab } from "./support/tab.js";

const game = pack(gameWithScript("framed", ""), "framed");
writeFileSync(
  join(scratch, "shop.html"),
  `<!doctype html><body style="margin: 0; height: 4000px">
  <iframe src="http://127.0.0.1:${port}/${game}/index.html" width="960" height="540" style="border: 0"></iframe>
  <button id="buy">Buy</button>`,
);

async function openInFrame() {
  const tab = await Tab.visit("shop.html");
  tab.frame = tab.page.inner;
  await tab.start();
  await tab.click(480, 400);
  await tab.ticks(2);
  return tab;
}

test("in another site's frame, menus take clicks, and Tab pauses and then leads out", async () => {
  const tab = await openInFrame();
  await tab.tap("Tab");
  assert.match(await heard(tab), /Paused/);
  await choose(tab, "click", "Options");
  assert.match(await heard(tab), /Music/);
  const focused = () => tab.page.evaluate(() => document.activeElement?.id);
  for (let press = 0; press < 6 && (await focused()) !== "buy"; ++press) await tab.tap("Tab");
  assert.equal(await focused(), "buy");
});

test(
  "leaving a frame pauses, and the click that comes back chooses nothing",
  skipIn({ webkit: "its driver gives a frame the focus whenever it looks into it" }),
  async () => {
    const tab = await openInFrame();
    await tab.click(1100, 600);
    await tab.ticks(4);
    assert.match(await heard(tab), /Paused/);
    await choose(tab, "click", "Options");
    assert.match(await heard(tab), /Paused/);
    await choose(tab, "click", "Quit");
    assert.match(await heard(tab), /Quit\?/);
  },
);

test("no key scrolls the page around a frame, held from before or bound to nothing", async () => {
  const tab = await openInFrame();
  const wouldScroll = await tab.frame.evaluate(() =>
    [
      { code: "ArrowDown", key: "ArrowDown", repeat: true },
      { code: "Space", key: " ", repeat: true },
      { code: "PageDown", key: "PageDown" },
    ].filter((key) => dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true }))),
  );
  assert.deepEqual(wouldScroll, []);
  // Down is given to another key.
  await tab.tap("Escape up up Enter up Enter down down down Enter KeyQ Escape Escape Escape");
  const { hero } = await tab.state();
  await tab.tap("down down down");
  assert.deepEqual((await tab.state()).hero, hero);
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});
