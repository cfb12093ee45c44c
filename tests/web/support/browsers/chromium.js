// Chromium, through Playwright.

import { join } from "node:path";
import { chromium } from "playwright-core";

/** @import { BrowserContext } from "playwright-core" */
/** @import { Browser, Listener, Page, Point } from "./driver.js" */

/** @returns {Promise<Browser>} */
export async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-gpu",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      // This replaces Playwright's list, which would deny a frame on another site its own storage.
      "--disable-features=MediaRouter",
    ],
  });
  return {
    async newProfile(device) {
      const context = await browser.newContext(device);
      return {
        newPage: (script, listener) => newPage(context, script, listener),
        close: () => context.close(),
      };
    },
    close: () => browser.close(),
  };
}

/**
 * @param {BrowserContext} context
 * @param {string} script
 * @param {Listener} listener
 * @returns {Promise<Page>}
 */
async function newPage(context, script, { onLine, onError }) {
  const page = await context.newPage();
  page.on("console", (message) => onLine(message.text()));
  page.on("pageerror", (error) => onError(error.stack ?? error.message));
  await page.addInitScript(script);
  // Playwright's own touch screen has one finger, which only taps.
  const session = await context.newCDPSession(page);
  /** @type {Map<number, Point & { id: number }>} */
  const fingers = new Map();
  return {
    evaluate: (work, arg) => page.evaluate(/** @type {() => never} */ (work), arg),
    inner: {
      evaluate: (work, arg) => page.frames()[1].evaluate(/** @type {() => never} */ (work), arg),
    },
    goto: async (address) => void (await page.goto(address)),
    reload: async () => void (await page.reload()),
    async close() {
      await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
    },
    resize: (width, height) => page.setViewportSize({ width, height }),
    screenshot: () => page.screenshot(),
    key: (code, isDown) => (isDown ? page.keyboard.down(code) : page.keyboard.up(code)),
    mouse: ({ x, y }, button) =>
      button ? page.mouse.click(x, y, { button }) : page.mouse.move(x, y),
    async finger(id, change, { x, y }) {
      fingers.set(id, { id, x, y });
      const types = /** @type {const} */ ({
        down: "touchStart",
        move: "touchMove",
        up: "touchEnd",
      });
      const touchPoints = change === "up" ? [{ id, x, y }] : [...fingers.values()];
      if (change === "up") fingers.delete(id);
      await session.send("Input.dispatchTouchEvent", { type: types[change], touchPoints });
    },
    async download(folder, press) {
      const [download] = await Promise.all([page.waitForEvent("download"), press()]);
      const file = join(folder, download.suggestedFilename());
      await download.saveAs(file);
      return file;
    },
    async upload(file, press) {
      const chooser = page.waitForEvent("filechooser");
      // A round trip, so that Chromium is ready to hand over the dialog.
      await page.evaluate(() => {});
      await press();
      await (await chooser).setFiles(file);
    },
  };
}
