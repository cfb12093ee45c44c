// Options name a key as SDL does. Like the browser's `code`, that goes by its place on the keyboard.

/** @type {Record<string, string>} */
const names = {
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
export function nameOfKey(code) {
  if (keptByBrowser.test(code)) return "";
  return names[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad ");
}
