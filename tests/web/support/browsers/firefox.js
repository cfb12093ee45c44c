// Stock Firefox, through WebDriver BiDi. Playwright sends commands that the ESR lacks, and no touches.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { disguise } from "./disguise.js";
import {
  callOf,
  catchFileDialog,
  evaluator,
  fingerActions,
  keyActions,
  mouseActions,
  placeInFrame,
} from "./webdriver.js";

/** @import { Browser, Listener, Page, Point } from "./driver.js" */

const preferences = {
  // No updates and no telemetry, and no host but this one can be found.
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
  // As for players, though not by default under a driver: a frame's storage goes by the top site.
  "browser.contentblocking.category": "custom",
  "network.cookie.cookieBehavior": 5,
  "dom.w3c_touch_events.enabled": 1,
  // Sound would not start on a machine with no speaker.
  "media.cubeb.force_mock_context": true,
  // Or its panel would take the focus.
  "browser.download.alwaysOpenPanel": false,
};

/** @param {string} address */
async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  // An answer is emitted by its command's number, and an event by its name.
  const events = new EventEmitter().setMaxListeners(0);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    events.emit(message.method ?? `${message.id}`, message.params ?? message);
  };
  let id = 0;
  /**
   * @param {string} method
   * @param {object} params
   */
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ error, message, result }] = await once(events, `${id}`);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }
  return { send, events };
}

/** @returns {Promise<Browser>} */
export async function launch() {
  const home = mkdtempSync(join(tmpdir(), "lintel-firefox-"));
  const lines = Object.entries(preferences).map(
    ([name, to]) => `user_pref("${name}", ${JSON.stringify(to)});\n`,
  );
  writeFileSync(join(home, "user.js"), lines.join(""));
  const options = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", options, {
    env: { ...process.env, HOME: home, MOZ_CRASHREPORTER_DISABLE: "1" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  process.on("exit", () => firefox.kill());
  const ended = once(firefox, "exit");
  const address = await new Promise((resolve, reject) => {
    let log = "";
    firefox.stderr.on("data", (text) => {
      log += text;
      const found = /BiDi listening on (\S+)\n/.exec(log);
      if (found) resolve(found[1]);
    });
    ended.then(() => reject(new Error(`Firefox did not start: ${log}`)), reject);
  });
  const bidi = await connect(address);
  const { send } = bidi;
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", {
    events: ["log.entryAdded", "browsingContext.downloadEnd"],
  });
  return {
    async newProfile(device) {
      const { userContext } = await send("browser.createUserContext", {});
      await send("browsingContext.setViewport", {
        userContexts: [userContext],
        viewport: device.viewport,
        devicePixelRatio: device.deviceScaleFactor,
      });
      return {
        newPage: (script, listener) =>
          newPage(bidi, userContext, `${callOf(disguise, device)};${script}`, listener),
        close: () => send("browser.removeUserContext", { userContext }),
      };
    },
    async close() {
      await send("browser.close", {});
      await ended;
      rmSync(home, { recursive: true, maxRetries: 5 });
    },
  };
}

/**
 * @param {Awaited<ReturnType<typeof connect>>} bidi
 * @param {string} userContext
 * @param {string} script
 * @param {Listener} listener
 * @returns {Promise<Page>}
 */
async function newPage({ send, events }, userContext, script, { onLine, onError }) {
  // A tab would hide the one before it, whose game would then stand still.
  const { context } = await send("browsingContext.create", { type: "window", userContext });
  const functionDeclaration = `() => { ${script} }`;
  await send("script.addPreloadScript", { functionDeclaration, contexts: [context] });
  const frames = new Set([context]);
  events.on(
    "browsingContext.contextCreated",
    (made) => frames.has(made.parent) && frames.add(made.context),
  );
  await send("session.subscribe", {
    events: ["browsingContext.contextCreated"],
    contexts: [context],
  });
  events.on("log.entryAdded", ({ type, level, source, text }) => {
    if (!frames.has(source.context)) return;
    if (type === "console") onLine(text);
    else if (level === "error") onError(text);
  });

  /** @type {(method: string, params?: object) => ReturnType<typeof send>} */
  const ask = (method, params) => send(method, { context, ...params });
  /** @param {() => string} frame */
  const evaluatorIn = (frame) =>
    evaluator(async (expression) => {
      const target = { context: frame() };
      const done = await send("script.evaluate", { expression, target, awaitPromise: true });
      if (done.exceptionDetails) throw new Error(done.exceptionDetails.text);
      return done.result.value;
    });
  const evaluate = evaluatorIn(() => context);
  const innerFrame = () => [...frames].at(-1);

  // Firefox does not pass the driver's input on to a frame from another site, as it does a player's.
  /** @type {(isInner: boolean, actions: object[]) => Promise<void>} */
  const perform = (isInner, actions) =>
    send("input.performActions", { context: isInner ? innerFrame() : context, actions });
  const isFocusInner = async () =>
    frames.size > 1 && evaluate(() => document.activeElement instanceof HTMLIFrameElement);
  /** @type {(place: Point, actionsAt: (place: Point) => object[]) => Promise<void>} */
  const point = async (place, actionsAt) => {
    const inside = await evaluate(placeInFrame, place);
    await perform(inside !== undefined, actionsAt(inside ?? place));
  };
  return {
    evaluate,
    inner: { evaluate: evaluatorIn(innerFrame) },
    goto: (url) => ask("browsingContext.navigate", { url, wait: "complete" }),
    reload: () => ask("browsingContext.reload", { wait: "complete" }),
    close: () => ask("browsingContext.close", { promptUnload: true }),
    resize: (width, height) => ask("browsingContext.setViewport", { viewport: { width, height } }),
    screenshot: async () =>
      Buffer.from((await ask("browsingContext.captureScreenshot")).data, "base64"),
    key: async (code, isDown) => perform(await isFocusInner(), keyActions(code, isDown)),
    mouse: (place, button) => point(place, (at) => mouseActions(at, button)),
    finger: (id, change, place) => point(place, (at) => fingerActions(id, change, at)),
    async download(destinationFolder, press) {
      const downloadBehavior = { type: "allowed", destinationFolder };
      await send("browser.setDownloadBehavior", { downloadBehavior, userContexts: [userContext] });
      const [[{ filepath }]] = await Promise.all([
        once(events, "browsingContext.downloadEnd"),
        press(),
      ]);
      return filepath;
    },
    async upload(file, press) {
      await evaluate(catchFileDialog);
      await press();
      const params = { expression: "window.asking", target: { context }, awaitPromise: true };
      const { sharedId } = (await send("script.evaluate", params)).result;
      await ask("input.setFiles", { element: { sharedId }, files: [file] });
    },
  };
}
