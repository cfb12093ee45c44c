// The button that opens the dialog of saves. Over the picture, it keeps out of sight during play.

import { element } from "./elements.js";

const button = element("saves-open", HTMLButtonElement);
const picture = element("picture", HTMLCanvasElement);
/** How long it stays once the player has reached for it. */
const lingerFrames = 120;
let framesLeft = 0;

/** @param {PointerEvent} event */
function reachFor(event) {
  // A thumb on the touch controls is playing.
  if (event.pointerType === "mouse" || !document.querySelector("#touch .held")) {
    framesLeft = lingerFrames;
  }
}

addEventListener("pointermove", (event) => event.pointerType === "mouse" && reachFor(event));
addEventListener("pointerdown", reachFor);

export const focusSavesButton = () => button.focus({ preventScroll: true });

function coversPicture() {
  const own = button.getBoundingClientRect();
  const { left, top, bottom } = picture.getBoundingClientRect();
  return own.right > left && own.bottom > top && own.top < bottom;
}

/**
 * Call it once a frame.
 * @param {boolean} isAtRest The game is in a menu, or over.
 */
export function updateSavesButton(isAtRest) {
  framesLeft = Math.max(framesLeft - 1, 0);
  button.classList.toggle("away", !isAtRest && framesLeft === 0 && coversPicture());
}
