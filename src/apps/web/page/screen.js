// Shows the engine's pictures, each of their pixels on a whole number of the screen's own.

import { element } from "./elements.js";

const stage = element("stage", HTMLElement);
const canvas = element("picture", HTMLCanvasElement);
const context = canvas.getContext("2d", { alpha: false });
let chosenScale = 0;
let placedForRatio = 0;

function place() {
  const ratio = devicePixelRatio;
  const room = stage.getBoundingClientRect();
  const width = Math.round(room.width * ratio);
  const height = Math.round(room.height * ratio);
  const fits = Math.min(width / canvas.width, height / canvas.height);
  // In too small a frame, an uneven picture is better than part of one.
  let scale = fits < 1 ? fits : Math.floor(fits);
  if (chosenScale > 0 && !document.fullscreenElement) {
    scale = Math.min(scale, Math.max(Math.round(chosenScale * ratio), 1));
  }
  const left = Math.floor((width - canvas.width * scale) / 2);
  const top = Math.floor((height - canvas.height * scale) / 2);
  // Unlike a width or a position, a transform is not rounded to the page's pixels.
  canvas.style.transform = `scale(${1 / ratio}) translate(${left}px, ${top}px) scale(${scale})`;
  placedForRatio = ratio;
}

new ResizeObserver(place).observe(stage);

/**
 * @param {import("./engine.js").Picture} picture
 * @param {number} scale In the page's pixels, or 0 for the largest that fits.
 */
export function showPicture({ width, height, pixels }, scale) {
  if (!context) throw new Error("this browser cannot draw on a canvas; use another");
  const hasNewSize = canvas.hidden || canvas.width !== width || canvas.height !== height;
  if (hasNewSize) Object.assign(canvas, { width, height, hidden: false });
  if (hasNewSize || scale !== chosenScale || devicePixelRatio !== placedForRatio) {
    chosenScale = scale;
    place();
  }
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  context.putImageData(new ImageData(bytes, width, height), 0, 0);
}
