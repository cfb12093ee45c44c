import assert from "node:assert/strict";
import { test } from "node:test";
import { gameWithScript, lantern, opening, pack } from "./support/games.js";
import { heroOnceContinued } from "./support/saving.js";
import { Tab } from "./support/tab.js";

const titled = pack(lantern, "lantern");
const plain = pack(gameWithScript("plain", ""), "plain");

/**
 * Returns where the hero then stands.
 * @param {Tab} tab
 */
async function walk(tab) {
  const start = (await tab.state()).hero;
  await tab.hold("left:9 none:2");
  const { hero } = await tab.state();
  assert.notDeepEqual(hero, start);
  return hero;
}

test("Lantern goes on from where its page was closed", async () => {
  const tab = await Tab.open(titled);
  await tab.hold(opening);
  const hero = await walk(tab);
  assert.deepEqual(await heroOnceContinued(await tab.reopen(titled)), hero);
});

test("so does a game with no title screen, sitting after sitting", async () => {
  let tab = await Tab.open(plain);
  for (let sitting = 0; sitting < 3; ++sitting) {
    const hero = await walk(tab);
    tab = await tab.reopen(plain);
    assert.deepEqual(await heroOnceContinued(tab), hero);
  }
});

test("hiding the tab stores the game, with no further frame", async () => {
  const tab = await Tab.open(plain);
  const hero = await walk(tab);
  assert.deepEqual(await tab.storedFiles("plain"), []);
  await tab.setHidden(true);
  assert.deepEqual(await tab.storedFiles("plain"), ["auto.save"]);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0, "no copy is left");
  const other = await Tab.open(plain, { profile: tab.profile });
  assert.deepEqual(await heroOnceContinued(other), hero);
});

test("if the closing page's transaction is dropped, the next start makes it good", async () => {
  const prepare = () => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  };
  const first = await Tab.open(plain, { prepare });
  const hero = await walk(first);
  const tab = await first.reopen(plain);
  assert.deepEqual(await tab.storedFiles("plain"), ["auto.save"]);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  assert.deepEqual(await heroOnceContinued(tab), hero);
});

test("a copy that is older than the stored save, or damaged, is not taken in", async () => {
  const first = await Tab.open(plain);
  await walk(first);
  await first.setHidden(true);
  const older = (await first.stored("plain"))["auto.save"];
  await first.setHidden(false);
  const hero = await walk(first);
  await first.setHidden(true);
  await first.stored("plain");
  await first.page.evaluate((bytes) => {
    localStorage["lintel/plain/auto.save"] = JSON.stringify({ time: 1, base64: btoa(bytes) });
    localStorage["lintel/plain/1.save"] = "{";
  }, older);
  assert.deepEqual(await heroOnceContinued(await first.reopen(plain)), hero);
});

test("a script's quit stores the game", async () => {
  const script = `on("tick", function() if keys.pressed("item") then system.quit() end end)`;
  const tab = await Tab.open(pack(gameWithScript("brief", script), "brief"));
  await walk(tab);
  await tab.tap("item");
  await tab.until(() => window.lintel.status === "ended");
  assert.deepEqual(await tab.storedFiles("brief"), ["auto.save"]);
});

test("a visit to the title screen leaves the autosave alone", async () => {
  const first = await Tab.open(plain);
  await walk(first);
  const second = await first.reopen(plain);
  const before = await second.stored("plain");
  await second.ticks(30);
  assert.deepEqual(await (await second.reopen(plain)).stored("plain"), before);
});
