// A Tiled extension that plays and checks a Lintel game, from Tiled's menus.
// Tiled's JavaScript may be as old as ES2016, so this file uses nothing newer.

/**
 * @typedef {object} Finding As `lintel check --json` prints it.
 * @property {string} file
 * @property {number} line From 1, or 0 for none.
 * @property {string} message
 * @property {string} [severity]
 * @property {Finding[]} [steps] What a player does to get there.
 */

/** @typedef {{ kind: "object" | "layer" | "tile", id: number }} Part A part of a map or tileset. */

// All extensions share one global scope.
(() => {
  const extensionFolder = FileInfo.path(__filename);
  // What belongs to this computer lies with Tiled's own settings, and not in the game.
  const privateFolder = `${FileInfo.path(tiled.extensionsPath)}/lintel`;
  const programFile = `${privateFolder}/program.txt`;
  const jobFolder = `${privateFolder}/${Qt.md5(extensionFolder)}`;

  /** @param {string} path */
  function readText(path) {
    if (!File.exists(path)) return "";
    const file = new TextFile(path, TextFile.ReadOnly);
    const text = file.readAll();
    file.close();
    return text;
  }

  // Running Lintel.

  /** @param {string} program */
  function isLintel(program) {
    const process = new Process();
    const answers = process.exec(program, ["--version"], false) === 0;
    const version = answers ? process.readStdOut() : "";
    process.close();
    return version.startsWith("lintel ");
  }

  /** Asks where the program is, and remembers the answer. Returns "" if there is none. */
  function locate() {
    const title = "Where is the lintel program?";
    const program = tiled.promptOpenFile
      ? tiled.promptOpenFile("", "", title)
      : tiled.prompt(title);
    if (!program) return "";
    if (!isLintel(program)) {
      tiled.alert(`${program} does not run as Lintel. Choose the file called "lintel".`, "Lintel");
      return "";
    }
    File.makePath(privateFolder);
    const file = new TextFile(programFile, TextFile.WriteOnly);
    file.write(program);
    file.commit();
    return program;
  }

  /** Where the installer puts it. A Tiled that was open then still has the old PATH. */
  function installedProgram() {
    if (tiled.platform !== "windows") return "";
    const process = new Process();
    const folder = process.getEnv("LOCALAPPDATA");
    process.close();
    return `${folder}/Programs/Lintel/lintel.exe`;
  }

  function findProgram() {
    const places = [readText(programFile), "lintel", installedProgram()];
    const program = places.find((path) => path && isLintel(path));
    if (program) return program;
    const question = 'The program "lintel" is not on Tiled\'s PATH. Choose where it is?';
    return tiled.confirm(question, "Lintel") ? locate() : "";
  }

  /**
   * The nearest folder with a lintel.toml, or "".
   * @param {string} folder
   * @returns {string}
   */
  function gameAround(folder) {
    if (File.exists(`${folder}/lintel.toml`)) return folder;
    const parent = FileInfo.path(folder);
    return parent === folder ? "" : gameAround(parent);
  }

  /** The game of the open file, or else that of this extension. */
  function currentGame() {
    const file = tiled.activeAsset ? tiled.activeAsset.fileName : "";
    return (file && gameAround(FileInfo.path(file))) || FileInfo.path(extensionFolder);
  }

  /**
   * Lintel reads the files on disk. Returns false if the open file is new, and was given no name.
   * An asset's `modified` is no guide, since selecting tiles sets it and saving does not clear it.
   */
  function saveAll() {
    const asset = tiled.activeAsset;
    if (asset && asset.isTileMap && !asset.fileName) {
      tiled.trigger("Save");
      if (!asset.fileName) return false;
    }
    tiled.trigger("SaveAll");
    return true;
  }

  /**
   * Starts `lintel COMMAND GAME OPTIONS`, and returns at once.
   *
   * An extension can neither wait in the background nor remove its issues. But when the folder of
   * extensions changes, Tiled removes their issues and runs them again. So a job ends by leaving a
   * file that names its game and touching that folder, and `showReports` then finds the file.
   * @param {"play" | "check"} command
   * @param {() => string[]} options It is called once the files are saved.
   */
  function startJob(command, options) {
    const program = findProgram();
    if (!program || !saveAll()) return;
    const game = currentGame();
    const job = `${jobFolder}/${command}`;
    const words = [command, game].concat(options());
    File.makePath(jobFolder);
    tiled.log(`${program} ${words.join(" ")}\nIts output goes to ${job}.out and ${job}.err`);
    const process = new Process();
    if (process.exec(program, ["--start-job", job, extensionFolder].concat(words), false) !== 0)
      tiled.alert(`${program} could not start. It may be older than this extension.`, "Lintel");
    process.close();
  }

  // The selected spot.

  /**
   * Every layer, from the bottom, with those in groups.
   * @param {TileMap | GroupLayer} parent
   * @returns {Layer[]}
   */
  function layersOf(parent) {
    /** @type {Layer[]} */
    let all = [];
    for (let index = 0; index < parent.layerCount; ++index) {
      const layer = parent.layerAt(index);
      all = all.concat(
        layer,
        layer.isGroupLayer ? layersOf(/** @type {GroupLayer} */ (layer)) : [],
      );
    }
    return all;
  }

  /**
   * A layer, and then the groups around it.
   * @param {Layer | null} layer
   * @returns {Layer[]}
   */
  function withGroups(layer) {
    return layer ? [layer].concat(withGroups(layer.parentLayer)) : [];
  }

  /**
   * The first `z` that is set, by an owner itself or by its template or tile.
   * @param {TiledObject[]} owners
   */
  function floorOf(owners) {
    for (const owner of owners) {
      // A class's default of 0 must not hide the floor of a layer.
      const values = [owner.property("z"), owner.property("Z"), owner.resolvedProperty("z") || ""];
      const floor = values.map((z) => Number.parseInt(String(z), 10)).find(Number.isInteger);
      if (floor !== undefined) return floor;
    }
    return 0;
  }

  /**
   * Where a point of a layer is in the map.
   * @param {Layer | null} layer
   * @param {point} at
   */
  function inMap(layer, at) {
    const add = (/** @type {point} */ sum, /** @type {Layer} */ next) => ({
      x: sum.x + next.offset.x,
      y: sum.y + next.offset.y,
    });
    return withGroups(layer).reduce(add, at);
  }

  /**
   * The middle of an object. That of a line is its first point.
   * @param {MapObject} object
   */
  function middleOf(object) {
    let x = object.width / 2;
    let y = object.height / 2;
    if (object.shape === MapObject.Polyline || object.shape === MapObject.Polygon) {
      ({ x, y } = object.polygon[0]);
    } else if (object.tile) {
      // Alignments count from 1 at the top left, in rows of three. With none, it is the bottom left.
      const anchor = (Number(object.tile.tileset.objectAlignment) || 7) - 1;
      x -= ((anchor % 3) * object.width) / 2;
      y -= (Math.floor(anchor / 3) * object.height) / 2;
    }
    const angle = (object.rotation * Math.PI) / 180;
    return inMap(object.layer, {
      x: object.x + x * Math.cos(angle) - y * Math.sin(angle),
      y: object.y + x * Math.sin(angle) + y * Math.cos(angle),
    });
  }

  /**
   * The foot of a small object, or the middle of a large one such as a room. The hero stands a
   * cell in front of what would hide or hurt him.
   * @param {TileMap} map
   * @param {MapObject} object
   */
  function spotOfObject(map, object) {
    const middle = middleOf(object);
    const height = object.tile ? object.height : Math.min(object.height, map.tileHeight);
    const isInTheWay = object.resolvedProperty("solid") === true || object.className === "enemy";
    const y = middle.y + height / 2 + (isInTheWay ? map.tileHeight : 0);
    return [middle.x, y, floorOf([object, ...withGroups(object.layer)])];
  }

  /**
   * The middle cell of an area. It is on the highest floor that shows a tile there, unless the
   * current layer has a tile there and a floor other than 0.
   * @param {TileMap} map
   * @param {rect} area In cells.
   */
  function spotOfCells(map, area) {
    const x = area.x + Math.floor(area.width / 2);
    const y = area.y + Math.floor(area.height / 2);
    const hasTile = (/** @type {Layer} */ layer) =>
      layer.isTileLayer && /** @type {TileLayer} */ (layer).tileAt(x, y) !== null;
    const current = map.currentLayer;
    const isMeant = current && hasTile(current) && floorOf(withGroups(current)) !== 0;
    const isShown = (/** @type {Layer} */ layer) => withGroups(layer).every((at) => at.visible);
    const layers = isMeant ? [current] : layersOf(map).filter(hasTile).filter(isShown);
    const floors = layers.map((layer) => floorOf(withGroups(layer)));
    const feet = inMap(current, { x: (x + 0.5) * map.tileWidth, y: (y + 1) * map.tileHeight });
    return [feet.x, feet.y, floors.length > 0 ? Math.max(...floors) : 0];
  }

  /**
   * The hero's x, y and z; or null if nothing is selected.
   * @param {TileMap} map
   */
  function selectedSpot(map) {
    const object = map.selectedObjects[0];
    const area = map.selectedArea.boundingRect;
    const hasCells = area.width > 0 && area.height > 0;
    // Tiled keeps both selections, so the current layer tells which is meant.
    const prefersCells = hasCells && Boolean(map.currentLayer) && map.currentLayer.isTileLayer;
    if (object && !prefersCells) return spotOfObject(map, object);
    return hasCells ? spotOfCells(map, area) : null;
  }

  function playOptions() {
    if (!tiled.activeAsset || !tiled.activeAsset.isTileMap) return [];
    const map = /** @type {TileMap} */ (tiled.activeAsset);
    const spot = selectedSpot(map);
    const start = ["--set", `game.start=${map.fileName}`, "--set", "game.level="];
    return spot ? start.concat(`--spawn=${spot.map(Math.round).join(",")}`) : start;
  }

  // Findings.

  /**
   * The part that each line of a map or tileset belongs to. It reads the file as Tiled lays it out:
   * a part starts on a line of its own, and all that it holds is indented further.
   * @param {string} text XML or JSON.
   */
  function partsByLine(text) {
    /** @type {Record<string, Part["kind"] | undefined>} */
    const kinds = { object: "object", objects: "object", tile: "tile", tiles: "tile" };
    for (const tag of ["layer", "layers", "objectgroup", "imagelayer", "group"])
      kinds[tag] = "layer";
    /** @type {{ indent: number, key: string, part?: Part }[]} */
    const open = [];
    return text.split(/\r\n?|\n/).map((line) => {
      const indent = line.search(/[<{"]/);
      const name = (/^\s*(?:<\/?|")(\w+)/.exec(line) || ["", ""])[1];
      if (indent >= 0) {
        while (open.length > 0 && open[open.length - 1].indent >= indent) open.pop();
        const parent = open[open.length - 1];
        const id = Number((/(?:^\s*<\w+ id="|^\s*"id": ?)(\d+)/.exec(line) || [])[1]);
        if (name === "id" && parent && parent.part) parent.part.id = id;
        // In JSON, a part is a record in a list, whose key tells its kind.
        const tag = line[indent] === "<" ? name : line[indent] === "{" && parent ? parent.key : "";
        // The shapes of a tile are objects too, but only the tile can be selected.
        const isInTile = open.some((outer) => outer.part && outer.part.kind === "tile");
        const kind = isInTile ? undefined : kinds[tag];
        open.push({ indent, key: name, part: kind && { kind, id } });
      }
      return open.reduce((/** @type {Part | undefined} */ part, at) => at.part || part, undefined);
    });
  }

  /**
   * @param {TileMap} map
   * @param {Part | undefined} part
   * @param {string} message
   */
  function showInMap(map, part, message) {
    const place = /\((-?\d+), (-?\d+)\)/.exec(message);
    let centre = place && { x: Number(place[1]), y: Number(place[2]) };
    for (const layer of layersOf(map)) {
      if (part && part.kind === "layer" && layer.id === part.id) map.currentLayer = layer;
      if (!part || part.kind !== "object" || !layer.isObjectLayer) continue;
      const object = /** @type {ObjectGroup} */ (layer).objects.find((at) => at.id === part.id);
      if (!object) continue;
      map.currentLayer = layer;
      map.selectedObjects = [object];
      centre = middleOf(object);
    }
    if (centre) tiled.mapEditor.currentMapView.centerOn(centre.x, centre.y);
  }

  /** @param {string} file */
  const isTiledFile = (file) => /\.(tmx|tmj|tsx|tsj|json)$/i.test(file);

  /**
   * @param {Finding} finding
   * @param {Part | undefined} part
   */
  function goTo(finding, part) {
    if (!File.exists(finding.file)) return;
    if (!isTiledFile(finding.file)) {
      // A script or a setting opens in the desktop's editor for it.
      const shell = new Process();
      if (tiled.platform === "windows")
        shell.exec("explorer", [FileInfo.toNativeSeparators(finding.file)], false);
      else shell.exec("sh", ["-c", 'xdg-open "$0" </dev/null >/dev/null 2>&1 &', finding.file]);
      shell.close();
      return;
    }
    const asset = tiled.open(finding.file);
    if (!asset) return;
    if (asset.isTileMap) {
      showInMap(/** @type {TileMap} */ (asset), part, finding.message);
    } else if (part && part.kind === "tile") {
      const tileset = /** @type {Tileset} */ (asset);
      tileset.selectedTiles = tileset.tiles.filter((tile) => tile.id === part.id);
    }
  }

  /**
   * @param {string} game
   * @param {Finding} finding
   */
  function describe(game, finding) {
    const file = finding.file && FileInfo.relativePath(game, finding.file);
    const place = finding.line > 0 ? `${file}:${finding.line}` : file;
    return place ? `${place}: ${finding.message}` : finding.message;
  }

  /**
   * @param {string} game
   * @param {Finding[]} findings
   */
  function addIssues(game, findings) {
    /** @type {Map<string, (Part | undefined)[]>} */
    const files = new Map();
    for (const finding of findings) {
      const file = finding.file;
      if (!files.has(file)) files.set(file, isTiledFile(file) ? partsByLine(readText(file)) : []);
      // Lines move as the map is edited, and ids do not.
      const part = (files.get(file) || [])[finding.line - 1];
      const activate = () => goTo(finding, part);
      if (finding.severity === "warning") tiled.warn(describe(game, finding), activate);
      else tiled.error(describe(game, finding), activate);
      for (const step of finding.steps || []) tiled.log(`    ${describe(game, step)}`);
    }
  }

  /**
   * Shows why a command gave up.
   * @param {string} game
   * @param {string} errors What it printed on standard error.
   */
  function showFailure(game, errors) {
    /** @type {Finding[]} */
    const findings = [];
    for (const line of errors.split("\n")) {
      const match = /^(.*?)(?::(\d+))?: (error|warning): (.*)/.exec(line);
      if (match)
        findings.push({
          file: match[1],
          line: Number(match[2]),
          severity: match[3],
          message: match[4],
        });
    }
    addIssues(game, findings);
    const lastLines = errors.trim().split("\n").slice(-5).join("\n");
    tiled.alert(lastLines || "Lintel stopped, and gave no reason.", "Lintel");
  }

  function showReports() {
    for (const command of ["check", "play"]) {
      const job = `${jobFolder}/${command}`;
      const game = readText(`${job}.done`);
      if (!game) continue;
      File.remove(`${job}.done`);
      const printed = command === "check" ? readText(`${job}.out`) : "";
      if (!printed.endsWith("}\n")) {
        showFailure(game, readText(`${job}.err`));
        continue;
      }
      /** @type {{ summary: string, findings: Finding[], assumptions: Finding[] }} */
      const report = JSON.parse(printed);
      addIssues(game, report.findings);
      tiled.log(report.summary);
      for (const note of report.assumptions) tiled.log(`    ${describe(game, note)}`);
      // Otherwise nothing on the screen would tell that the check has ended.
      if (report.findings.length === 0) tiled.alert(report.summary, "Lintel");
    }
  }

  // The menu.

  /** @type {[string, string, string, () => void][]} */
  const actions = [
    ["LintelPlay", "Play from Here", "F5", () => startJob("play", playOptions)],
    ["LintelCheck", "Check the Game", "F6", () => startJob("check", () => ["--json"])],
    ["LintelLocate", "Locate Lintel...", "", locate],
  ];
  /** @type {MenuItem[]} */
  const items = [{ separator: true }];
  for (const [id, text, shortcut, run] of actions) {
    const action = tiled.registerAction(id, run);
    action.text = text;
    action.shortcut = shortcut;
    items.push({ action: id });
  }
  // Tiled shows one of these menus at a time, and a key works only while its menu is shown.
  for (const menu of ["Map", "Tileset"]) tiled.extendMenu(menu, items);
  showReports();
})();
