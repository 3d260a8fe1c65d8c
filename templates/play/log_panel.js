// A ship's log and notes, and what is written in its boxes.

const opensVolley = (line) => line.text.startsWith("Volley");

function logItem(line) {
  return opensVolley(line)
    ? element("li", { class: "opening" }, `Turn ${line.turn} · ${line.text}`)
    : element("li", {}, line.text);
}

/** A field for each box that players write in, in the same rows as on the card. */
function buildLogPanel(ship) {
  const fieldFor = (box) => {
    const oninput = ({ target }) => writeInBox(box, target.value.replace(/[^!-~]/g, "").slice(0, 3));
    return element("input", { "aria-label": `Write in ${box.label}`, name: box.id, autocomplete: "off", oninput });
  };
  const fieldsets = ship.groups.filter((group) => group.writtenIn).map((group) => {
    const members = groupOf({ group });
    const rows = [...new Set(members.map((box) => box.y))].map((y) => members.filter((box) => box.y === y));
    return element("fieldset", {}, element("legend", {}, group.name), ...rows.map((row) => element("div", {}, ...row.map(fieldFor))));
  });
  byId("written").replaceChildren(...fieldsets);
}

function writeInBox(box, text) {
  change(`writing in ${box.group.name}`, ({ written }) => {
    if (text) written[box.id] = text;
    else delete written[box.id];
    return true;
  }, `writing ${view.ship.key} ${box.id}`);
}

function renderLogPanel() {
  const { log, notes, written, destroyed } = recordOf(view.ship);
  byId("written").querySelectorAll("input").forEach((field) => (field.value = written[field.name] ?? ""));
  if (byId("notes").value !== notes) byId("notes").value = notes;
  byId("destroyed").checked = destroyed;
  byId("log-lines").replaceChildren(...log.map(logItem));
}

byId("notes").maxLength = DATA.limits.notes;
byId("notes").oninput = ({ target }) =>
  change("the notes", (record) => {
    record.notes = target.value;
    return true;
  }, `notes ${view.ship.key}`);
byId("destroyed").onchange = ({ target }) =>
  change("the ship's fate", (record) => {
    record.destroyed = target.checked;
  });
