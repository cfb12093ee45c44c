// What the player sees and hears: the page's own messages, the picture, fullscreen and sound.

/** @import { Picture, Play } from "./engine.js" */

/**
 * An element of index.html.
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`index.html has no ${kind.name} with the id “${id}”; put it back`);
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  element(id, HTMLElement).textContent = text;
}

/** Takes the place of the game while it loads, and after it ends. */
export const cover = element("cover", HTMLElement);
export const progress = element("progress", HTMLProgressElement);
const again = element("again", HTMLButtonElement);
const notice = element("notice", HTMLElement);
const link = element("notice-file", HTMLAnchorElement);
const savesButton = element("notice-saves", HTMLButtonElement);

const hideNotice = () => notice.toggleAttribute("hidden", true);

again.onclick = () => location.reload();
element("notice-close", HTMLButtonElement).onclick = hideNotice;

/**
 * Covers the game for good, and offers to start again.
 * @param {string} text
 */
export function showEnd(text) {
  setText("message", text);
  cover.hidden = false;
  progress.hidden = true;
  again.hidden = false;
  again.focus({ preventScroll: true });
}

/**
 * @param {string} text
 * @param {File} [file] Offered as a download.
 */
export function showNotice(text, file) {
  setText("notice-text", text);
  notice.hidden = false;
  savesButton.hidden = true;
  link.hidden = !file;
  if (!file) return;
  link.href = URL.createObjectURL(file);
  link.download = file.name;
}

/** @param {string} warning That saves will not last; or "", to take one back. */
export function warnOfLoss(warning) {
  element("saves-open", HTMLElement).classList.toggle("warns", warning !== "");
  if (warning) {
    showNotice(warning);
    savesButton.hidden = false;
  } else if (!savesButton.hidden) {
    hideNotice();
  }
}

const stage = element("stage", HTMLElement);
export const canvas = element("picture", HTMLCanvasElement);
const context = canvas.getContext("2d", { alpha: false });
let chosenScale = 0;
let placedForRatio = 0;

/** Puts each pixel of the picture on a whole number of the screen's own, where it can. */
function place() {
  const ratio = devicePixelRatio;
  const room = stage.getBoundingClientRect();
  const width = Math.round(room.width * ratio);
  const height = Math.round(room.height * ratio);
  const fits = Math.min(width / canvas.width, height / canvas.height);
  // In too small a frame, an uneven picture is better than part of one. A phone has no room to
  // spare, and its pixels are too small for the unevenness to show.
  const fills = fits < 1 || document.body.classList.contains("touched");
  let scale = fills ? fits : Math.floor(fits);
  if (chosenScale > 0 && !document.fullscreenElement) {
    scale = Math.min(scale, Math.max(Math.round(chosenScale * ratio), 1));
  }
  const left = Math.floor((width - canvas.width * scale) / 2);
  const top = Math.floor((height - canvas.height * scale) / 2);
  // Unlike a width or a position, a transform is not rounded to the page's pixels.
  canvas.style.transform = `scale(${1 / ratio}) translate(${left}px, ${top}px) scale(${scale})`;
  placedForRatio = ratio;
}

// A media query would do, but WebKitGTK keeps its first answer when the window turns.
const noteShape = () => document.body.classList.toggle("upright", innerHeight >= innerWidth);
addEventListener("resize", noteShape);
noteShape();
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
    game.reportFullscreen(asked, Boolean(document.fullscreenEnabled));
  };
  updateOption();
  document.addEventListener("fullscreenchange", updateOption, { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());

  return () => {
    if (game.prefersFullscreen() === asked) return;
    asked = !asked;
    const refuse = () => {
      updateOption();
      game.notify("The browser has refused fullscreen.");
    };
    if (!document.fullscreenEnabled) return refuse();
    const change = asked ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch(refuse);
  };
}

/** How far ahead sound is queued: enough to last over a late frame at 30 Hz. */
const leadSeconds = 0.08;
/** Smaller pieces are not worth a node of their own. */
const minFrames = 512;

/**
 * Plays the engine's samples as buffers laid end to end. Unlike a worklet, that needs no HTTPS.
 * When frames stop, as in a hidden tab, the sound runs out.
 * @param {number} rate
 * @param {(frames: number) => Int16Array} mix
 * @param {AbortSignal} signal
 */
export function openSpeaker(rate, mix, signal) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** Where the queue ends on the audio's clock, in frames so that the pieces meet exactly. */
  let end = 0;

  /** A browser allows sound only after a gesture, and may stop it again, as for a phone call. */
  function wake() {
    if (typeof AudioContext === "undefined") return;
    // Or an iPhone's silent switch would mute it, as if it were a ringtone.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audio ??= new AudioContext({ sampleRate: rate });
    if (audio.state !== "running") audio.resume().catch(console.warn);
  }

  function feed() {
    if (audio?.state !== "running") return;
    const now = Math.ceil(audio.currentTime * rate);
    // A piece that began late would overlap the next.
    if (end < now) end = now + minFrames;
    const frames = now + Math.round(leadSeconds * rate) - end;
    if (frames < minFrames) return;

    const samples = mix(frames);
    const buffer = audio.createBuffer(2, frames, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < frames; ++at) channel[at] = samples[2 * at + side] / 32768;
    }
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(end / rate);
    end += frames;
  }

  for (const gesture of ["keydown", "pointerup", "touchend"]) {
    addEventListener(gesture, wake, { signal });
  }
  signal.addEventListener("abort", () => audio?.close());
  if (navigator.userActivation?.hasBeenActive) wake();
  return { wake, feed };
}
