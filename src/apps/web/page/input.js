// Passes the keyboard, game pads and touches to the engine.

import { element } from "./output.js";
import { focusSavesButton, isSavesDialogOpen } from "./saves_dialog.js";

/** @import { Play } from "./engine.js" */

// Options name a key as SDL does. Like the browser's `code`, that goes by its place on the keyboard.
/** @type {Record<string, string>} */
const keyNames = {
  AltLeft: "Left Alt",
  AltRight: "Right Alt",
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  ControlLeft: "Left Ctrl",
  ControlRight: "Right Ctrl",
  Enter: "Return",
  Equal: "=",
  Minus: "-",
  NumpadAdd: "Keypad +",
  NumpadDecimal: "Keypad .",
  NumpadDivide: "Keypad /",
  NumpadMultiply: "Keypad *",
  NumpadSubtract: "Keypad -",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
  Slash: "/",
};

const keptByBrowser = /^(Backspace|F\d+|Meta.*|OS.*|Unidentified)$/;

/**
 * @param {string} code
 * @returns {string} Empty for a key that the game cannot have.
 */
function nameOfKey(code) {
  if (keptByBrowser.test(code)) return "";
  return keyNames[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad ");
}

/**
 * @param {Play} game
 * @param {number} device
 * @param {() => void} onUse
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(game, device, onUse, signal) {
  /** The keys that are down and that the game has taken. */
  const taken = new Set();

  /** @param {KeyboardEvent} event */
  function press(event) {
    const name = nameOfKey(event.code);
    if (event.repeat) return taken.has(name);
    // On one of the page's own buttons, these keys are the browser's; the game's others leave it.
    const button = event.target instanceof HTMLElement ? event.target.closest(".aside") : null;
    if (isSavesDialogOpen() || (button && ["Enter", " ", "Tab"].includes(event.key))) return false;
    // Tab alone pauses the game.
    if (name === "Tab" && event.shiftKey && !(event.ctrlKey || event.altKey || event.metaKey)) {
      focusSavesButton();
      return true;
    }
    if (event.altKey && name === "Return") {
      game.preferFullscreen(!game.prefersFullscreen());
      return true;
    }
    // A shortcut is the browser's, unless its modifier is one of the player's controls.
    /** @param {string} modifier */
    const isControl = (modifier) =>
      name.endsWith(modifier) || taken.has(`Left ${modifier}`) || taken.has(`Right ${modifier}`);
    if (event.metaKey) return false;
    if ((event.ctrlKey && !isControl("Ctrl")) || (event.altKey && !isControl("Alt"))) return false;
    if (!game.press(device, name, true)) return false;
    if (button instanceof HTMLElement) button.blur();
    taken.add(name);
    onUse();
    return true;
  }

  /** @param {KeyboardEvent} event */
  function release(event) {
    const name = nameOfKey(event.code);
    game.press(device, name, false);
    if (taken.delete(name)) event.preventDefault();
    // macOS tells of no release while Command is down.
    if (event.key === "Meta") releaseAll();
  }

  function releaseAll() {
    taken.clear();
    game.release(device);
  }

  addEventListener("keydown", (event) => press(event) && event.preventDefault(), { signal });
  addEventListener("keyup", release, { signal });
  addEventListener("blur", releaseAll, { signal });

  // In a frame of another page, keys come only once the frame has the focus.
  const hint = element("unfocused", HTMLElement);
  const updateHint = () => hint.toggleAttribute("hidden", document.hasFocus());
  addEventListener("focus", updateHint, { signal });
  addEventListener("blur", updateHint, { signal });
  addEventListener("pointerdown", () => window.focus(), { signal });
  window.focus();
  updateHint();
}

/** SDL's names, in the order of the standard mapping. To SDL the two triggers are axes. */
const buttonNames = [
  ...["a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"],
  ...["back", "start", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright", "guide"],
];

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // The page around a frame may forbid them, and a page without HTTPS may have none.
    return [];
  }
}

/**
 * A browser tells only how a pad is now; this turns that into presses and releases.
 * @param {Play} game
 * @param {() => void} onPress
 * @returns {() => void} To be called once a frame.
 */
export function padPoller(game, onPress) {
  /** @type {Map<number, boolean[]>} The buttons of each pad, as they last were. */
  let held = new Map();
  return () => {
    const before = held;
    held = new Map();
    for (const { index, axes, buttons } of connectedPads()) {
      const [x = 0, y = 0, rightX = 0, rightY = 0] = axes;
      game.moveStick(index, true, Math.round(x * 32767));
      game.moveStick(index, false, Math.round(y * 32767));
      game.moveRightStick(index, true, Math.round(rightX * 32767));
      game.moveRightStick(index, false, Math.round(rightY * 32767));
      const now = buttons.map(({ pressed }) => pressed);
      held.set(index, now);
      for (const [at, isDown] of now.entries()) {
        if (isDown === (before.get(index)?.[at] ?? false)) continue;
        game.press(index, buttonNames[at] ?? `button${at}`, isDown);
        if (isDown) onPress();
      }
    }
    for (const device of before.keys()) if (!held.has(device)) game.release(device);
  };
}

/**
 * Shakes the pads, or a phone that is played by touch.
 * @param {{strength: number, ms: number}} rumble
 */
export function shake({ strength, ms }) {
  const effect = { duration: ms, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of connectedPads())
    pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(console.warn);
  if (areTouchControlsShown()) navigator.vibrate?.(strength > 0 ? ms : 0);
}

/** Pads count up from 0, and the keyboard is -1. */
const touchDevice = -2;
const layer = element("touch", HTMLElement);
const cross = element("cross", HTMLElement);

/**
 * Gives each control a place: on the disc, among the face buttons if a pad has it there, and else in
 * a row. One with no picture shows its label. The picture itself is the button of `click`.
 * @param {Play} game
 */
export function addTouchControls(game) {
  for (const { name, label, pad, icon } of game.controls()) {
    if (["left", "right", "up", "down"].includes(name)) {
      const arrow = `<path data-control="${name}" d="${icon}"/>`;
      cross.querySelector("svg")?.insertAdjacentHTML("beforeend", arrow);
    } else if (name !== "click") {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.dataset.control = name;
      button.setAttribute("aria-label", label);
      if (icon)
        button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
      else button.append(Object.assign(document.createElement("span"), { textContent: label }));
      const row = ["pause", "rewind"].includes(name) ? "small-buttons" : "more-buttons";
      if (pad.length === 1) button.style.gridArea = pad;
      element(pad.length === 1 ? "face" : row, HTMLElement).append(button);
    }
  }
}

const areTouchControlsShown = () => document.body.classList.contains("touched");
export const hideTouchControls = () => document.body.classList.remove("touched");
const showTouchControls = () => document.body.classList.add("touched");

/**
 * Where a finger lies from the middle of a round control, in radii.
 * @param {Element} control
 * @param {PointerEvent} finger
 */
function offsetFrom(control, finger) {
  const { left, top, width } = control.getBoundingClientRect();
  const x = ((finger.clientX - left) / width) * 2 - 1;
  const y = ((finger.clientY - top) / width) * 2 - 1;
  return { x, y, distance: Math.hypot(x, y) };
}

/** @param {PointerEvent} finger */
function directionsUnder(finger) {
  const { x, y, distance } = offsetFrom(cross, finger);
  if (distance < 0.2) return [];
  // Diagonals get 30 degrees and the others 60, since a menu is worked with those.
  const least = distance / 2;
  const across = Math.abs(x) > least ? [x < 0 ? "left" : "right"] : [];
  const along = Math.abs(y) > least ? [y < 0 ? "up" : "down"] : [];
  return [...across, ...along];
}

/**
 * The nearest button, since a thumb cannot see what it covers.
 * @param {PointerEvent} finger
 */
function buttonUnder(finger) {
  return [...layer.querySelectorAll("button")]
    .map((button) => ({ name: button.dataset.control ?? "", ...offsetFrom(button, finger) }))
    .filter(({ distance }) => distance < 1.4)
    .sort((one, other) => one.distance - other.distance)
    .slice(0, 1)
    .map(({ name }) => name);
}

/** @param {PointerEvent} finger */
const isOnCross = (finger) => offsetFrom(cross, finger).distance < 1.2;

/** @param {PointerEvent} finger */
export function isOnTouchControl(finger) {
  return areTouchControlsShown() && (isOnCross(finger) || buttonUnder(finger).length > 0);
}

/**
 * @param {Play} game
 * @param {AbortSignal} signal
 */
export function listenToTouches(game, signal) {
  /** @type {Map<number, {steers: boolean, holds: string[]}>} */
  const fingers = new Map();
  const controls = [...layer.querySelectorAll("[data-control]")];

  function sendChanges() {
    const held = [...fingers.values()].flatMap(({ holds }) => holds);
    for (const control of controls) {
      const name = control.getAttribute("data-control") ?? "";
      const isDown = held.includes(name);
      if (isDown !== control.classList.contains("held"))
        game.pressControl(touchDevice, name, isDown);
      control.classList.toggle("held", isDown);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    finger.holds = finger.steers ? directionsUnder(event) : buttonUnder(event);
    sendChanges();
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    // A finger that points presses no button that it strays over.
    if (game.wantsPointer() && !isOnTouchControl(event)) return;
    // A thumb that begins on the disc goes on steering wherever it strays.
    fingers.set(event.pointerId, { steers: isOnCross(event), holds: [] });
    move(event);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (fingers.delete(event.pointerId)) sendChanges();
  }

  function liftAll() {
    fingers.clear();
    sendChanges();
  }

  if (matchMedia("(pointer: coarse)").matches) showTouchControls();
  addEventListener("touchstart", showTouchControls, { signal });
  layer.addEventListener("pointerdown", touch, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  addEventListener("blur", liftAll, { signal });
  // Or a long press would open a menu, and two taps would zoom.
  for (const type of ["contextmenu", "touchend"]) {
    layer.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { signal });
  }
}
