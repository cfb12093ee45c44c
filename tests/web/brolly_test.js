// Brolly is won in the page as it is natively, with keys of its own, the pointer and the stick.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { nativeState, pack, scratch } from "./support/games.js";
import { Tab } from "./support/tab.js";

const brolly = fileURLToPath(new URL("../../games/brolly", import.meta.url));

test("Brolly's complete.replay ends in the native hash", async () => {
  const recording = join(brolly, "tests", "complete.replay");
  copyFileSync(recording, join(scratch, pack(brolly, "brolly"), "complete.replay"));
  const address = "brolly/index.html?replay=complete.replay&speed=1000";
  const tab = await Tab.visit(address, { hasRealFrames: true });
  const native = nativeState(brolly, "--replay", recording);
  await tab.until(() => ["ended", "failed"].includes(window.lintel?.status));
  assert.equal(await tab.text("#message"), "");
  assert.deepEqual(await tab.state(), native);
  assert.match(await tab.text("#notice"), new RegExp(native.hash));
});
