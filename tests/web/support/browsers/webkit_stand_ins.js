// These run in the page, and stand in for what WebKit's driver cannot do.

/** Keeps what the console shows, what nothing catches, and the files offered. */
export function spy() {
  /** @type {Window["spied"]} */
  const spied = { lines: [], errors: [] };
  window.spied = spied;
  for (const level of /** @type {const} */ (["debug", "log", "info", "warn", "error"])) {
    console[level] = (...parts) => spied.lines.push(parts.join(" "));
  }
  addEventListener("error", ({ message }) => spied.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => spied.errors.push(String(reason)));

  /** @param {Event} event */
  function take(event) {
    const { target } = event;
    if (target instanceof HTMLAnchorElement && target.download) {
      spied.offered = { name: target.download, address: target.href };
      event.preventDefault();
    }
  }
  addEventListener("click", take);
  // The window hears nothing of an element that is outside the document.
  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function () {
    if (!this.isConnected) this.addEventListener("click", take);
    click.call(this);
  };
}

/**
 * Sends the events of a finger, since the driver turns a touch into a click of the mouse.
 * @param {{ id: number, change: "down" | "move" | "up", x: number, y: number }} step
 */
export function sendFinger({ id, change, x, y }) {
  window.fingers ??= new Map();
  const { fingers } = window;
  if (change === "down") {
    const target = document.elementFromPoint(x, y) ?? document.documentElement;
    fingers.set(id, { target, isPrimary: fingers.size === 0, isTap: fingers.size === 0 });
    // As a real finger's do, all its events go there; and WebKit would refuse to capture it.
    Object.assign(target, { setPointerCapture() {}, releasePointerCapture() {} });
  }
  const finger = fingers.get(id);
  if (!finger) throw new Error(`finger ${id} is not down`);
  if (change === "up") fingers.delete(id);

  const { target, isPrimary } = finger;
  const common = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y };
  const pointer = { ...common, pointerId: 100 + id, pointerType: "touch", isPrimary };
  const buttons = { button: change === "move" ? -1 : 0, buttons: change === "up" ? 0 : 1 };
  target.dispatchEvent(new PointerEvent(`pointer${change}`, { ...pointer, ...buttons }));
  const type = { down: "touchstart", move: "touchmove", up: "touchend" }[change];
  if (!target.dispatchEvent(new Event(type, common)) || change === "move") finger.isTap = false;
  if (change === "up" && finger.isTap) target.dispatchEvent(new PointerEvent("click", pointer));
}
