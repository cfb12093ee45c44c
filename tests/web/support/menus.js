// Finds the rows of the game's menus, and presses them as a player would.

import assert from "node:assert/strict";

/** @import { Tab } from "./tab.js" */

/**
 * What a screen reader is given.
 * @param {Tab} tab
 */
export const heard = (tab) =>
  tab.frame.evaluate(() =>
    [...document.querySelectorAll("#narration p")].map((line) => line.textContent).join("\n"),
  );

/**
 * Runs in the page. Hovers down and up a column until a row becomes the chosen one.
 * @param {[string, number]} wanted How the row begins, and how far across the picture it lies.
 */
async function hoverOver([text, across]) {
  const box = document.querySelector("canvas")?.getBoundingClientRect() ?? new DOMRect();
  const isChosen = () =>
    [...document.querySelectorAll("#narration p")].some(
      ({ textContent }) => textContent.startsWith(text) && /\d\/\d+$/.test(textContent),
    );
  const steps = 45;
  for (let step = -steps; step < steps; ++step) {
    const wasChosen = isChosen();
    const clientX = box.x + box.width * across;
    const clientY = box.y + box.height * (1 - Math.abs(step) / steps);
    dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY }));
    await window.showFrames?.([1000 / 60]);
    // A little further, to be well inside it.
    if (!wasChosen && isChosen())
      return [clientX, clientY - (Math.sign(step) * box.height) / steps];
  }
}

/**
 * @param {Tab} tab
 * @param {"touch" | "click"} how
 * @param {number[]} place
 */
async function pressAt(tab, how, [x, y]) {
  await tab[how](Math.round(x), Math.round(y));
  await tab.ticks(4);
}

/**
 * @param {Tab} tab
 * @param {string} text How a row or an answer begins.
 * @param {number} [across] From 0 to 1. Answers are at the right.
 */
export async function placeOf(tab, text, across = 0.5) {
  const place = await tab.frame.evaluate(
    hoverOver,
    /** @type {[string, number]} */ ([text, across]),
  );
  assert.ok(place, `no row begins with ${text}: ${await heard(tab)}`);
  return place;
}

/**
 * @param {Tab} tab
 * @param {"touch" | "click"} how
 * @param {string} text
 * @param {number} [across]
 */
export async function choose(tab, how, text, across) {
  await pressAt(tab, how, await placeOf(tab, text, across));
}

/**
 * @param {Tab} tab
 * @param {"touch" | "click"} how
 * @param {number} across
 * @param {number} down Each is from 0 to 1.
 */
export async function pressPicture(tab, how, across, down) {
  const box = await tab.box("canvas");
  assert.ok(box);
  await pressAt(tab, how, [box.x + box.width * across, box.y + box.height * down]);
}
