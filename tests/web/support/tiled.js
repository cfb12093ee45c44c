// As much of Tiled as its extension uses: real files and processes, and no window.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { runInNewContext } from "node:vm";

/** @typedef {Record<string, any>} Loose */

/** @param {() => boolean} condition */
export async function until(condition) {
  // A test that has timed out would otherwise keep Node.js running.
  const deadline = Date.now() + 30_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${condition}`);
    await setTimeout(10);
  }
}

/**
 * An object or a layer.
 * @param {Loose} fields
 * @param {Loose} [properties]
 * @returns {Loose}
 */
export function part(fields, properties = {}) {
  const property = (/** @type {string} */ name) => properties[name];
  const blank = { width: 0, height: 0, rotation: 0, offset: { x: 0, y: 0 }, visible: true };
  return { ...blank, property, resolvedProperty: property, ...fields };
}

/**
 * @param {string} fileName
 * @param {Loose[]} layers
 * @returns {Loose}
 */
export function tileMap(fileName, layers) {
  return {
    fileName,
    isTileMap: true,
    tileWidth: 16,
    tileHeight: 16,
    layerCount: layers.length,
    layerAt: (/** @type {number} */ index) => layers[index],
    currentLayer: layers[0],
    selectedObjects: [],
    selectedArea: { boundingRect: { x: 0, y: 0, width: 0, height: 0 } },
  };
}

class TextFile {
  /** @param {string} path */
  constructor(path) {
    this.readAll = () => fs.readFileSync(path, "utf8");
    this.write = (/** @type {string} */ text) => fs.writeFileSync(path, text);
  }
  commit() {}
  close() {}
}

export class Tiled {
  /** @type {{ text: string, severity: string, activate: () => void }[]} */
  issues = [];
  /** @type {string[]} The text of each dialog that was shown. */
  dialogs = [];
  /** @type {Loose[]} What can be opened. The first is active. */
  assets = [];
  /** @type {Map<string, () => void>} By their ids and their shortcuts. */
  actions = new Map();
  /** What the user picks in a file dialog. */
  pickedFile = "";
  /** @type {number[]} */
  viewCentre = [];
  save = () => {};

  /**
   * @param {string} game
   * @param {string} home A folder for Tiled's settings.
   * @param {string} path Where programs are looked for.
   */
  constructor(game, home, path) {
    this.script = join(game, "extensions", "lintel.js");
    this.home = home;
    this.path = path;
    this.load();
  }

  /** @param {string} shortcut */
  press(shortcut) {
    this.actions.get(shortcut)?.();
  }

  /** Presses a key, and loads the extension again when its folder changes, as Tiled does. */
  async pressAndReload(/** @type {string} */ shortcut) {
    let changes = 0;
    const watcher = fs.watch(dirname(this.script), () => ++changes);
    try {
      this.press(shortcut);
      await until(() => changes > 0 && fs.readdirSync(dirname(this.script)).length === 1);
    } finally {
      watcher.close();
    }
    this.load();
  }

  /** What the game has printed so far. */
  playOutput() {
    const files = fs.readdirSync(this.home, { recursive: true, encoding: "utf8" });
    const file = files.find((name) => name.endsWith("play.out"));
    return file ? fs.readFileSync(join(this.home, file), "utf8") : "";
  }

  load() {
    this.issues = [];
    const env = { ...process.env, PATH: this.path };
    class Process {
      output = "";
      exec(/** @type {string} */ program, /** @type {string[]} */ args) {
        const done = spawnSync(program, args, { env, encoding: "utf8" });
        this.output = done.stdout;
        return done.status ?? -1;
      }
      readStdOut = () => this.output;
      close() {}
    }
    runInNewContext(fs.readFileSync(this.script, "utf8"), {
      __filename: this.script,
      tiled: this.module(),
      Process,
      TextFile,
      MapObject: { Polygon: 1, Polyline: 2 },
      FileInfo: { path: dirname, relativePath: relative },
      File: {
        exists: fs.existsSync,
        remove: fs.rmSync,
        makePath: (/** @type {string} */ path) => fs.mkdirSync(path, { recursive: true }),
      },
      Qt: { md5: (/** @type {string} */ text) => createHash("md5").update(text).digest("hex") },
    });
  }

  /** The global `tiled`. */
  module() {
    const assets = () => this.assets;
    /** @type {(severity: string) => (text: string, activate: () => void) => void} */
    const report = (severity) => (text, activate) => this.issues.push({ text, severity, activate });
    const show = (/** @type {string} */ text) => this.dialogs.push(text) > 0;
    return {
      extensionsPath: join(this.home, "settings", "extensions"),
      get activeAsset() {
        return assets()[0];
      },
      open: (/** @type {string} */ file) => assets().find((asset) => asset.fileName === file),
      mapEditor: {
        currentMapView: { centerOn: (/** @type {number[]} */ ...at) => (this.viewCentre = at) },
      },
      registerAction: (/** @type {string} */ id, /** @type {() => void} */ run) => {
        const actions = this.actions.set(id, run);
        return {
          set shortcut(/** @type {string} */ keys) {
            actions.set(keys, run);
          },
        };
      },
      extendMenu() {},
      log() {},
      trigger: () => this.save(),
      warn: report("warning"),
      error: report("error"),
      alert: show,
      confirm: show,
      promptOpenFile: () => this.pickedFile,
    };
  }
}
