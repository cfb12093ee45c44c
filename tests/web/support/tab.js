// A packed game in Chromium, whose frames come only when a test asks, so that keys last exact ticks.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { port } from "./server.js";

/** @import { BrowserContext, BrowserContextOptions, Frame, Page } from "playwright-core" */

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    // This replaces Playwright's list, which would deny a frame on another site its own storage.
    "--disable-features=MediaRouter",
  ],
});
after(() => browser.close());

/** @type {Error[]} */
const uncaught = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(uncaught.splice(0), []);
});

/** @type {Record<string, string>} */
const codes = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  action: "KeyZ",
  item: "KeyC",
  pause: "KeyP",
};

/** Runs in the page. */
function takeOverFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = async (gaps) => {
    for (const gap of gaps) {
      now += gap;
      for (const callback of waiting.splice(0)) callback(now);
      await undefined;
    }
  };
}

/**
 * @typedef {object} Setting
 * @property {BrowserContextOptions} [device]
 * @property {BrowserContext} [profile] That of an earlier tab, with its storage.
 * @property {() => void} [prepare] Runs in the page before its own scripts.
 * @property {boolean} [hasRealFrames]
 */

export class Tab {
  /** @type {string[]} What the console has shown. */
  lines = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {Frame} The one that holds the game. */
    this.frame = page.mainFrame();
    page.on("console", (message) => this.lines.push(message.text()));
    page.on("pageerror", (error) => uncaught.push(error));
  }

  /**
   * @param {string} address On the test's server, unless it is whole.
   * @param {Setting} setting
   */
  static async visit(address, { device, profile, prepare, hasRealFrames } = {}) {
    const context = profile ?? (await browser.newContext(device));
    const tab = new Tab(await context.newPage());
    if (!hasRealFrames) await tab.page.addInitScript(takeOverFrames);
    if (prepare) await tab.page.addInitScript(prepare);
    await tab.page.goto(new URL(address, `http://localhost:${port}`).href);
    return tab;
  }

  /**
   * Visits a packed game, and waits for it to start.
   * @param {string} folder
   * @param {Setting} [setting]
   */
  static async open(folder, setting) {
    const tab = await Tab.visit(`${folder}/index.html`, setting);
    await tab.start();
    return tab;
  }

  async start() {
    await this.until(() => window.lintel && window.lintel.status !== "loading");
    assert.equal(await this.text("#message"), "");
    // The first frame only sets the clock.
    await this.frame.evaluate(() => window.showFrames?.([0]));
  }

  async reload() {
    await this.page.reload();
    await this.start();
  }

  /** @param {() => unknown} condition Runs in the page. */
  until(condition) {
    return this.frame.waitForFunction(condition, null, { polling: 20, timeout: 60_000 });
  }

  /** @param {number[]} gaps The milliseconds before each. */
  showFrames(gaps) {
    return this.frame.evaluate((each) => window.showFrames?.(each), gaps);
  }

  /** @param {number} count */
  ticks(count) {
    return this.showFrames(Array(count).fill(1000 / 60));
  }

  /** @param {string} script As for `--keys`; it may also give a key's code, such as `KeyQ`. */
  async hold(script) {
    /** @type {string[]} */
    let held = [];
    for (const step of [...script.split(" "), "none:0"]) {
      const [names, ticks] = step.split(":");
      const keys = names === "none" ? [] : names.split("+").map((name) => codes[name] ?? name);
      for (const key of held) if (!keys.includes(key)) await this.page.keyboard.up(key);
      for (const key of keys) if (!held.includes(key)) await this.page.keyboard.down(key);
      held = keys;
      await this.ticks(Number(ticks));
    }
  }

  /** @param {string} keys Each is tapped in turn, as in a menu. */
  tap(keys) {
    return this.hold(keys.replace(/\S+/g, "$&:1 none:3"));
  }

  async state() {
    const state = await this.frame.evaluate(() => window.lintel.state?.());
    assert.ok(state);
    return state;
  }

  /**
   * What the player can read there.
   * @param {string} selector
   */
  async text(selector) {
    const found = this.frame.locator(selector);
    return (await found.isVisible()) ? found.innerText() : "";
  }

  /** @param {boolean} hidden As when the player changes to another tab, or back. */
  setHidden(hidden) {
    return this.frame.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /**
   * Closes the page, and opens the game in another.
   * @param {string} folder
   * @param {Setting} [setting]
   */
  async reopen(folder, setting) {
    const profile = this.page.context();
    await Promise.all([
      this.page.waitForEvent("close"),
      this.page.close({ runBeforeUnload: true }),
    ]);
    return Tab.open(folder, { ...setting, profile });
  }

  /**
   * Plays until the console shows such a line, and takes it out.
   * @param {RegExp} pattern
   */
  async printed(pattern) {
    for (;;) {
      const at = this.lines.findIndex((line) => pattern.test(line));
      if (at >= 0) return this.lines.splice(at, 1)[0];
      await this.ticks(1);
    }
  }

  /**
   * Waits for the writes that have been begun, behind which a read has to queue.
   * @returns {Promise<Record<string, string>>} Each file's bytes, as Latin-1.
   */
  stored(game = "lantern") {
    return this.frame.evaluate(async (name) => {
      /** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
      const resultOf = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await resultOf(indexedDB.open(`lintel/${name}`));
      const files = await resultOf(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(
        files.map((file) => [file.name, String.fromCharCode(...file.bytes)]),
      );
    }, game);
  }

  async storedFiles(game = "lantern") {
    return Object.keys(await this.stored(game));
  }
}
