// A packed game in a browser, whose frames come only when a test asks, so that keys last exact ticks.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newProfile, uncaught } from "./browser.js";
import { scratch } from "./games.js";
import { poll } from "./poll.js";
import { port } from "./server.js";

/** @import { Device, Frame, Page, Point, Profile } from "./browsers/driver.js" */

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

/** Runs in the page. */
function dropWorkers() {
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
}

/**
 * @typedef {object} Setting
 * @property {Device} [device]
 * @property {Profile} [profile] That of an earlier tab, with its storage.
 * @property {() => void} [prepare] Runs in the page before its own scripts.
 * @property {boolean} [hasRealFrames]
 * @property {boolean} [keepsCopy] It has its service worker, which would slow every other test.
 */

export class Tab {
  /** @type {Point[]} */
  #fingers = [];

  /**
   * @param {Profile} profile
   * @param {Page} page
   * @param {string[]} lines What the console has shown.
   */
  constructor(profile, page, lines) {
    this.profile = profile;
    this.page = page;
    this.lines = lines;
    /** @type {Frame} The one that holds the game. */
    this.frame = page;
  }

  /**
   * @param {string} address On the test's server, unless it is whole.
   * @param {Setting} setting
   */
  static async visit(address, { device, profile, prepare, hasRealFrames, keepsCopy } = {}) {
    profile ??= await newProfile({ isFast: hasRealFrames, ...device });
    const scripts = [!hasRealFrames && takeOverFrames, !keepsCopy && dropWorkers, prepare].filter(
      Boolean,
    );
    /** @type {string[]} */
    const lines = [];
    const page = await profile.newPage(scripts.map((script) => `(${script})();`).join(""), {
      onLine: (text) => lines.push(text),
      onError: (text) => uncaught.push(text),
    });
    await page.goto(new URL(address, `http://localhost:${port}`).href);
    return new Tab(profile, page, lines);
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

  /**
   * @template Arg
   * @param {(arg: Arg) => unknown} condition Runs in the page.
   * @param {Arg} [arg]
   */
  async until(condition, arg) {
    /** @param {Error} error */
    const allowReload = (error) => {
      if (!/navigation|destroyed|no such frame|unload/.test(error.message)) throw error;
    };
    await poll(() => this.frame.evaluate(condition, arg).catch(allowReload), `${condition}`);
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
      for (const key of held) if (!keys.includes(key)) await this.page.key(key, false);
      for (const key of keys) if (!held.includes(key)) await this.page.key(key, true);
      held = keys;
      await this.ticks(Number(ticks));
    }
  }

  /** @param {string} keys Each is tapped in turn, as in a menu. */
  tap(keys) {
    return this.hold(keys.replace(/\S+/g, "$&:1 none:3"));
  }

  /** @param {string} code Such as `KeyZ`, or `ShiftLeft+Tab`. No tick passes. */
  async press(code) {
    const keys = code.split("+");
    for (const key of keys) await this.page.key(key, true);
    for (const key of keys.reverse()) await this.page.key(key, false);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {"left" | "right"} [button]
   */
  click(x, y, button = "left") {
    return this.page.mouse({ x, y }, button);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveMouse(x, y) {
    return this.page.mouse({ x, y });
  }

  /**
   * Taps with a finger.
   * @param {number} x
   * @param {number} y
   */
  async touch(x, y) {
    const held = this.#fingers;
    await this.fingers([...held, { x, y }]);
    await this.fingers(held);
  }

  /** @param {Point[]} places Where each finger now is. Any others are lifted. */
  async fingers(places) {
    const before = this.#fingers;
    this.#fingers = places;
    for (const [id, place] of places.entries()) {
      if (!before[id]) await this.page.finger(id, "down", place);
      else if (place.x !== before[id].x || place.y !== before[id].y)
        await this.page.finger(id, "move", place);
    }
    for (const [id, place] of before.entries())
      if (!places[id]) await this.page.finger(id, "up", place);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  async resize(width, height) {
    await this.page.resize(width, height);
    // An observer is first called when the browser next draws, after those of the page.
    await this.frame.evaluate(
      () =>
        new Promise((resolve) =>
          new ResizeObserver(() => resolve(0)).observe(document.documentElement),
        ),
    );
  }

  /**
   * What the window shows, as a PNG.
   * @param {string} [path] Where to keep it.
   */
  async screenshot(path) {
    const png = await this.page.screenshot();
    if (path) writeFileSync(path, png);
    return png;
  }

  /**
   * Returns the path of the file.
   * @param {() => Promise<unknown>} press Makes the page offer it.
   */
  download(press) {
    return this.page.download(mkdtempSync(join(scratch, "download-")), press);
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
    if (!(await this.isVisible(selector))) return "";
    return this.frame.evaluate(
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out.
      (it) => /** @type {HTMLElement} */ (document.querySelector(it)).innerText.trim(),
      selector,
    );
  }

  /** @param {string} selector */
  async isVisible(selector) {
    return (await this.box(selector)) !== undefined;
  }

  /**
   * Where it is in the game's frame, if it is shown.
   * @param {string} selector
   */
  box(selector) {
    return this.frame.evaluate((it) => {
      const found = document.querySelector(it);
      if (!found || getComputedStyle(found).visibility !== "visible") return undefined;
      const { x, y, width, height } = found.getBoundingClientRect();
      return width > 0 && height > 0 ? { x, y, width, height } : undefined;
    }, selector);
  }

  /**
   * @param {string} selector
   * @returns {Promise<[number, number]>}
   */
  async middleOf(selector) {
    const box = await this.box(selector);
    assert.ok(box, `${selector} is not shown`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /**
   * Clicks it from a script, wherever it is.
   * @param {string} selector
   */
  activate(selector) {
    return this.frame.evaluate(
      (it) => /** @type {HTMLElement} */ (document.querySelector(it)).click(),
      selector,
    );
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
    await this.page.close();
    return Tab.open(folder, { ...setting, profile: this.profile });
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
