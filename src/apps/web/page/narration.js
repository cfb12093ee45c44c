// Gives screen readers the game's text and menus.

import { element } from "./output.js";

/** @import { Play } from "./engine.js" */

const region = element("narration", HTMLElement);

/** In play, a counter or a clock would otherwise talk without end. */
const framesBetweenReadings = 45;

/**
 * A reader says what is added to the region, so a line that stays is said once.
 * @param {Play} game
 * @returns {() => void} To be called once a frame.
 */
export function narrator(game) {
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  let frames = 0;
  region.replaceChildren();
  return () => {
    if (frames++ % framesBetweenReadings !== 0 && !game.isInMenu()) return;
    const lines = game.narration().split("\n");
    const now = new Set(lines.map((line) => line.trim()).filter(Boolean));
    for (const [line, paragraph] of shown) {
      if (now.has(line)) continue;
      paragraph.remove();
      shown.delete(line);
    }
    /** @type {HTMLElement | undefined} */
    let before;
    for (const line of now) {
      let paragraph = shown.get(line);
      if (!paragraph) {
        const details = { textContent: line, lang: game.language() };
        paragraph = Object.assign(document.createElement("p"), details);
        shown.set(line, paragraph);
        before ? before.after(paragraph) : region.prepend(paragraph);
      }
      before = paragraph;
    }
  };
}
