/**
 * The bytes of a file that lies beside the page.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Is told the size of each piece that arrives.
 * @returns {Promise<Uint8Array>}
 */
export async function download(name, onProgress) {
  /** @returns {never} */
  const brokeOff = () => {
    throw new Error(`${name} could not be loaded; check the connection, then start again`);
  };
  // The server is always asked whether it has changed, so an old pack never meets a new engine.
  const response = await fetch(name, { cache: "no-cache" }).catch(brokeOff);
  if (!response.ok || !response.body) {
    throw new Error(
      `${name} is missing (the server answered ${response.status}); put it beside index.html`,
    );
  }
  const reader = response.body.getReader();
  const pieces = [];
  for (;;) {
    const { value } = await reader.read().catch(brokeOff);
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    onProgress?.(value.length);
  }
}
