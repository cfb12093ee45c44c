// Passes the mouse, and a finger on the picture, to the engine.

import { canvas } from "./output.js";

/** @import { Play } from "./engine.js" */

/** The engine's names, in the order of the bits of a mouse event's `buttons`. */
const mouseButtons = ["Mouse Left", "Mouse Right", "Mouse Middle"];

/** The touch controls are -2. */
const fingerDevice = -3;

/** How far the wheel turns for a row of a menu, in the page's pixels. */
const wheelStep = 50;

const sameClickMs = 100;

/**
 * @param {Play} game
 * @param {number} keyboard The device that the mouse's buttons belong to.
 * @param {AbortSignal} signal
 */
export function listenToPointer(game, keyboard, signal) {
  let buttons = 0;
  let hasTakenRightButton = false;
  /** @type {number | undefined} The finger that points. */
  let finger;
  let place = canvas.getBoundingClientRect();
  let wheel = 0;
  let hasLeft = false;
  let focusedAt = 0;
  /** The click that brings the player back must not choose from the menu that opened meanwhile. */
  let isReturning = false;

  /**
   * The pixel of the view under a pointer. It may lie outside.
   * @param {PointerEvent} event
   */
  function pixelUnder({ clientX, clientY }) {
    // A press may bring the touch controls, or send them away, and so move the picture under it.
    if (buttons === 0 && finger === undefined) place = canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - place.left) * canvas.width) / place.width);
    const y = Math.floor(((clientY - place.top) * canvas.height) / place.height);
    return { x, y, isInside: x >= 0 && y >= 0 && x < canvas.width && y < canvas.height };
  }

  /** @param {Event} event */
  const isForGame = ({ target }) => target instanceof Element && target.closest("#stage");

  /** @param {WheelEvent} event */
  function useWheel(event) {
    if (!game.isInMenu() || !document.hasFocus() || event.ctrlKey || !isForGame(event)) return;
    event.preventDefault();
    wheel +=
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * wheelStep;
    if (Math.abs(wheel) < wheelStep) return;
    game.turnWheel(wheel > 0);
    wheel = 0;
  }

  /** @param {PointerEvent} event */
  function useMouse(event) {
    const { x, y } = pixelUnder(event);
    game.pointAt(x, y);
    // A second button that goes down or up is reported as a move.
    for (const [bit, name] of mouseButtons.entries()) {
      const isDown = (event.buttons & (1 << bit)) !== 0;
      if (
        isDown === ((buttons & (1 << bit)) !== 0) ||
        (isDown && (isReturning || !isForGame(event)))
      )
        continue;
      const isTaken = game.press(keyboard, name, isDown);
      if (isDown && name === "Mouse Right") hasTakenRightButton = isTaken;
    }
    buttons = event.buttons;
  }

  function liftFinger() {
    finger = undefined;
    game.release(fingerDevice);
  }

  /** @param {PointerEvent} event */
  function useFinger(event) {
    const { x, y, isInside } = pixelUnder(event);
    const begins = event.type === "pointerdown" && isInside && isForGame(event);
    if (begins && finger === undefined && game.wantsPointer()) finger = event.pointerId;
    if (event.pointerId !== finger) return;
    if (event.type !== "pointercancel") game.pointAt(x, y);
    if (begins) game.pressControl(fingerDevice, "click", true);
    if (event.type === "pointerup" || event.type === "pointercancel") liftFinger();
  }

  /** @param {PointerEvent} event */
  const use = (event) => (event.pointerType === "mouse" ? useMouse(event) : useFinger(event));
  /** @param {Event} event */
  function noteReturn({ timeStamp }) {
    // Some browsers give the focus back just before they report the click.
    isReturning = hasLeft && (!document.hasFocus() || timeStamp - focusedAt < sameClickMs);
    hasLeft = false;
  }
  /** @param {Event} event */
  function noteFocus({ timeStamp }) {
    focusedAt = timeStamp;
  }
  function noteLeaving() {
    hasLeft = true;
    liftFinger();
  }
  addEventListener("pointerdown", noteReturn, { signal, capture: true });
  addEventListener("pointerdown", use, { signal });
  addEventListener("pointermove", use, { signal });
  addEventListener("pointerup", use, { signal });
  addEventListener("pointercancel", use, { signal });
  addEventListener("wheel", useWheel, { signal, passive: false });
  addEventListener("blur", noteLeaving, { signal });
  addEventListener("focus", noteFocus, { signal });
  /** @param {Event} event */
  function keepRightButton(event) {
    if (hasTakenRightButton) event.preventDefault();
    hasTakenRightButton = false;
  }
  addEventListener("contextmenu", keepRightButton, { signal });
}
