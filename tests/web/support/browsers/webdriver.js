// What WebDriver and its successor, BiDi, have in common: scripts as text, and input as actions.

/** @import { Page, Point } from "./driver.js" */

/**
 * The text of a call.
 * @template Arg
 * @param {(arg: Arg) => unknown} work
 * @param {Arg} [arg]
 */
export const callOf = (work, arg) => `(${work})(${JSON.stringify(arg)})`;

/**
 * @param {(expression: string) => Promise<string>} run Returns what the expression resolves to.
 * @returns {Page["evaluate"]}
 */
export function evaluator(run) {
  return async (work, arg) => {
    const expression = `(async () => JSON.stringify({ value: await ${callOf(work, arg)} }))()`;
    return JSON.parse(await run(expression)).value;
  };
}

/**
 * Runs in the page. Gives a place in the coordinates of the iframe that is there, if one is.
 * @param {Point} place
 */
export function placeInFrame({ x, y }) {
  const frame = document.elementFromPoint(x, y);
  if (!(frame instanceof HTMLIFrameElement)) return undefined;
  const { left, top } = frame.getBoundingClientRect();
  return { x: x - left - frame.clientLeft, y: y - top - frame.clientTop };
}

/**
 * Runs in the page, where `asking` then resolves to the next input that would open a file dialog.
 * WebKit's driver does not tell of a dialog, and Firefox's tells only of an input's first.
 */
export function catchFileDialog() {
  window.asking = new Promise((resolve) => {
    addEventListener("click", function take(event) {
      if (!(event.target instanceof HTMLInputElement && event.target.type === "file")) return;
      event.preventDefault();
      removeEventListener("click", take);
      resolve(event.target);
    });
  });
}

/** @type {Record<string, string>} WebDriver names a key by what it types, or by a private letter. */
const keyValues = {
  AltLeft: "\uE00A",
  ArrowDown: "\uE015",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
  ArrowUp: "\uE013",
  Backquote: "`",
  Backslash: "\\",
  Backspace: "\uE003",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  ControlLeft: "\uE009",
  Delete: "\uE017",
  End: "\uE010",
  Enter: "\uE006",
  Equal: "=",
  Escape: "\uE00C",
  Home: "\uE011",
  Minus: "-",
  NumpadEnter: "\uE007",
  PageDown: "\uE00F",
  PageUp: "\uE00E",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  ShiftLeft: "\uE008",
  Slash: "/",
  Space: " ",
  Tab: "\uE004",
};
for (let n = 1; n <= 12; ++n) keyValues[`F${n}`] = String.fromCharCode(0xe030 + n);

/**
 * @param {string} code
 * @param {boolean} isDown
 */
export function keyActions(code, isDown) {
  const value = keyValues[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  if (!value) throw new Error(`add the key ${code} to keyValues`);
  return [{ type: "key", id: "keys", actions: [{ type: isDown ? "keyDown" : "keyUp", value }] }];
}

/**
 * @param {"mouse" | "touch"} pointerType
 * @param {number} id
 * @param {object[]} actions
 */
const pointer = (pointerType, id, actions) => [
  { type: "pointer", id: pointerType + id, parameters: { pointerType }, actions },
];

/** @param {Point} place */
const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.floor(x), y: Math.floor(y) });

/**
 * @param {Point} place
 * @param {"left" | "right"} [name]
 */
export function mouseActions(place, name) {
  const button = name === "right" ? 2 : 0;
  const click = name ? ["pointerDown", "pointerUp"].map((type) => ({ type, button })) : [];
  return pointer("mouse", 0, [moveTo(place), ...click]);
}

/**
 * @param {number} id
 * @param {"down" | "move" | "up"} change
 * @param {Point} place
 */
export function fingerActions(id, change, place) {
  const steps = {
    down: [moveTo(place), { type: "pointerDown", button: 0 }],
    move: [moveTo(place)],
    up: [{ type: "pointerUp", button: 0 }],
  };
  return pointer("touch", id, steps[change]);
}
