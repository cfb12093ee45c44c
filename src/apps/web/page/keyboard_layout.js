// Finds what is printed on the player's keys. Only Chromium will say, and not in every frame. So
// this also learns from each key that is pressed, and guesses the rest from the browser's language.

/** @type {{languages: RegExp, legends: Record<string, string>}[]} Where each differs from the US. */
const layouts = [
  { languages: /^(de|cs|sk|hu|sl|hr|bs|sq|(fr|it)-CH)\b/, legends: { KeyY: "z", KeyZ: "y" } },
  {
    languages: /^(fr(?!-CA)|nl-BE)\b/,
    legends: { KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w", KeyM: ",", Semicolon: "m" },
  },
  { languages: /^/, legends: {} },
];

const movedKeys = [...new Set(layouts.flatMap(({ legends }) => Object.keys(legends)))];

/** @param {string} code One of `movedKeys`. */
const usLegend = (code) => (code === "Semicolon" ? ";" : code.slice(3).toLowerCase());

/**
 * The likeliest layout that has the letters where they are known to be.
 * @param {Map<string, string>} known
 */
function guessLegends(known) {
  const usual = layouts.filter(({ languages }) => languages.test(navigator.language));
  const letters = [...known].filter(([code]) => code.startsWith("Key") && movedKeys.includes(code));
  const likeliest = [...usual, ...layouts].find(({ legends }) =>
    letters.every(([code, legend]) => legend === (legends[code] ?? usLegend(code))),
  );
  return new Map(movedKeys.map((code) => [code, likeliest?.legends[code] ?? usLegend(code)]));
}

/**
 * @param {(code: string, legend: string) => void} label Is told each key, and again if that changes.
 * @param {AbortSignal} signal
 */
export function followLayout(label, signal) {
  /** @type {Map<string, string>} */
  let known = new Map();

  function labelAll() {
    for (const [code, legend] of [...guessLegends(known), ...known]) label(code, legend);
  }

  /** @param {Map<string, string>} legends */
  function startOver(legends) {
    for (const code of known.keys()) label(code, "");
    known = legends;
    labelAll();
  }

  async function askBrowser() {
    // It refuses in a frame that the page around it has not allowed.
    const told = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    if (told?.size && !signal.aborted) startOver(new Map(told));
  }

  /** @param {KeyboardEvent} event */
  function learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }) {
    const legend = key.toLowerCase();
    if (shiftKey || altKey || ctrlKey || metaKey || [...key].length !== 1) return;
    if (known.get(code) === legend) return;
    // The player has changed to another layout.
    if (known.has(code)) startOver(new Map());
    known.set(code, legend);
    labelAll();
  }

  labelAll();
  askBrowser();
  addEventListener("focus", askBrowser, { signal });
  addEventListener("keydown", learn, { signal });
}
