/**
 * Keeps the game's fullscreen option and the browser in agreement. The browser has the last word:
 * it may refuse, and every page starts outside fullscreen.
 * @param {import("./engine.js").Play} game
 * @param {AbortSignal} signal
 * @returns {() => void} Acts on a change of the option.
 */
export function followFullscreen(game, signal) {
  let asked = false;
  const tellGame = () => {
    asked = Boolean(document.fullscreenElement);
    game.preferFullscreen(asked);
  };
  tellGame();
  document.addEventListener("fullscreenchange", tellGame, { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());

  return () => {
    if (game.prefersFullscreen() === asked) return;
    asked = !asked;
    if (!document.fullscreenEnabled) return tellGame();
    const change = asked ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch(tellGame);
  };
}
