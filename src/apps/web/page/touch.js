// The controls on a touch screen: a disc of eight directions, and buttons.

import { element } from "./elements.js";

/** Pads count up from 0, and the keyboard is -1. */
const device = -2;
const layer = element("touch", HTMLElement);
const cross = element("cross", HTMLElement);

export function hideTouchControls() {
  document.body.classList.remove("touched");
}

function showTouchControls() {
  document.body.classList.add("touched");
}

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

/**
 * @param {import("./engine.js").Play} game
 * @param {AbortSignal} signal
 */
export function listenToTouches(game, signal) {
  /** @type {Map<number, {steers: boolean, holds: string[]}>} */
  const fingers = new Map();
  const controls = [...layer.querySelectorAll("[data-control]")];

  function tellGame() {
    const held = [...fingers.values()].flatMap(({ holds }) => holds);
    for (const control of controls) {
      const name = control.getAttribute("data-control") ?? "";
      const isDown = held.includes(name);
      if (isDown !== control.classList.contains("held")) game.pressControl(device, name, isDown);
      control.classList.toggle("held", isDown);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    finger.holds = finger.steers ? directionsUnder(event) : buttonUnder(event);
    tellGame();
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    // A thumb that begins on the disc goes on steering wherever it strays.
    fingers.set(event.pointerId, { steers: offsetFrom(cross, event).distance < 1.2, holds: [] });
    move(event);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (fingers.delete(event.pointerId)) tellGame();
  }

  function liftAll() {
    fingers.clear();
    tellGame();
  }

  layer.querySelector("[data-control=rewind]")?.toggleAttribute("hidden", !game.offersRewind());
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
