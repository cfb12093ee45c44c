// The touch controls. They lie beside the picture or beneath it, and catch touches only there, so
// they cover nothing that any game draws.

import { element } from "./output.js";

/** @import { Device, Play } from "./engine.js" */

/** Pads count up from 0, and the keyboard is -1. */
const touchDevice = -2;
const directions = ["left", "right", "up", "down"];
const layer = element("touch", HTMLElement);
const cross = element("cross", HTMLElement);
const stick = element("stick", HTMLElement);

/** @returns {Device} What the player is taken to hold, until something is pressed. */
export const usualDevice = () => (matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");

/** @param {string} symbol The cells of a square, row by row. */
function pictureOf(symbol) {
  const side = Math.sqrt(symbol.length);
  const cells = [...symbol].map((cell, at) =>
    cell === "." ? "" : `M${at % side} ${Math.floor(at / side)}h1v1h-1z`,
  );
  return `<svg viewBox="0 0 ${side} ${side}" aria-hidden="true"><path d="${cells.join("")}"/></svg>`;
}

/**
 * Gives each control a place: on the disc, among the face buttons if a pad has it there, and else
 * above those. One with no picture shows its label. The game's picture is the button of `click`.
 * @param {Play} game
 */
export function addTouchControls(game) {
  /** @type {HTMLElement[]} */
  const others = [];
  for (const { name, pad, symbol } of game.controls()) {
    if (name === "click") continue;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      tabIndex: -1,
    });
    button.dataset.control = name;
    button.innerHTML = symbol ? pictureOf(symbol) : "<span></span>";
    if (directions.includes(name)) cross.append(button);
    else if (["pause", "rewind"].includes(name))
      element("small-buttons", HTMLElement).append(button);
    else if (pad.length > 1 || !pad) others.push(button);
    else element("face", HTMLElement).append(button);
    button.dataset.place = directions.includes(name) ? name : pad;
  }
  stick.hidden = !game.needsStick();
  // The left thumb is busy walking, so it gets only what the right has no room for.
  const room = stick.hidden ? Math.max(6, Math.ceil(others.length / 2)) : 0;
  const sides = { right: others.slice(0, room), left: others.slice(room) };
  for (const [side, buttons] of Object.entries(sides)) {
    const group = element(`${side}-buttons`, HTMLElement);
    group.append(...buttons);
    group.style.setProperty("--columns", buttons.length > 6 ? "3" : "2");
  }
}

/** @param {Play} game */
function labelButtons(game) {
  for (const { name, label } of game.controls()) {
    const button = layer.querySelector(`[data-control="${name}"]`);
    button?.setAttribute("aria-label", label);
    const words = button?.querySelector("span");
    if (!words) continue;
    words.textContent = label;
    words.style.setProperty(
      "--letters",
      `${Math.max(...label.split(" ").map(({ length }) => length))}`,
    );
  }
}

/**
 * Where a finger lies from the middle of a round control, in radii.
 * @param {Element} control
 * @param {PointerEvent} finger
 */
function offsetFrom(control, finger) {
  const { left, top, width, height } = control.getBoundingClientRect();
  const x = ((finger.clientX - left) / width) * 2 - 1;
  const y = ((finger.clientY - top) / height) * 2 - 1;
  return { x, y, distance: width > 0 ? Math.hypot(x, y) : Number.POSITIVE_INFINITY };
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
    .filter(({ name, distance }) => distance < 1.4 && !directions.includes(name))
    .sort((one, other) => one.distance - other.distance)
    .slice(0, 1)
    .map(({ name }) => name);
}

/**
 * @param {Play} game
 * @param {AbortSignal} signal
 * @returns {() => void} Shows the controls that are of use. To be called once a frame.
 */
export function listenToTouches(game, signal) {
  /** @type {Map<number, {disc?: HTMLElement, holds: string[]}>} */
  const fingers = new Map();
  const buttons = [...layer.querySelectorAll("button")];
  /** Once one is of use it stays, so that none comes and goes under a thumb. */
  let unused = buttons;

  let language = "";

  function update() {
    if (language !== game.language()) labelButtons(game);
    language = game.language();
    document.body.classList.toggle("touched", game.device() === "touch");
    for (const button of unused) button.hidden = !game.hasUseFor(button.dataset.control ?? "");
    unused = unused.filter(({ hidden }) => hidden);
  }

  function sendChanges() {
    const held = [...fingers.values()].flatMap(({ holds }) => holds);
    for (const button of buttons) {
      const name = button.dataset.control ?? "";
      const isDown = held.includes(name);
      if (isDown !== button.classList.contains("held"))
        game.pressControl(touchDevice, name, isDown);
      button.classList.toggle("held", isDown);
    }
  }

  /** @param {{x: number, y: number}} lean */
  function leanStick({ x, y }) {
    game.moveStick(touchDevice, false, true, Math.round(x * 32767));
    game.moveStick(touchDevice, false, false, Math.round(y * 32767));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (finger.disc === stick) return leanStick(offsetFrom(stick, event));
    finger.holds = finger.disc ? directionsUnder(event) : buttonUnder(event);
    sendChanges();
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    const isOnButton = event.target instanceof Element && event.target.closest("button");
    // A thumb that begins on a disc goes on steering wherever it strays.
    const disc = [cross, stick].find(
      (one) => offsetFrom(one, event).distance < (isOnButton ? 1 : 1.3),
    );
    fingers.set(event.pointerId, { disc, holds: [] });
    move(event);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (fingers.get(event.pointerId)?.disc === stick) leanStick({ x: 0, y: 0 });
    if (fingers.delete(event.pointerId)) sendChanges();
  }

  function liftAll() {
    fingers.clear();
    leanStick({ x: 0, y: 0 });
    sendChanges();
  }

  /** @param {MouseEvent} event A screen reader presses a button with no finger on it. */
  function activate({ target, detail }) {
    const name = target instanceof Element && target.closest("button")?.dataset.control;
    if (!name || detail !== 0) return;
    for (const isDown of [true, false]) game.pressControl(touchDevice, name, isDown);
  }

  /** @param {PointerEvent} event */
  function noteFinger({ pointerType }) {
    if (pointerType !== "mouse") game.useDevice("touch");
  }

  update();
  addEventListener("pointerdown", noteFinger, { signal, capture: true });
  layer.addEventListener("pointerdown", touch, { signal });
  layer.addEventListener("click", activate, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  addEventListener("blur", liftAll, { signal });
  // Or a long press would open a menu, and two taps would zoom.
  for (const type of ["contextmenu", "touchend"]) {
    layer.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { signal });
  }
  return update;
}
