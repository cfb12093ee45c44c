// Exporting saves as a file, and importing them.

import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gameWithScript, lintel, nativeState, pack, scratch, stored } from "./support/games.js";
import { blockCookies, heroOnceContinued, save, savingGame } from "./support/saving.js";
import { Tab } from "./support/tab.js";

const game = savingGame("saver");
const source = join(scratch, "sources", game);

/**
 * With the mouse.
 * @param {Tab} tab
 * @param {string} selector
 */
async function click(tab, selector) {
  await tab.click(...(await tab.middleOf(selector)));
}

/** @param {Tab} tab */
async function openDialog(tab) {
  await tab.moveMouse(200, 200);
  await tab.ticks(1);
  await click(tab, "#saves-open");
}

/**
 * @param {Tab} tab With the dialog open.
 * @param {string} file
 * @returns {Promise<string>} The question, or the refusal.
 */
async function choose(tab, file, press = () => click(tab, "#saves-import")) {
  await tab.frame.evaluate(() => document.getElementById("saves-status")?.replaceChildren());
  await tab.page.upload(file, press);
  await tab.until(
    () =>
      document.getElementById("saves-status")?.textContent ||
      !document.getElementById("saves-question")?.hidden,
  );
  return (await tab.text("#saves-question")) || tab.text("#saves-status");
}

/**
 * Answers yes, and closes the dialog.
 * @param {Tab} tab
 * @returns {Promise<string>} What it said.
 */
async function confirm(tab) {
  await click(tab, "#saves-confirm");
  await tab.until(() => document.getElementById("saves-status")?.textContent);
  const status = await tab.text("#saves-status");
  await click(tab, "#saves-close");
  await tab.ticks(2);
  return status;
}

/**
 * A save from the native program.
 * @param {string} from A game.
 * @param {string} slot
 */
function desktopSave(from, slot) {
  lintel("run", from, "--save-dir", scratch, "--keys", "left:14 none:2", "--save", slot);
  return join(scratch, `${slot}.save`);
}

/** Exports slot 1, and an autosave from further on. */
async function exported() {
  const tab = await Tab.open(game);
  await save(tab);
  await tab.hold("left:20 none:2");
  await openDialog(tab);
  const file = await tab.download(() => click(tab, "#saves-export"));
  return { file, hero: (await tab.state()).hero, files: await tab.stored(game) };
}

test("an export takes the saves, and the game in hand, to another browser", async () => {
  const { file, hero, files } = await exported();
  assert.match(file, /saver-\d{4}-\d\d-\d\d\.saves$/);
  const tab = await Tab.open(game);
  await save(tab);
  await tab.hold("right:5 none:2");
  await openDialog(tab);
  const question = await choose(tab, file);
  assert.match(question, /Autosave: .* replaces .*\nSlot 1: “x\d+”.* replaces “x\d+”/);
  const own = await tab.stored(game);
  await click(tab, "#saves-cancel");
  assert.deepEqual(await tab.stored(game), own);

  await choose(tab, file);
  assert.match(await confirm(tab), /is imported\./);
  assert.deepEqual((await tab.state()).hero, hero);
  const aside = { "1.save.old": own["1.save"], "auto.save.old": own["auto.save"] };
  assert.deepEqual(await tab.stored(game), { ...files, ...aside });

  // The next autosave is of the imported game, and leaves the replaced one be.
  await tab.hold("right:3 none:2");
  const later = (await tab.state()).hero;
  const next = await tab.reopen(game);
  assert.deepEqual(await heroOnceContinued(next), later);
  assert.equal((await next.stored(game))["auto.save.old"], own["auto.save"]);
});

test("both work where the browser stores nothing", async () => {
  const first = await Tab.open(game, { prepare: blockCookies });
  await first.hold("left:20 none:2");
  await click(first, "#notice-saves");
  const file = await first.download(() => click(first, "#saves-export"));
  const { hero } = await first.state();
  const tab = await first.reopen(game, { prepare: blockCookies });
  await openDialog(tab);
  await choose(tab, file);
  assert.match(await confirm(tab), /imported, but not stored/);
  assert.deepEqual((await tab.state()).hero, hero);
});

test("a desktop save goes to the slot of its name, or else an empty one, even after Quit", async () => {
  const tab = await Tab.open(game);
  await save(tab);
  await tab.hold("pause:1 none:3 up:1 none:3 action:1 none:90");
  await tab.tap("down action");
  while ((await tab.page.evaluate(() => window.lintel.status)) !== "ended") await tab.ticks(1);
  await openDialog(tab);
  assert.match(await choose(tab, desktopSave(source, "3")), /Slot 3: /);
  await click(tab, "#saves-cancel");
  assert.match(await choose(tab, desktopSave(source, "mine")), /Slot 2: /);
  await confirm(tab);
  assert.equal(await tab.isVisible("#cover"), false);
  await tab.hold("right:4");
  assert.deepEqual(
    (await tab.state()).hero,
    nativeState(source, "--keys", "left:14 none:2 right:4").hero,
  );
});

test("every version of an exported file still opens", async () => {
  const old = join(stored, "game");
  const tab = await Tab.open(pack(old, "old"));
  await openDialog(tab);
  const question = await choose(tab, join(stored, "bundle-1.saves"));
  assert.match(question, /Slot 2: .*\nSlot 1: .*too old to say which game/s);
  await confirm(tab);
  const native = nativeState(old, "--keys", "left:14 none:2");
  assert.deepEqual((await tab.state()).hero, native.hero);
});

test("a file that cannot be imported is refused with the reason, and changes nothing", async () => {
  const bundle = readFileSync((await exported()).file);
  /** @type {(name: string, bytes: string | Buffer) => string} */
  const made = (name, bytes) => {
    writeFileSync(join(scratch, name), bytes);
    return join(scratch, name);
  };
  const huge = made("huge.saves", bundle);
  truncateSync(huge, 129 * 2 ** 20);
  const foreign = desktopSave(gameWithScript("another", ""), "foreign");

  const tab = await Tab.open(game);
  await save(tab);
  await openDialog(tab);
  await tab.setHidden(true);
  await tab.setHidden(false);
  const before = await tab.stored(game);
  for (const [file, reason] of /** @type {const} */ ([
    [made("empty.saves", ""), /it is empty/],
    [made("cut.saves", bundle.subarray(0, -1)), /damaged or cut short/],
    [made("stub.saves", bundle.subarray(0, 10)), /damaged or cut short/],
    [made("cut.save", readFileSync(foreign).subarray(0, 90)), /damaged or cut short/],
    [made("letter.txt", "Dear player"), /not a file of saves/],
    [made("new.saves", "lintel bundle 999 1da170184d99f964\n"), /newer version of the game/],
    [made("new.save", "lintel save 999 9d00f0c5cd5607a1\n"), /newer version of the game/],
    [foreign, /belongs to another game, 'another'/],
    [huge, /over 128 MiB/],
  ])) {
    assert.match(await choose(tab, file), reason);
  }
  assert.deepEqual(await tab.stored(game), before);
});

test("what a file says stays text, and a doubtful game is named", async () => {
  const other = gameWithScript("marked", 'system.save(1, "<b>bold</b>")', 'title = "<i>Odd</i>"');
  lintel("run", other, "--save-dir", join(scratch, "marked"), "--ticks", "5");
  const tab = await Tab.open(game);
  await openDialog(tab);
  const question = await choose(tab, join(scratch, "marked", "1.save"));
  assert.match(question, /“<b>bold<\/b>”.*another game's file.*'<i>Odd<\/i>'/s);
});

test("the keyboard works it, and the game's keys stay the game's", async () => {
  const tab = await Tab.open(game);
  await tab.tap("ShiftLeft+Tab Enter");
  assert.match(await tab.text("#saves"), /Export/);
  const still = await tab.state();
  await tab.hold("left:5");
  assert.deepEqual(await tab.state(), still);
  await tab.press("ShiftLeft+Tab");
  await tab.press("ShiftLeft+Tab");
  const file = await tab.download(() => tab.press("Space"));
  await tab.press("Tab");
  assert.match(await choose(tab, file, () => tab.press("Enter")), /Autosave/);
  await tab.tap("Enter");
  await tab.press("Escape");
  await tab.until(() => document.activeElement === document.body);

  await tab.hold("Space:1 none:40 ShiftLeft+Tab:0 left:5 Space:1 none:40");
  assert.equal(await tab.text("#saves"), "");
  const keys = `none:${still.tick} jump:1 none:40 left:5 jump:1 none:40`;
  assert.deepEqual(await tab.state(), nativeState(source, "--keys", keys));
});

test("over the picture, its button shows only in a menu or when the mouse moves", async () => {
  const tab = await Tab.open(game, { device: { viewport: { width: 960, height: 540 } } });
  const isSeen = () =>
    tab.frame.evaluate(() =>
      document.getElementById("saves-open")?.checkVisibility({ opacityProperty: true }),
    );
  await tab.ticks(1);
  assert.equal(await isSeen(), false);
  await tab.tap("pause");
  assert.equal(await isSeen(), true);
  await tab.tap("pause");
  await tab.moveMouse(300, 300);
  await tab.ticks(1);
  assert.equal(await isSeen(), true);
  await tab.ticks(120);
  assert.equal(await isSeen(), false);
});

for (const [width, height] of [
  [390, 760],
  [800, 360],
  [568, 320],
]) {
  test(`a finger works it at ${width}x${height}, clear of the touch controls`, async () => {
    const device = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const tab = await Tab.open(game, { device });
    /** @param {string} selector */
    const tap = async (selector) => tab.touch(...(await tab.middleOf(selector)));
    const covered = await tab.frame.evaluate(() => {
      const own = /** @type {Element} */ (
        document.getElementById("saves-open")
      ).getBoundingClientRect();
      return [...document.querySelectorAll("#cross, #touch button")].filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        return own.left < right && own.right > left && own.top < bottom && own.bottom > top;
      }).length;
    });
    assert.equal(covered, 0);
    await tab.ticks(5);
    await tap("#saves-open");
    await tab.until(() => document.querySelector("dialog")?.open);
    const file = await tab.download(() => tap("#saves-export"));
    assert.match(await choose(tab, file, () => tap("#saves-import")), /Autosave/);
  });
}
