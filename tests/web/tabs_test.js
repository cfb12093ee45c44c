// One game in two tabs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { heroOnceContinued, labelSeen, save, savingGame } from "./support/saving.js";
import { Tab } from "./support/tab.js";

const game = savingGame("twin");

/** Runs in the page. */
function removeChannel() {
  Reflect.deleteProperty(window, "BroadcastChannel");
}

/** Runs in the page, which then hears nothing of the other before it writes. */
function deafen() {
  BroadcastChannel.prototype.postMessage = () => {};
  for (const type of ["focus", "storage"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
  }
}

/** @param {() => void} [prepare] */
async function twoTabs(prepare) {
  const first = await Tab.open(game, { prepare });
  return [first, await Tab.open(game, { prepare, profile: first.profile })];
}

for (const [name, prepare] of /** @type {const} */ ([
  ["a channel", undefined],
  ["no channel", removeChannel],
])) {
  test(`with ${name}, a save reaches the other tab, and no other game`, async () => {
    const [first, second] = await twoTabs(prepare);
    const other = savingGame(`other-${name.replace(" ", "-")}`);
    const stranger = await Tab.open(other, { prepare, profile: first.profile });
    assert.equal(await save(first), "saved");
    const label = await labelSeen(first);
    assert.match(label, /^x\d+/);
    while ((await labelSeen(second)) !== label);
    assert.equal(await labelSeen(stranger), "nil");
  });
}

for (const [name, prepare] of /** @type {const} */ ([
  ["hear of each other", undefined],
  ["have no channel", removeChannel],
  ["have not heard of each other", deafen],
])) {
  test(`tabs that ${name} keep the save that they replace`, async () => {
    const [first, second] = await twoTabs(prepare);
    await second.hold("left:9");
    assert.equal(await save(first), "saved");
    const replaced = (await first.stored("twin"))["1.save"];
    assert.equal(await save(second), "saved");
    const files = await second.stored("twin");
    assert.notEqual(files["1.save"], replaced);
    assert.equal(files["1.save.old"], replaced);
  });

  test(`tabs that ${name} keep each other's options`, async () => {
    const [first, second] = await twoTabs(prepare);
    await first.tap("pause up up action left");
    await first.stored("twin");
    await second.tap("pause up up action down left left");
    // A clash is mended by a second write.
    await second.stored("twin");
    const options = (await second.stored("twin"))["options.toml"];
    assert.match(options, /^music = 60$/m);
    assert.match(options, /^sound = 80$/m);
  });
}

test("a forgotten tab that closes does not bury the other's autosave", async () => {
  const [forgotten, played] = await twoTabs(deafen);
  await forgotten.hold("left:5");
  await forgotten.setHidden(true);
  await forgotten.stored("twin");
  await played.hold("left:20 none:2");
  const { hero } = await played.state();
  await played.setHidden(true);
  await played.stored("twin");
  assert.deepEqual(await heroOnceContinued(await forgotten.reopen(game)), hero);
});
