// What the tests add to the page.
interface Window {
  showFrames?: (gaps: number[]) => Promise<void>;
  pad?: { index: number; connected: boolean; axes: number[]; buttons: { pressed: boolean }[] };
  shakes: unknown[];
  pieces: { start: number; seconds: number }[];
  meter?: AnalyserNode;
}
