// The engine, as web_game.cpp shows it to the page. Where a result may be a string, that is the
// text of an error. A typed array looks into the engine's memory, and lasts until the next call.

export interface Picture {
  width: number;
  height: number;
  /** Each is the bytes red, green, blue and alpha. */
  pixels: Uint32Array<ArrayBuffer>;
}

/** As `lintel run` prints it. */
export interface State {
  tick: number;
  map: string;
  hero: { x: number; y: number; z: number; health: number };
  /** That one and his partners, if he has any. */
  heroes?: State["hero"][];
  hash: string;
}

export interface Content {
  /** Tells this game's saves from another's. */
  saveName(): string;
  /** Those that it may have had before it had an id. */
  formerSaveNames(): string[];
  /** Copies the options, and the slots that `to` lacks. Returns an error, or "". */
  migrateSaves(from: Disk, to: Disk): string;
}

export interface Disk {
  /** Takes a file as it is in storage. Returns false if it has a newer one. */
  mirror(name: string, bytes: Uint8Array): boolean;
  /** `bytes` is the page's own copy, and is absent if the file has gone. */
  takeChanges(): { name: string; bytes?: Uint8Array<ArrayBuffer> }[];
  /** How storing those is going. A script's save waits while it is pending. */
  report(isPending: boolean, failure: string): void;
  /** Keeps what it can of another tab's file, which was replaced in the belief that it was `expected`. */
  reconcile(name: string, expected: Uint8Array, theirs: Uint8Array): void;
  delete(): void;
}

export interface SaveSummary {
  label: string;
  ticks: number;
  /** In milliseconds since 1970, or 0 if it is not known. */
  time: number;
}

export interface ImportPreview {
  /** From the newest, which play would go on from. */
  slots: { name: string; save: SaveSummary; replaced?: SaveSummary }[];
  /** Why the saves may be another game's, or "". */
  doubt: string;
  /** The game in hand has progress that no save holds. */
  losesPlay: boolean;
}

export type Device = "keyboard" | "pad" | "touch";

export interface Play {
  advance(ticks: number): void;
  draw(): Picture;
  /** Left before right. */
  mix(frames: number): Int16Array;
  state(): State;
  hasQuit(): boolean;
  /** In a menu, or stopped by an error. */
  isIdle(): boolean;
  /** Writes to the disk, unless nothing has been played since the last call. So do the next three. */
  autosave(): void;
  /** The page's own copy. Empty if there are no saves. */
  exportSaves(): Uint8Array<ArrayBuffer>;
  previewImport(bytes: Uint8Array, file: string): ImportPreview | string;
  /** Play goes on from the newest of them, even after the player has quit. Returns an error, or "". */
  importSaves(bytes: Uint8Array, file: string): string;
  /**
   * Those that this game offers, with translated labels. `pad` is the first default button, and `symbol` is as in
   * schema/symbols.hpp. Either may be "".
   */
  controls(): Record<"name" | "label" | "pad" | "symbol", string>[];
  /** Whether a control does anything, with what the hero now has. */
  hasUseFor(name: string): boolean;
  /** The game aims with the right stick, and has no pointer to aim with in its place. */
  needsStick(): boolean;
  /** The one that was last used, which hints show. */
  device(): Device;
  useDevice(device: Device): void;
  /** Lets go of its buttons. Returns whether the player was using a pad; hints then show `next`. */
  losePad(device: number, next: Device): boolean;
  /** A control is waiting for a key. */
  isRebinding(): boolean;
  /** What is printed on the key of that name; or "", if that is not known. */
  labelKey(name: string, legend: string): void;
  /** Opens the pause menu when it can, unless the player presses something first. */
  pause(): void;
  /** Or in the text box. */
  isInMenu(): boolean;
  /** The text and the menus that the picture shows, a line for each. */
  narration(): string;
  /** The code of that text's language. */
  language(): string;
  /** The player's choice. 1 is 60 ticks a second. */
  speed(): number;
  /** A key or button by SDL's name. Returns whether the game has a use for it; "" only cancels a rebinding. */
  press(device: number, name: string, isDown: boolean): boolean;
  /** "left", "attack" and so on, whatever is bound to them. */
  pressControl(device: number, name: string, isDown: boolean): void;
  /** `amount` is from -32767, which is left or up, to 32767. */
  moveStick(device: number, isLeft: boolean, isHorizontal: boolean, amount: number): void;
  turnWheel(isDown: boolean): void;
  release(device: number): void;
  /** A pixel of the view, which may lie outside it. */
  pointAt(x: number, y: number): void;
  wantsPointer(): boolean;
  /** With "\b" for Backspace and "\n" for Enter. A game that wants no text ignores it. */
  type(text: string): void;
  /** A prompt for text is open, and keys that type work no control. */
  isTyping(): boolean;
  /** The latest that a script has asked for, once. `strength` is from 0 to 1. */
  takeRumble(): { player: number; strength: number; ms: number } | undefined;
  /** The player whom a pad works for, from 0. */
  playerOf(device: number): number;
  /** The player's choice, or 0 for the largest that fits. */
  scale(): number;
  prefersFullscreen(): boolean;
  preferFullscreen(fullscreen: boolean): void;
  /** How the screen is, which the option then says too. */
  reportFullscreen(isOn: boolean, isAllowed: boolean): void;
  /** Translates a line, and shows it over the game for some seconds. */
  notify(line: string): void;
  /** Warnings and errors, each handed over once. */
  takeDiagnostics(): string[];
}

export interface Replay {
  /** Plays up to so many ticks. Returns an error, or "". */
  advance(ticks: number): string;
  isOver(): boolean;
  draw(): Picture;
  state(): State;
}

export interface Engine {
  sampleRate: number;
  /** The keyboard's number as a device. */
  keyboard: number;
  Disk: new () => Disk;
  readPack(bytes: Uint8Array, file: string): Content | string;
  /** Uses up the content. */
  startPlay(content: Content, disk: Disk): Play | string;
  startReplay(
    pack: Uint8Array,
    packFile: string,
    recording: Uint8Array,
    file: string,
  ): Replay | string;
}

export default function createEngine(options: {
  wasmBinary: Uint8Array;
  printErr(line: string): void;
}): Promise<Engine>;

declare global {
  /** Not every browser has these. */
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
    audioSession?: { type: string };
  }

  interface Window {
    /** For tests, and the browser's console. */
    lintel: {
      status: "loading" | "playing" | "ended" | "failed";
      state?: () => State;
    };
  }
}
