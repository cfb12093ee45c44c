import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { gameWithScript, pack, scratch } from "./support/games.js";
import { outage } from "./support/server.js";
import { Tab } from "./support/tab.js";

test("a page has what a phone needs to install it", () => {
  const title = 'Tom & "Jo" </script>';
  const game = pack(gameWithScript("named", "", `id = "named"\ntitle = '${title}'`), "named");
  const manifest = JSON.parse(readFileSync(join(scratch, game, "manifest.json"), "utf8"));
  assert.equal(manifest.name, title);
  assert.equal(manifest.icons.length, 2);
  for (const { src, sizes } of manifest.icons) {
    const { width, height, data } = PNG.sync.read(readFileSync(join(scratch, game, src)));
    assert.equal(`${width}x${height}`, sizes);
    assert.ok(new Set(data).size > 8, "it shows the hero");
  }
});

test("a game plays offline after one visit, and an update replaces the copy", async (t) => {
  t.after(() => Object.assign(outage, { isOn: false }));
  const source = gameWithScript("kept", "", 'id = "kept"\nautosave = false');
  /** @param {number} version */
  const release = (version) => {
    writeFileSync(join(source, "scripts", "game.lua"), `hero.health = ${version}`);
    return pack(source, "kept");
  };
  const tab = await Tab.open(release(1), { keepsCopy: true });
  /** @param {boolean} isOffline */
  const versionOnReloading = async (isOffline) => {
    outage.isOn = isOffline;
    await tab.reload();
    return (await tab.state()).hero.health;
  };
  /** @param {string} [former] */
  const storedCopy = async (former) => {
    await tab.until(async (old) => {
      const [name, other] = await caches.keys();
      const { active, installing } = await navigator.serviceWorker.ready;
      return name && !other && name !== old && !installing && active?.state === "activated";
    }, former);
    return tab.frame.evaluate(async () => (await caches.keys())[0]);
  };
  const first = await storedCopy();
  assert.equal(await versionOnReloading(true), 1);
  release(2);
  assert.equal(await versionOnReloading(false), 2);
  await storedCopy(first);
  assert.equal(await versionOnReloading(true), 2);
});
