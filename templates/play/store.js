// Holds the battle and its undo history, and keeps both in the browser's storage, which other tabs share.

// Every page on a disk may share one storage, so the key names the force, the file and the title.
const KEY = `cardgen:${DATA.id}:${location.pathname}:${DATA.blank.title}`;
/** These hold the keys of the latest battles of this file and of this force. */
const LATEST_KEYS = [`cardgen-file:${location.pathname}`, `cardgen-force:${DATA.id}`];
const MOST_UNDO_STEPS = 200;
const MOST_UNDO_CHARACTERS = 150_000;

let state = { battle: structuredClone(DATA.blank), volleys: {}, undo: [], redo: [] };
let lastStored = null;
let isUnsaved = false;

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if storage is switched off or full. */
function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Takes up whatever another tab has written. True if there was any. */
function load() {
  const text = stored(KEY);
  if (text === null || text === lastStored) return false;
  lastStored = text;
  try {
    const { battle, volleys = {}, undo = [], redo = [] } = JSON.parse(text);
    state = { battle: checked(battle), volleys, undo, redo };
  } catch (error) {
    store(`unreadable:${KEY}`, text);
    notify("unreadable", `This page cannot read the battle that the browser holds: ${error.message}.`, {
      "Save it as it is": () => download(text, "unreadable.json"),
    });
  }
  return true;
}

function warnOfNoStorage() {
  const text = "This browser cannot remember the battle. Save it to a file before you close the page.";
  notify("storage", text, { Save: saveBattle });
}

/** Makes room in a full storage. Other battles lose their undo histories, and nothing else. */
function shedOtherHistories() {
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith("cardgen:") && each !== KEY)) {
      store(key, JSON.stringify({ ...JSON.parse(stored(key)), undo: [], redo: [] }));
    }
    return true;
  } catch {
    return false;
  }
}

function keep() {
  const sizeOf = (step) => Object.values(step.saved).reduce((size, text) => size + (text?.length ?? 0), 0);
  let room = MOST_UNDO_CHARACTERS;
  const tooOld = state.undo.slice(0, -1).findLastIndex((step) => (room -= sizeOf(step)) < 0);
  state.undo = state.undo.slice(tooOld + 1).slice(-MOST_UNDO_STEPS);
  const text = JSON.stringify(state);
  isUnsaved = !store(KEY, text) && !(shedOtherHistories() && store(KEY, text));
  if (isUnsaved) return warnOfNoStorage();
  lastStored = text;
  LATEST_KEYS.forEach((key) => store(key, KEY));
  notify("storage");
  notify("earlier");
}

function recordOf(ship) {
  const ships = state.battle.ships;
  if (!Object.hasOwn(ships, ship.key)) ships[ship.key] = checked({}, DATA.schema.$defs.ShipRecord);
  return ships[ship.key];
}

const markedOn = (ship) => new Set(recordOf(ship).marked);
const volleyOn = (ship) => (Object.hasOwn(state.volleys, ship.key) ? state.volleys[ship.key] : null);

/** The state as separate values, by path. An undo step holds only those that it changed. */
function values() {
  DATA.ships.forEach(recordOf);
  const all = [[["turn"], state.battle.turn], [["volleys"], state.volleys]];
  for (const [key, record] of Object.entries(state.battle.ships)) {
    const isHere = DATA.ships.some((ship) => ship.key === key);
    if (isHere) all.push(...Object.entries(record).map(([field, value]) => [["ships", key, field], value]));
    else all.push([["ships", key], record]);
  }
  return Object.fromEntries(all.map(([path, value]) => [JSON.stringify(path), JSON.stringify(value)]));
}

/** What `before` holds wherever the state now differs from it. */
function differences(before) {
  const now = values();
  const paths = Object.keys({ ...before, ...now }).filter((path) => before[path] !== now[path]);
  return Object.fromEntries(paths.map((path) => [path, before[path] ?? null]));
}

function restore(saved) {
  for (const [path, text] of Object.entries(saved)) {
    const [kind, key, field] = JSON.parse(path);
    const value = JSON.parse(text);
    if (kind === "turn") state.battle.turn = value;
    else if (kind === "volleys") state.volleys = value;
    else if (field) recordOf({ key })[field] = value;
    else if (value) state.battle.ships[key] = value;
    else delete state.battle.ships[key];
  }
}

/** Every change goes through here. If `edit` returns true, the steps of its `batch` are undone as one. */
function change(label, edit, batch = null) {
  load();
  const before = values();
  const joins = edit(recordOf(view.ship)) === true && batch;
  const step = { label, ship: view.ship.key, batch, saved: differences(before) };
  if (Object.keys(step.saved).length) {
    while (joins && state.undo.at(-1)?.batch === batch) Object.assign(step.saved, state.undo.pop().saved);
    state.undo.push(step);
    state.redo = [];
    keep();
  }
  render();
}

/** Moves the last step of one history, "undo" or "redo", to the other. */
function travel(from, to) {
  load();
  const step = state[from].pop();
  if (!step) return;
  const before = values();
  restore(step.saved);
  state[to].push({ ...step, saved: differences(before) });
  keep();
  view.fresh.clear();
  showShip(DATA.ships.find((ship) => ship.key === step.ship) ?? view.ship);
  // What it changed may be out of sight.
  byId("group-count").textContent = `${from === "undo" ? "Undid" : "Redid"} ${step.label}`;
}

function addToLog(record, text) {
  record.log = [...record.log, { turn: state.battle.turn, text: text.slice(0, 500) }].slice(-DATA.limits.log);
}
