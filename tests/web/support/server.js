import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { scratch } from "./games.js";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** @type {Map<string, Promise<void>>} The second half of these files waits for the promise. */
export const stalls = new Map();

/** While it is on, every request for a game's file fails as if there were no network. */
export const outage = { isOn: false };

/** A script to put first in each page, for a browser whose driver cannot. */
export const injected = { script: "" };

/** @param {string} path */
async function contentOf(path) {
  if (path === "/injected.js") return Buffer.from(injected.script);
  const bytes = await readFile(join(scratch, path));
  if (!injected.script || extname(path) !== ".html") return bytes;
  const tag = '<script src="/injected.js"></script>';
  return Buffer.from(bytes.toString().replace(/^(<!doctype html>)?/i, `$&${tag}`));
}

const server = createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://localhost").pathname;
  if (outage.isOn && path !== "/injected.js") return void response.destroy();
  const bytes = await contentOf(path).catch(() => undefined);
  response.writeHead(bytes ? 200 : 404, { "Content-Type": types[extname(path)] ?? "text/plain" });
  const half = (bytes?.length ?? 0) >> 1;
  response.write(bytes?.subarray(0, half) ?? "");
  await stalls.get(path);
  response.end(bytes?.subarray(half));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => {
  server.close();
  server.closeAllConnections();
});

export const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
