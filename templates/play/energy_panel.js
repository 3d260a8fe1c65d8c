// The energy form: this turn's column to type in, beside those of the turns before it.

const EARLIER_TURNS = 3;
let formRows = [];

const isTyped = (ship, line) => !["total", "spent"].includes(line.role) || powerLines(ship).includes(line);
const earlierCells = (tag) => Array.from({ length: EARLIER_TURNS }, () => element(tag, { class: "earlier" }));

function buildEnergyPanel(ship) {
  const head = element("tr", {}, element("td"), element("td"), element("th", {}, "This ship"), ...earlierCells("th"), element("th"));
  formRows = ship.energy.lines.map((line) => {
    const number = element("td", { style: `background:${DATA.colours[line.family] ?? "none"}` }, line.number);
    const row = element("tr", { class: `${line.kind} ${line.role}` }, number);
    if (line.role === "caption") {
      const price = [line.figure, line.unit].join(" ").trim();
      const words = line.name ? [element("b", {}, line.name), ` ${price}`] : [line.caption];
      row.append(element("td", { colspan: EARLIER_TURNS + 3 }, ...words));
      return { line, row };
    }
    const oninput = (event) => writeEntry(line, event.target.value);
    const field = isTyped(ship, line)
      ? element("input", { inputmode: "decimal", autocomplete: "off", maxlength: DATA.limits.entry, oninput })
      : element("output", { "aria-live": "off" });
    field.setAttribute("aria-label", line.id);
    const [figure, earlier] = [element("td", { class: "figure" }), earlierCells("td")];
    row.append(element("th", { scope: "row" }, line.name), figure, ...earlier, element("td", {}, field));
    return { line, row, figure, earlier, field };
  });
  byId("form").replaceChildren(head, ...formRows.map(({ row }) => row));
}

/** The ship's own figure for a line, after damage. */
function figureOf(line, marked) {
  const left = line.boxes && unmarked(line.boxes, marked).length;
  if (line.boxes && left < line.boxes.length) return [element("b", { class: "lost" }, `${left}`), ` of ${line.boxes.length}`];
  const rating = line.ratings && boxes.find((box) => box.id === unmarked(line.ratings, marked)[0]);
  if (line.ratings?.some((id) => marked.has(id))) return [element("b", { class: "lost" }, rating?.mark ?? "0"), ` ${line.unit}`];
  return [element("b", {}, line.figure), ` ${line.unit}`];
}

function renderEnergyPanel() {
  const [ship, turn, marked] = [view.ship, state.battle.turn, markedOn(view.ship)];
  const turns = Array.from({ length: EARLIER_TURNS + 1 }, (_, n) => turn - EARLIER_TURNS + n);
  const sums = turns.map((each) => (each > 0 ? sumsOf(ship, each) : null));
  const shown = (line, n) => {
    const amount = sums[n].lines.get(line);
    return amount ? spelled(amount) : "";
  };
  [...byId("form").rows[0].cells].slice(3).forEach((cell, n) => {
    cell.textContent = n < EARLIER_TURNS ? turns[n] : `Turn ${turn}`;
    cell.hidden = turns[n] < 1;
  });
  let faults = 0;
  for (const { line, row, figure, earlier, field } of formRows.filter((each) => each.field)) {
    row.classList.toggle("gone", isGone(line, marked));
    figure.replaceChildren(...figureOf(line, marked));
    earlier.forEach((cell, n) => {
      cell.hidden = turns[n] < 1;
      cell.textContent = turns[n] in recordOf(ship).energy ? entryOf(entriesOf(ship, turns[n]), line) || shown(line, n) : "";
    });
    const text = isTyped(ship, line) ? entryOf(entriesOf(ship, turn), line) : shown(line, EARLIER_TURNS);
    if (field.value !== text) field.value = text;
    field.placeholder = shown(line, EARLIER_TURNS);
    const isFaulty = line.role !== "record" && isTyped(ship, line) && amountOf(text) === null;
    field.setAttribute("aria-invalid", isFaulty);
    faults += isFaulty;
  }
  renderBalance(sums.at(-1), faults);

  const left = unmarked(ship.energy.power, marked).length;
  byId("power-changed").hidden = spelled(sums.at(-1).power) === `${left}`;
  byId("power-changed").firstChild.textContent = `The boxes that are left give ${left} power.`;
  byId("copy-turn").disabled = !(turn - 1 in recordOf(ship).energy);
}

function renderBalance({ power, spent, drawn, over }, faults) {
  const isOver = isLess(ZERO, over);
  let verdict = `${spelled(minus(power, spent))} left`;
  if (isLess(ZERO, drawn)) verdict = `${spelled(drawn)} from batteries`;
  if (isOver) verdict = `${spelled(over)} too much`;
  if (faults) verdict = `${counted(faults, "line")} not counted`;
  byId("balance").replaceChildren(`Used ${spelled(spent)} of ${spelled(power)} · `, element("b", {}, verdict));
  byId("balance").classList.toggle("lost", isOver || faults > 0);
}

/** The first entry of a turn fixes its power and its batteries. */
function entriesToEdit(record) {
  const [ship, turn] = [view.ship, state.battle.turn];
  if (!(turn in record.energy)) {
    const { lines } = sumsOf(ship, turn);
    const fixed = [...powerLines(ship), ...linesOf(ship, "reserve")].filter((line) => lines.has(line));
    record.energy[turn] = Object.fromEntries(fixed.map((line) => [line.id, spelled(lines.get(line))]));
  }
  return record.energy[turn];
}

function writeEntry(line, text) {
  change(`the entry for ${line.id}`, (record) => {
    const entries = entriesToEdit(record);
    if (text) entries[line.id] = text.slice(0, DATA.limits.entry);
    else delete entries[line.id];
    return true;
  }, `entry ${view.ship.key} ${state.battle.turn} ${line.id}`);
}

byId("power-changed").lastChild.onclick = () =>
  change("the new power", (record) => {
    const entries = entriesToEdit(record);
    for (const line of powerLines(view.ship)) entries[line.id] = `${unmarked(line.boxes, markedOn(view.ship)).length}`;
  });
byId("finish-turn").onclick = () => {
  byId("next-turn").click();
  byId("energy").scrollTo(0, 0);
};
byId("copy-turn").onclick = () =>
  change("the copy of last turn", (record) => {
    const [last, entries] = [entriesOf(view.ship, state.battle.turn - 1), entriesToEdit(record)];
    for (const line of linesOf(view.ship, "spend")) {
      if (isGone(line, markedOn(view.ship)) || entryOf(entries, line)) continue;
      if (entryOf(last, line)) entries[line.id] = last[line.id];
    }
  });

byId("form").onkeydown = (event) => {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const fields = [...byId("form").querySelectorAll("input")];
  if (!step) return;
  event.preventDefault();
  fields[fields.indexOf(event.target) + step]?.focus();
};
byId("form").addEventListener("focusin", (event) => event.target.select());

// A tablet's number pad has no fractions. These buttons leave the focus in the form.
byId("signs").onmousedown = (event) => event.preventDefault();
byId("signs").onclick = ({ target }) => {
  const field = document.activeElement;
  if (!target.matches("button") || !field.matches("#form input")) return;
  field.setRangeText(target.textContent, field.selectionEnd, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input"));
};
