// Packs games, and plays them with the native program for comparison.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const lantern = fileURLToPath(new URL("../../../games/lantern", import.meta.url));
/** A file in each version of each format, and the `game` that they are of. */
export const stored = fileURLToPath(new URL("../../fixtures/stored", import.meta.url));
/** From the title screen, through the opening scene and round the village. */
export const tour = readFileSync(join(lantern, "tour.keys"), "utf8").trim();
/** As far as the hero's first step. */
export const opening = tour.slice(0, tour.search(/ (left|right|up|down)/));

/** What the test's server serves. */
export const scratch = mkdtempSync(join(tmpdir(), "lintel-web-"));
after(() => rmSync(scratch, { recursive: true }));

/** @param {string[]} args */
export function lintel(...args) {
  const done = spawnSync(process.env.LINTEL ?? "lintel", args, { encoding: "utf8" });
  if (done.status !== 0) throw new Error(`lintel ${args.join(" ")}: ${done.error ?? done.stderr}`);
  return done;
}

/**
 * @param {string} game
 * @param {string} name Its folder on the server.
 */
export function pack(game, name) {
  lintel("pack", game, "--target", "web", "-o", join(scratch, name));
  return name;
}

/**
 * The starter game, with a script.
 * @param {string} name
 * @param {string} script
 * @param {string} [settings] Those of `[game]`, but for `start`.
 */
export function gameWithScript(name, script, settings = `id = "${name}"\ntitle = "${name}"`) {
  const folder = join(scratch, "sources", name);
  lintel("new", folder);
  const toml = join(folder, "lintel.toml");
  const others = readFileSync(toml, "utf8").replace(/^(id|title) = .*\n/gm, "");
  writeFileSync(toml, others.replace("[game]", `[game]\n${settings}`));
  mkdirSync(join(folder, "scripts"), { recursive: true });
  writeFileSync(join(folder, "scripts", "game.lua"), script);
  return folder;
}

/**
 * The last state of `lintel run`, with the fields that the page tells.
 * @param {string} game
 * @param {string[]} options
 */
export function nativeState(game, ...options) {
  if (!options.includes("--save-dir"))
    options.push("--save-dir", mkdtempSync(join(scratch, "saves-")));
  const printed = lintel("run", game, ...options).stdout;
  const { tick, map, hero, hash } = JSON.parse(printed);
  return { tick, map, hero: { x: hero.x, y: hero.y, z: hero.z, health: hero.health }, hash };
}
