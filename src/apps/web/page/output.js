// The picture, fullscreen and sound.

import { element } from "./messages.js";

/** @import { Picture, Play } from "./engine.js" */

const stage = element("stage", HTMLElement);
const canvas = element("picture", HTMLCanvasElement);
const context = canvas.getContext("2d", { alpha: false });
let chosenScale = 0;
let placedForRatio = 0;

/** Puts each pixel of the picture on a whole number of the screen's own. */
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
 * @param {Picture} picture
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

/**
 * Keeps the game's fullscreen option and the browser in agreement. The browser has the last word:
 * it may refuse, and every page starts outside fullscreen.
 * @param {Play} game
 * @param {AbortSignal} signal
 * @returns {() => void} Acts on a change of the option.
 */
export function followFullscreen(game, signal) {
  let asked = false;
  const updateOption = () => {
    asked = Boolean(document.fullscreenElement);
    game.preferFullscreen(asked);
  };
  updateOption();
  document.addEventListener("fullscreenchange", updateOption, { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());

  return () => {
    if (game.prefersFullscreen() === asked) return;
    asked = !asked;
    if (!document.fullscreenEnabled) return updateOption();
    const change = asked ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch(updateOption);
  };
}

/** How far ahead sound is queued: enough to last over a late frame at 30 Hz. */
const leadSeconds = 0.08;
/** Smaller pieces are not worth a node of their own. */
const minFrames = 512;

/**
 * Plays the engine's samples as buffers laid end to end. Unlike a worklet, that needs no HTTPS.
 * When frames stop, as in a hidden tab, the sound runs out.
 */
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #rate;
  /** Where the queue ends on the context's clock, in frames so that the pieces meet exactly. */
  #end = 0;

  /**
   * @param {number} rate
   * @param {AbortSignal} signal
   */
  constructor(rate, signal) {
    this.#rate = rate;
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), { signal });
    }
    signal.addEventListener("abort", () => this.#context?.close());
    if (navigator.userActivation?.hasBeenActive) this.wake();
  }

  /** A browser allows sound only after a gesture, and may stop it again, as for a phone call. */
  wake() {
    if (typeof AudioContext === "undefined") return;
    this.#context ??= new AudioContext({ sampleRate: this.#rate });
    if (this.#context.state !== "running") this.#context.resume().catch(console.warn);
  }

  /** @param {(frames: number) => Int16Array} mix */
  feed(mix) {
    const context = this.#context;
    if (context?.state !== "running") return;
    const now = Math.ceil(context.currentTime * this.#rate);
    // A piece that began late would overlap the next.
    if (this.#end < now) this.#end = now + minFrames;
    const frames = now + Math.round(leadSeconds * this.#rate) - this.#end;
    if (frames < minFrames) return;

    const samples = mix(frames);
    const buffer = context.createBuffer(2, frames, this.#rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < frames; ++at) channel[at] = samples[2 * at + side] / 32768;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / this.#rate);
    this.#end += frames;
  }
}
