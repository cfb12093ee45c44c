// The browser that LINTEL_BROWSER names. Each test's profiles end with it.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";

/** @import { Device, Profile } from "./browsers/driver.js" */

/** @type {Record<string, () => Promise<typeof import("./browsers/chromium.js")>>} */
const drivers = {
  chromium: () => import("./browsers/chromium.js"),
  firefox: () => import("./browsers/firefox.js"),
  webkit: () => import("./browsers/webkit.js"),
};

export const browserName = process.env.LINTEL_BROWSER || "chromium";
assert.ok(browserName in drivers, `LINTEL_BROWSER must be one of ${Object.keys(drivers)}`);
const browser = await (await drivers[browserName]()).launch();
after(() => browser.close());
// The drivers end their programs on exit, which the signal that stops a test would skip.
process.on("SIGTERM", () => process.exit(1));

/** @type {Profile[]} */
const profiles = [];
/** @type {string[]} What the pages have thrown. */
export const uncaught = [];
afterEach(async () => {
  await Promise.all(profiles.splice(0).map((profile) => profile.close()));
  assert.deepEqual(uncaught.splice(0), []);
});

/** @param {Device} [device] */
export async function newProfile(device) {
  const profile = await browser.newProfile({ viewport: { width: 1280, height: 720 }, ...device });
  profiles.push(profile);
  return profile;
}

/**
 * The options of a test that some browser's driver cannot run.
 * @param {{ firefox?: string, webkit?: string } & Record<string, string>} reasons
 */
export const skipIn = (reasons) => ({ skip: reasons[browserName] });
