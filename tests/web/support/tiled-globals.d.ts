// What Tiled gives extensions, and its published types leave out.

declare const __filename: string;
declare namespace Qt {
  function md5(text: string): string;
}
