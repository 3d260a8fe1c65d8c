// Saves the battle as a file, opens one, and reports whatever in it no longer has a place on the cards.

function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function saveBattle() {
  load();
  const { title, force } = DATA.blank;
  const name = title.toLowerCase().match(/[\p{L}\d]+/gu)?.join("-").slice(0, 60) ?? "battle";
  download(JSON.stringify({ ...state.battle, title, force }, null, 1) + "\n", `${name}-turn-${state.battle.turn}.json`);
  isUnsaved = false;
  const unfinished = DATA.ships.filter(volleyOn).map((ship) => `${counted(volleyOn(ship).left, "point")} on ${ship.name}`);
  notify("file", unfinished.length && `The file leaves out what is still to be scored: ${unfinished.join(", ")}.`);
}

function replaceBattle(label, battle) {
  view.fresh.clear();
  change(label, () => {
    Object.assign(state, { battle, volleys: {} });
  });
}

/** Unlike `file.text()`, this also reads the UTF-16 that Notepad may save. */
function textOf(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result)));
}

const hasOurShips = (battle) => DATA.ships.some((ship) => Object.hasOwn(battle.ships, ship.key));

async function battleIn(file) {
  if (file.size > DATA.limits.bytes) throw new Error("it is too large to be a saved battle");
  const saved = await textOf(file).then(JSON.parse).catch(() => null);
  if (saved?.format !== DATA.blank.format) throw new Error("it is not a saved battle");
  if (saved.version > DATA.blank.version) throw new Error("a newer cardgen saved it; make this page again with that");
  const battle = checked(saved);
  if (!hasOurShips(battle)) throw new Error("none of its ships is on this page");
  return battle;
}

/** A ship's ticked boxes and energy lines that this page does not have. */
function straysOf(key, record) {
  const ship = DATA.ships.find((each) => each.key === key);
  const ids = new Set(ship?.groups.flatMap((group) => group.boxes.map(([id]) => id)));
  const lineIds = new Set(ship?.energy.lines.map((line) => line.id));
  const lines = new Set(Object.values(record.energy).flatMap(Object.keys));
  const used = new Set([...record.marked, ...Object.keys(record.written)]);
  return { key, ship, record, boxes: unmarked([...used], ids), lines: unmarked([...lines], lineIds) };
}

function strays() {
  const all = Object.entries(state.battle.ships).map(([key, record]) => straysOf(key, record));
  return all.filter(({ ship, record, boxes, lines }) => boxes.length || lines.length || (!ship && record.destroyed));
}

function forgetStrays() {
  for (const { key, ship, record, boxes, lines } of strays()) {
    if (!ship) delete state.battle.ships[key];
    record.marked = unmarked(record.marked, new Set(boxes));
    boxes.forEach((id) => delete record.written[id]);
    Object.values(record.energy).forEach((entries) => lines.forEach((line) => delete entries[line]));
  }
}

/** Such as "2 marked boxes of F HULL", as `lost_in_words` in card_boxes.py has it. */
function lostInWords(ids, ship) {
  const groupOfId = (id) => id.replace(/~\d+$/, "").replace(/^(?!weapon\.)(.*)\.[^.]*$/, "$1");
  const titles = new Map(ship.groups.flatMap(({ name, boxes }) => boxes.map(([id]) => [groupOfId(id), name])));
  const counts = new Map();
  for (const group of ids.map(groupOfId)) counts.set(group, (counts.get(group) ?? 0) + 1);
  return [...counts].map(([group, n]) => `${n} marked ${n === 1 ? "box" : "boxes"} of ${titles.get(group) || group.replace(/[._]/g, " ")}`);
}

let reported = "";
/** They stay in the battle, and in any file of it, until the player lets them go. */
function reportStrays() {
  const sentences = strays().map(({ key, ship, boxes, lines }) => {
    if (!ship) return `The battle has a record of ${key}, which is not on this page.`;
    const parts = [...lostInWords(boxes, ship), lines.length && `the energy lines ${lines.join(", ")}`];
    return `${ship.name} has changed, and no longer has ${new Intl.ListFormat("en-GB").format(parts.filter(Boolean))}.`;
  });
  const text = sentences.length ? `${sentences.join(" ")} Tick other boxes if that damage should count.` : "";
  if (text !== reported) notify("strays", text, { "Forget them": () => change("forgetting them", forgetStrays), Later() {} });
  reported = text;
}

/** A page that has been moved, or made again with other ships, offers the battle that it had before. */
function offerEarlierBattle() {
  const earlier = LATEST_KEYS.map((key) => JSON.parse(stored(stored(key)))?.battle).find(
    (battle) => battle?.version === DATA.blank.version && hasOurShips(battle),
  );
  if (!earlier) return;
  notify("earlier", `This browser holds another battle with these ships, at turn ${earlier.turn}.`, {
    "Carry on from it": () => replaceBattle("carrying on", checked(earlier)),
    "Start afresh": keep,
  });
}

const fromMenu = (act) => () => (byId("menu").close(), act());
byId("open-menu").onclick = () => byId("menu").showModal();
byId("close-menu").onclick = () => byId("menu").close();
byId("save").onclick = fromMenu(saveBattle);
byId("open").onclick = fromMenu(() => byId("file").click());
byId("restart").onclick = fromMenu(() => {
  if (confirm("Clear all damage, energy and logs, and start at turn 1?")) replaceBattle("the new battle", structuredClone(DATA.blank));
});
byId("file").onchange = async ({ target }) => {
  const [file] = target.files;
  try {
    replaceBattle(`opening ${file.name}`, await battleIn(file));
    notify("file");
  } catch (error) {
    notify("file", `${file.name} was not opened: ${error.message}.`);
  }
  target.value = "";
};
