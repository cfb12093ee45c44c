import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { gameWithScript, lantern, pack } from "./support/games.js";
import { choose, heard, pressPicture } from "./support/menus.js";
import { Tab } from "./support/tab.js";

const phone = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };
const game = pack(lantern, "lantern");

/**
 * LINTEL_SCREENSHOTS names a folder in which to keep pictures to look at.
 * @param {Tab} tab
 * @param {string} name
 */
async function photograph(tab, name) {
  const folder = process.env.LINTEL_SCREENSHOTS;
  if (folder) await tab.screenshot(join(folder, `${name}.png`));
}

/**
 * Lantern, from its title to a load.
 * @param {Tab} tab
 * @param {"touch" | "click"} how
 * @param {(control: string, ticks: number) => Promise<void>} hold
 * @param {RegExp} hint What the elder says to press.
 */
async function playAsNewcomer(tab, how, hold, hint) {
  /** @param {RegExp} words */
  async function readUntil(words) {
    for (let page = 0; !words.test(await heard(tab)); ++page) {
      assert.ok(page < 20, await heard(tab));
      await pressPicture(tab, how, 0.5, 0.85);
      await tab.ticks(60);
    }
  }
  await tab.ticks(2);
  await photograph(tab, `${how}-title`);
  await choose(tab, how, "New game");
  await readUntil(/Walk with/);
  await photograph(tab, `${how}-village`);
  const toElder = "up:80 right:176 up:60 none:50 up:30 left:16 up:30 action:1";
  for (const step of toElder.split(" ")) await hold(step.split(":")[0], Number(step.split(":")[1]));
  await readUntil(/I will, 1\/2/);
  await photograph(tab, `${how}-question`);
  await choose(tab, how, "I'm scared", 0.9);
  assert.match(await heard(tab), /So was I/);
  await readUntil(hint);
  await tab.ticks(90);
  await photograph(tab, `${how}-hint`);
  await pressPicture(tab, how, 0.5, 0.85);

  await hold("pause", 2);
  await choose(tab, how, "Options");
  await choose(tab, how, "Music", 0.61);
  assert.match(await heard(tab), /Music, 60%/);
  await photograph(tab, `${how}-options`);
  await pressPicture(tab, how, 0.93, 0.97);
  await choose(tab, how, "Save");
  await choose(tab, how, "2");
  const { hero } = await tab.state();
  assert.ok((await tab.storedFiles()).includes("2.save"));

  await hold("down", 12);
  assert.notDeepEqual((await tab.state()).hero, hero);
  await hold("pause", 2);
  await choose(tab, how, "Load");
  await choose(tab, how, "2");
  await tab.ticks(90);
  await choose(tab, how, "Yes", 0.93);
  assert.deepEqual((await tab.state()).hero, hero);
}

test("a newcomer talks, sets an option, saves and loads by touch alone", async () => {
  const tab = await Tab.open(game, { device: phone });
  await tab.touch(370, 20);
  /** @type {(control: string, ticks: number) => Promise<void>} */
  const hold = async (control, ticks) => {
    const [x, y] = control === "none" ? [] : await tab.middleOf(`[data-control=${control}]`);
    if (x && y) await tab.fingers([{ x, y }]);
    await tab.ticks(ticks);
    await tab.fingers([]);
    await tab.ticks(1);
  };
  await playAsNewcomer(tab, "touch", hold, /press Action\./);
  assert.equal(await tab.isVisible("[data-control=jump]"), false, "Pip has no boots");
});

test("a newcomer does the same by mouse and keyboard alone", async () => {
  const tab = await Tab.open(game);
  await playAsNewcomer(
    tab,
    "click",
    (key, ticks) => tab.hold(`${key}:${ticks} none:1`),
    /press Z\./,
  );
});

/** Runs in the page. Lists what is wrong with where things are. */
function findOverlaps() {
  const faults = [];
  const picture = document.querySelector("canvas")?.getBoundingClientRect() ?? new DOMRect();
  for (let y = picture.top + 1; y < picture.bottom - 1; y += 6) {
    for (let x = picture.left + 1; x < picture.right - 1; x += 6) {
      if (!document.elementFromPoint(x, y)?.closest("#stage")) faults.push(`${x},${y} is covered`);
    }
  }
  for (const control of document.querySelectorAll("[data-control]:not([hidden]), #saves-open")) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isOnTop || Math.min(width, height) < 32)
      faults.push(`${control.ariaLabel} is hard to press`);
  }
  return faults.slice(0, 5);
}

test("on eight phones held either way, nothing covers the picture, and a tap answers", async () => {
  const script = `on("enter", function()
    for _, item in ipairs({ "boots", "bow" }) do items.give(item) end
    items.choose("bow", 2)
    items.give("bomb")
    items.choose("bomb")
    while true do
      print("answer", (ask("Press {key:attack} or {key:jump}. Is that all clear?", { "Yes", "No" })))
    end
  end)`;
  const settings = 'id = "quiz"\ntitle = "Quiz"\nrewind = true';
  const tab = await Tab.open(pack(gameWithScript("quiz", script, settings), "quiz"), {
    device: phone,
  });
  await tab.touch(370, 20);
  const sizes = "740x360 750x342 667x331 568x320 844x390 932x430 640x360 915x412";
  for (const size of sizes.split(" ")) {
    const [long, short] = size.split("x").map(Number);
    for (const [width, height] of [
      [long, short],
      [short, long],
    ]) {
      await tab.resize(width, height);
      await tab.ticks(2);
      assert.equal(await tab.isVisible("[data-control=item2]"), true);
      assert.deepEqual(await tab.frame.evaluate(findOverlaps), [], `${width}x${height}`);
      if (width < height) assert.equal(Math.round((await tab.box("canvas"))?.width ?? 0), width);
      await photograph(tab, `phone-${width}x${height}`);
      await choose(tab, "touch", "No", 0.93);
      assert.match(await tab.printed(/^answer/), /No/);
    }
  }
});

test("a notice covers neither Pause nor the picture", async () => {
  const prepare = () => Object.defineProperty(window, "indexedDB", { value: undefined });
  const tab = await Tab.open(game, { device: phone, prepare });
  await tab.touch(370, 200);
  for (const [width, height] of [
    [568, 320],
    [320, 568],
  ]) {
    await tab.resize(width, height);
    await tab.ticks(2);
    assert.notEqual(await tab.text("#notice-text"), "");
    assert.deepEqual(await tab.frame.evaluate(findOverlaps), []);
    await photograph(tab, `notice-${width}x${height}`);
  }
});

test("Continue and Reset are in reach after every key is rebound at random", async () => {
  const first = await Tab.open(game);
  await first.tap("Enter");
  await first.ticks(20);
  await first.tap("Escape up up up Enter up Enter");
  const keys = "ArrowUp ArrowDown ArrowLeft KeyZ KeyX KeyP KeyQ Digit7 Space NumpadEnter".split(
    " ",
  );
  for (let row = 0, seed = 7; row < 9; ++row) {
    seed = (seed * 48271) % 2147483647;
    await first.tap(`Enter ${keys.splice(seed % keys.length, 1)} down`);
  }
  await first.tap("Escape Escape Escape");
  assert.match((await first.stored())["options.toml"], /attack = /);

  const tab = await first.reopen(game);
  await tab.ticks(2);
  await tab.tap("up up Enter up Enter up");
  assert.match(await heard(tab), /Reset, 10\/10/);
  await tab.tap("NumpadEnter Escape Escape down down");
  assert.doesNotMatch((await tab.stored())["options.toml"], /attack = /);
  assert.match(await heard(tab), /Continue, 1\/4/);
  await tab.tap("Enter Enter");
  assert.doesNotMatch(await heard(tab), /Continue|Load/);
});
