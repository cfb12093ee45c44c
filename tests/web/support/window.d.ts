// What the tests add to the page.
interface Window {
  showFrames?: (gaps: number[]) => Promise<void>;
  pad?: { index: number; connected: boolean; axes: number[]; buttons: { pressed: boolean }[] };
  shakes: unknown[];
  pieces: { start: number; seconds: number }[];
  meter?: AnalyserNode;
  /** Takes back what a test has done to the page. */
  undo: () => void;
  fingers?: Map<number, { target: Element; isPrimary: boolean; isTap: boolean }>;
  asking?: Promise<HTMLInputElement>;
  spied: {
    lines: string[];
    errors: string[];
    offered?: { name: string; address: string };
  };
}
