// A game that saves at a key, and tells how that went.

import { gameWithScript, pack } from "./games.js";

/** @import { Tab } from "./tab.js" */

const script = `on("enter", function()
  while true do
    wait(function() return keys.pressed("item") end)
    print("outcome", system.save(1, "x" .. hero.x))
  end
end)
on("tick", function()
  if keys.pressed("jump") then print("slot", (system.slot(1) or {}).label) end
end)`;

/**
 * It has no title screen.
 * @param {string} name
 * @param {string} [settings]
 */
export const savingGame = (name, settings) => pack(gameWithScript(name, script, settings), name);

/**
 * Saves in slot 1.
 * @param {Tab} tab
 * @returns {Promise<string>} "saved", or the reason why not.
 */
export async function save(tab) {
  // A loaded game begins by hearing of the save that made it.
  tab.lines.length = 0;
  await tab.tap("item");
  return (await tab.printed(/^outcome\s(?!loaded)/)).replace(/^outcome\s(nil\s)?/, "");
}

/**
 * The label of slot 1, as that tab's game sees it.
 * @param {Tab} tab
 */
export async function labelSeen(tab) {
  await tab.tap("Space");
  return (await tab.printed(/^slot/)).replace(/^slot\s/, "");
}

/**
 * Chooses Continue, and the save that is offered first.
 * @param {Tab} tab At a title screen.
 */
export async function heroOnceContinued(tab) {
  await tab.ticks(70);
  await tab.tap("action action");
  return (await tab.state()).hero;
}

/** Runs in the page: Firefox, with cookies blocked. */
export function blockCookies() {
  const refuse = () => {
    throw new DOMException("The operation is insecure.", "SecurityError");
  };
  for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, { get: refuse });
  }
  window.BroadcastChannel = new Proxy(BroadcastChannel, { construct: refuse });
}
