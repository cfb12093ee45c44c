// What each browser's driver gives to `Tab`. Places are in CSS pixels from the window's corner.

export interface Point {
  x: number;
  y: number;
}

export interface Device {
  viewport?: { width: number; height: number };
  hasTouch?: boolean;
  /** Only Chromium heeds it. */
  isMobile?: boolean;
  /** WebKit does not heed it. */
  deviceScaleFactor?: number;
  userAgent?: string;
  /** Without it WebKit leaves its optimising compiler off, which would add seconds to each start. */
  isFast?: boolean;
}

export interface Browser {
  newProfile(device: Device & Required<Pick<Device, "viewport">>): Promise<Profile>;
  close(): Promise<void>;
}

/** Its pages share their storage. */
export interface Profile {
  /** The script runs in each document before the document's own. */
  newPage(script: string, listener: Listener): Promise<Page>;
  close(): Promise<void>;
}

export interface Listener {
  /** For what the console shows. */
  onLine(text: string): void;
  /** For what nothing catches. */
  onError(text: string): void;
}

export interface Frame {
  /** Runs a function there. Its argument and its result must survive JSON. */
  evaluate<Result, Arg>(work: (arg: Arg) => Result, arg?: Arg): Promise<Awaited<Result>>;
}

export interface Page extends Frame {
  /** The document in the page's first iframe. */
  inner: Frame;
  goto(address: string): Promise<void>;
  reload(): Promise<void>;
  /** As a player would, so that the page hears of it. */
  close(): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** As a PNG. */
  screenshot(): Promise<Buffer>;
  key(code: string, isDown: boolean): Promise<void>;
  /** Moves the mouse, and then clicks if a button is given. */
  mouse(place: Point, button?: "left" | "right"): Promise<void>;
  /** Lands, moves or lifts the finger of that number. */
  finger(id: number, change: "down" | "move" | "up", place: Point): Promise<void>;
  /** Keeps in that folder the file that `press` makes the page offer, and returns its path. */
  download(folder: string, press: () => Promise<unknown>): Promise<string>;
  /** Picks that file when `press` makes the page ask for one. */
  upload(file: string, press: () => Promise<unknown>): Promise<void>;
}
