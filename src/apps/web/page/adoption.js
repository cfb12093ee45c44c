import { copyStored } from "./storage.js";

/** @import { Content, Disk, Engine } from "./engine.js" */

/**
 * Copies the saves that a game made under its title, before it had an id.
 * @param {Engine} engine
 * @param {Content} content
 * @param {Disk} disk It must hold the game's own saves, so that none of those is replaced.
 */
export async function adoptFormerSaves(engine, content, disk) {
  for (const name of content.formerSaveNames()) {
    const former = new engine.Disk();
    await copyStored(name, former).catch(console.warn);
    const error = content.adoptSaves(former, disk);
    if (error) console.warn(error);
    former.delete();
  }
}
