// WebKitGTK's MiniBrowser, through WebDriver. It needs a display, and has no updates or telemetry.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { poll } from "../poll.js";
import { injected } from "../server.js";
import { disguise } from "./disguise.js";
import {
  callOf,
  catchFileDialog,
  evaluator,
  keyActions,
  mouseActions,
  placeInFrame,
} from "./webdriver.js";
import { sendFinger, spy } from "./webkit_stand_ins.js";

/** @import { Browser, Listener, Page } from "./driver.js" */

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * A driver has one session, and a session has one store, so each profile needs its own.
 * @param {string} home
 * @param {boolean} [isFast]
 */
async function startSession(home, isFast = false) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    env: {
      ...process.env,
      XDG_CONFIG_HOME: home,
      XDG_DATA_HOME: home,
      GDK_BACKEND: "x11",
      JSC_useOMGJIT: `${isFast}`,
      // Code that is compiled in the background now and then goes wrong, or ends the page's process.
      JSC_useConcurrentJIT: "false",
    },
    stdio: "ignore",
  });
  const stop = () => driver.kill();
  process.on("exit", stop);
  await once(driver, "spawn");
  let base = `http://127.0.0.1:${port}`;
  await poll(() => fetch(`${base}/status`).catch(() => undefined), "WebKitWebDriver");
  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async function send(method, path, body) {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  base += `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  // With no window manager, the focus is wherever the pointer is; and every window covers the corner.
  execFileSync("xdotool", ["mousemove", "0", "0"]);

  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let current = "";
  return {
    send,
    /**
     * Commands go to whichever window and frame were last chosen, so work there takes turns.
     * @template Result
     * @param {string} handle
     * @param {boolean} isInner
     * @param {() => Promise<Result>} work
     */
    within(handle, isInner, work) {
      const done = queue.then(async () => {
        if (current !== handle) await send("POST", "/window", { handle });
        current = handle;
        if (!isInner) return work();
        await send("POST", "/frame", { id: 0 });
        return work().finally(() => send("POST", "/frame", { id: null }));
      });
      queue = done.catch(() => {});
      return done;
    },
    // This one stays open and blank, since the session would end with its last window.
    firstWindow: await send("GET", "/window"),
    async close() {
      await send("DELETE", "").finally(stop);
      process.off("exit", stop);
    },
  };
}

/** @returns {Promise<Browser>} */
export async function launch() {
  if (!process.env.DISPLAY) throw new Error("WebKit needs a display; run this under xvfb-run");
  const home = mkdtempSync(join(tmpdir(), "lintel-webkit-"));
  // Or the toolbar would keep the window wider than a phone.
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0", "gtk.css"), "* { min-width: 0; padding: 0; margin: 0 }");
  return {
    async newProfile(device) {
      const session = await startSession(home, device.isFast);
      return {
        async newPage(script, listener) {
          const whole = [callOf(spy), callOf(disguise, device), script].join(";");
          const page = await newPage(session, whole, listener);
          await page.resize(device.viewport.width, device.viewport.height);
          return page;
        },
        close: session.close,
      };
    },
    close: async () => rmSync(home, { recursive: true, maxRetries: 5 }),
  };
}

/**
 * @param {Awaited<ReturnType<typeof startSession>>} session
 * @param {string} script
 * @param {Listener} listener
 * @returns {Promise<Page>}
 */
async function newPage({ send, within, firstWindow }, script, { onLine, onError }) {
  const { handle } = await within(firstWindow, false, () =>
    send("POST", "/window/new", { type: "window" }),
  );
  /** @type {(method: string, path: string, body?: object, isInner?: boolean) => ReturnType<typeof send>} */
  const ask = (method, path, body, isInner = false) =>
    within(handle, isInner, () => {
      // Any command may lead to a load.
      injected.script = script;
      return send(method, path, body);
    });
  /** @type {(script: string, isInner: boolean) => ReturnType<typeof send>} */
  const execute = (script, isInner) => ask("POST", "/execute/sync", { script, args: [] }, isInner);
  /** @param {boolean} isInner */
  const evaluatorIn = (isInner) =>
    evaluator(async (expression) => {
      const [result, lines, errors] = await execute(
        `return ${expression}.then((result) =>
          [result, window.spied?.lines.splice(0), window.spied?.errors.splice(0)])`,
        isInner,
      );
      lines?.forEach(onLine);
      errors?.forEach(onError);
      return result;
    });
  const evaluate = evaluatorIn(false);
  const inner = { evaluate: evaluatorIn(true) };

  return {
    evaluate,
    inner,
    goto: (url) => ask("POST", "/url", { url }),
    reload: () => ask("POST", "/refresh", {}),
    close: () => ask("DELETE", "/window"),
    async resize(width, height) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await ask("POST", "/window/rect", { width, height: height + toolbar });
      const hasSize = async () => (await evaluate(() => `${innerWidth}x${innerHeight}`)) === size;
      const size = `${width}x${height}`;
      await poll(hasSize, `a window of ${size}`);
    },
    screenshot: async () => Buffer.from(await ask("GET", "/screenshot"), "base64"),
    key: (code, isDown) => ask("POST", "/actions", { actions: keyActions(code, isDown) }),
    mouse: (place, button) => ask("POST", "/actions", { actions: mouseActions(place, button) }),
    async finger(id, change, place) {
      const inside = await evaluate(placeInFrame, place);
      await (inside ? inner.evaluate : evaluate)(sendFinger, { id, change, ...(inside ?? place) });
    },
    async download(folder, press) {
      await press();
      const takeOffer = async () => {
        const { offered } = window.spied;
        if (!offered) return undefined;
        window.spied.offered = undefined;
        const bytes = await (await fetch(offered.address)).arrayBuffer();
        return { name: offered.name, bytes: [...new Uint8Array(bytes)] };
      };
      const { name, bytes } = await poll(() => evaluate(takeOffer), "a download");
      writeFileSync(join(folder, name), Buffer.from(bytes));
      return join(folder, name);
    },
    async upload(text, press) {
      await evaluate(catchFileDialog);
      await press();
      const input = await execute("return window.asking", false);
      await ask("POST", `/element/${Object.values(input)[0]}/value`, { text });
    },
  };
}
