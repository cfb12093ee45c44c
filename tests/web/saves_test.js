// Saves in the browser's storage, and what the player is told when that fails.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browserName } from "./support/browser.js";
import { lantern, nativeState, opening, pack, scratch, stored } from "./support/games.js";
import { blockCookies, heroOnceContinued, labelSeen, save, savingGame } from "./support/saving.js";
import { port } from "./support/server.js";
import { Tab } from "./support/tab.js";

const game = pack(lantern, "lantern");
const saver = savingGame("saver");

const frame = `<iframe src="http://localhost:${port}/lantern/index.html" width="640" height="360">`;
writeFileSync(join(scratch, "shop.html"), `<body style="height: 3000px">${frame}</iframe>`);

/** @param {Tab} tab At shop.html. */
async function enterFrame(tab) {
  tab.frame = tab.page.inner;
  await tab.start();
  await tab.click(300, 200);
}

/**
 * Returns where the hero stood. He then walks on, so that an autosave would differ.
 * @param {Tab} tab
 */
async function walkAndSave(tab) {
  await tab.hold(opening);
  const start = (await tab.state()).hero;
  await tab.hold("up:20 left:9");
  await tab.tap("pause down action action");
  const { hero } = await tab.state();
  assert.notDeepEqual(hero, start);
  await tab.hold("right:5");
  return hero;
}

/** @param {Tab} tab At the title screen, with an autosave that is newer than slot 1. */
async function heroInSlot1(tab) {
  await tab.ticks(70);
  // The last two answer the question about the autosave.
  await tab.tap("action up up up action");
  await tab.hold("none:90");
  await tab.tap("down action");
  return (await tab.state()).hero;
}

test("a save outlives the tab", async () => {
  const tab = await Tab.open(game);
  const saved = await walkAndSave(tab);
  assert.deepEqual(await tab.storedFiles(), ["1.save"]);
  assert.deepEqual(await heroInSlot1(await tab.reopen(game)), saved);
});

test("it plays and saves in a frame on another site", async () => {
  const tab = await Tab.visit(`http://127.0.0.1:${port}/shop.html`);
  await enterFrame(tab);
  assert.match(await tab.text("#notice"), browserName === "webkit" ? /only until it closes/ : /^$/);
  const saved = await walkAndSave(tab);
  await tab.storedFiles();
  assert.equal(await tab.page.evaluate(() => scrollY), 0, "the arrows scroll nothing");
  await tab.page.reload();
  await enterFrame(tab);
  assert.deepEqual(await heroInSlot1(tab), saved);
});

const chrome = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/128.0.0.0 Safari/537.36";
const safari = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15";
const firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0";

test("WebKit's players are warned in a frame on another site, and only there", async () => {
  const device = { userAgent: safari };
  const abroad = await Tab.visit(`http://127.0.0.1:${port}/shop.html`, { device });
  await enterFrame(abroad);
  assert.match(await abroad.text("#notice"), /only until it closes/);
  await abroad.activate("#notice-saves");
  assert.match(await abroad.text("#saves-warning"), /only until it closes/);

  const atHome = await Tab.visit("shop.html", { device });
  await enterFrame(atHome);
  assert.equal(await atHome.text("#notice"), "");
});

test("lasting storage is asked for, except where that would prompt", async () => {
  const prepare = () => {
    const persist = async () => {
      console.log("asked");
      return false;
    };
    Object.defineProperty(navigator, "storage", { value: { persist } });
  };
  for (const userAgent of [chrome, safari, firefox]) {
    const tab = await Tab.open(saver, { prepare, device: { userAgent } });
    assert.deepEqual(tab.lines, userAgent === firefox ? [] : ["asked"]);
  }
});

test("a save is pending until it is committed", async () => {
  const tab = await Tab.open(saver);
  // Without timers, the page never gives up.
  await tab.page.evaluate(() => void Object.assign(window, { setTimeout: () => 0 }));
  await tab.page.evaluate(async () => {
    const request = indexedDB.open("lintel/saver");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const store = request.result.transaction("files", "readwrite").objectStore("files");
    let holds = true;
    const hold = () => holds && store.count().addEventListener("success", hold);
    hold();
    window.undo = () => {
      holds = false;
    };
  });
  await tab.hold("item:1 none:100");
  assert.deepEqual(tab.lines, []);
  await tab.page.evaluate(() => window.undo());
  assert.match(await tab.printed(/^outcome/), /saved/);
});

for (const [name, prepare, reason] of /** @type {const} */ ([
  ["cookies are blocked", blockCookies, /refuses/],
  ["there is no IndexedDB", () => Reflect.deleteProperty(window, "indexedDB"), /refuses/],
  [
    "IndexedDB never answers",
    () => Object.assign(IDBFactory.prototype, { open: () => ({}) }),
    /not answer/,
  ],
])) {
  test(`where ${name}, the game plays, and a save says that it failed`, async () => {
    const tab = await Tab.open(saver, { prepare });
    assert.match(await tab.text("#notice"), /will not keep this game's saves.*export/);
    await tab.activate("#notice-close");
    assert.equal(await tab.text("#notice"), "");
    assert.match(await save(tab), reason);
    assert.match(await tab.text("#notice"), /will not keep/);
    assert.match(await labelSeen(tab), /^x\d+/, "it lasts as long as the page");
  });
}

test("a save that finds no room is reported, and stored with the next change", async () => {
  const tab = await Tab.open(saver);
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.undo = () => void Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  assert.equal(await save(tab), "the browser's storage is full");
  assert.match(await tab.text("#notice"), /Free some space/);

  await tab.page.evaluate(() => window.undo());
  await tab.tap("pause up up action left");
  await tab.until(() => document.getElementById("notice")?.hidden);
  assert.deepEqual(await tab.storedFiles("saver"), ["1.save", "options.toml"]);
});

test("a save is stored after the browser has closed the database", async () => {
  const tab = await Tab.open(saver);
  await tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase("lintel/saver").onsuccess = resolve;
      }),
  );
  assert.equal(await save(tab), "saved");
  assert.deepEqual(await tab.storedFiles("saver"), ["1.save"]);
});

/** @param {Tab} tab */
const databases = (tab) =>
  tab.page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).sort());

for (const id of ["quest", "org-example-quest"]) {
  test(`saves made under the title Quest are found under the id ${id}`, async () => {
    const before = await Tab.open(savingGame(`${id}-before`, 'title = "Quest"'));
    await save(before);
    const label = await labelSeen(before);
    await before.hold("left:9 none:2");
    const { hero } = await before.state();
    const tab = await before.reopen(savingGame(id, `title = "Quest"\nid = "${id}"`));
    assert.deepEqual(await heroOnceContinued(tab), hero);
    assert.equal(await labelSeen(tab), label);
    assert.deepEqual(await tab.storedFiles(id), ["1.save", "auto.save"]);
    assert.deepEqual(await databases(tab), ["lintel/Quest", `lintel/${id}`]);
  });
}

test("looking for those makes no database", async () => {
  assert.deepEqual(await databases(await Tab.open(game)), ["lintel/lantern"]);
});

test("a save of format 1, as the first player stored it, still opens", async () => {
  const source = join(stored, "game");
  const first = await Tab.open(pack(source, "old"));
  const bytes = [...readFileSync(join(stored, "save-1.save"))];
  await first.page.evaluate(async (numbers) => {
    const [{ name = "" }] = (await indexedDB.databases()).filter(({ version }) => version === 1);
    const request = indexedDB.open(name);
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("files", "readwrite");
    transaction.objectStore("files").put({ name: "1.save", bytes: new Uint8Array(numbers) });
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, bytes);
  const tab = await first.reopen("old");
  const hero = await heroOnceContinued(tab);
  const native = nativeState(source, "--save-dir", stored, "--load", "save-1");
  assert.deepEqual([(await tab.state()).map, hero], [native.map, native.hero]);
});
