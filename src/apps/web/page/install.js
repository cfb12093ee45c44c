// Starts the service worker, which keeps a copy of the game for when there is no network.

import { showNotice } from "./output.js";

export async function keepForOffline() {
  // A frame cannot be installed, and a site that frames games gives each upload a new address, whose
  // copy would never be cleared. A page without HTTPS has no workers.
  if (window.top !== window || !("serviceWorker" in navigator)) return;
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("offline.js", { updateViaCache: "none" });
    // The page has just come from the server, if there is one. But on a phone it may stay open for
    // weeks.
    document.addEventListener("visibilitychange", async () => {
      if (document.hidden || registration.installing || !registration.active) return;
      await registration.update().catch(() => undefined);
      const next = /** @type {ServiceWorker | null} */ (registration.installing);
      next?.addEventListener("statechange", () => {
        if (next.state === "activated")
          showNotice("A new version of the game is ready. It starts when you next open the game.");
      });
    });
  } catch (error) {
    console.warn(`The game cannot be kept for playing offline: ${error}`);
  }
}
