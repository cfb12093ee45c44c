// Says why the game cannot run here, or else loads it. This is a classic script in old syntax,
// because modules do not load from a file or in an old browser.

(() => {
  /** @param {string} text */
  function refuse(text) {
    const message = document.getElementById("message");
    const progress = document.getElementById("progress");
    if (message) message.textContent = text;
    if (progress) progress.hidden = true;
  }

  function hasWhatTheEngineNeeds() {
    const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const oneFunction = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0];
    const tryAndCatch = [0x06, 0x40, 0x19, 0x0b];
    const makeVectorAndEnd = [0x41, 0, 0xfd, 0x0f, 0x1a, 0x0b];
    const probe = new Uint8Array(header.concat(oneFunction, tryAndCatch, makeVectorAndEnd));
    return typeof WebAssembly === "object" && WebAssembly.validate(probe);
  }

  if (location.protocol === "file:") {
    refuse(
      "A browser will not run this game from a file. In its folder, run " +
        "“python3 -m http.server”, then open http://localhost:8000.",
    );
  } else if (!hasWhatTheEngineNeeds()) {
    refuse(
      "This game needs WebAssembly with SIMD and exceptions, which this browser lacks or has " +
        "turned off. Use Chrome 95, Firefox 100, Safari 16.4 or a later one.",
    );
  } else {
    const script = document.createElement("script");
    script.type = "module";
    script.src = "main.js";
    script.onerror = () => refuse("The game's scripts could not be loaded. Reload the page.");
    document.body.appendChild(script);
  }
})();
