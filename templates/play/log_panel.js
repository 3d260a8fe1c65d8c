// A ship's log and notes.

const opensVolley = (line) => line.text.startsWith("Volley");

function logItem(line) {
  return opensVolley(line)
    ? element("li", { class: "opening" }, `Turn ${line.turn} · ${line.text}`)
    : element("li", {}, line.text);
}

function renderLogPanel() {
  const { log, notes, destroyed } = recordOf(view.ship);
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
