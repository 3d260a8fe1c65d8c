// The keys. The card and the row of ships are each one stop for Tab, and the arrows move within them.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The nearest box that way. Distance to the side counts for more. */
function boxToward(from, [right, down]) {
  const along = (box) => (box.x - from.x) * right + (box.y - from.y) * down;
  const cost = (box) => along(box) + 3 * Math.abs((box.x - from.x) * down + (box.y - from.y) * right);
  return boxes.filter((box) => along(box) > from.size / 4).sort((a, b) => cost(a) - cost(b))[0];
}

/** The first unticked box of the next group that is wanted, going round in steps of 1 or -1. */
function boxOfNextGroup(from, step, isWanted = () => true) {
  const groups = view.ship.groups;
  const start = groups.indexOf(from.group);
  const group = groups.map((_, n) => groups.at((start + step * (n + 1)) % groups.length)).find(isWanted);
  const members = group ? groupOf({ group }) : [];
  return members.find((box) => !box.isMarked) ?? members[0];
}

function boxForKey(from, key) {
  if (key in DIRECTIONS) return boxToward(from, DIRECTIONS[key]);
  if (key === "PageDown" || key === "PageUp") return boxOfNextGroup(from, key === "PageDown" ? 1 : -1);
  if (!/^[\p{L}\d]$/u.test(key)) return null;
  const opens = (name) => name.toLowerCase().startsWith(key.toLowerCase()) || name.endsWith(`#${key}`);
  return boxOfNextGroup(from, 1, (group) => opens(group.name));
}

byId("card").onkeydown = (event) => {
  const from = boxes.find((box) => box.node === event.target);
  if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
  const next = boxForKey(from, event.key);
  if (event.key === " " || event.key === "Enter") press(from);
  else if (next) {
    view.box = next;
    renderCard();
    next.node.focus();
  } else return;
  event.preventDefault();
};

byId("ships").onkeydown = (event) => {
  const step = DIRECTIONS[event.key]?.[0];
  if (!step) return;
  showShip(DATA.ships.at((DATA.ships.indexOf(view.ship) + step) % DATA.ships.length));
  byId("ships").querySelector("[aria-selected=true]").focus();
};

document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const isTyping = event.target.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (event.ctrlKey || event.metaKey) {
    if ((key !== "z" && key !== "y") || event.target.matches("textarea, [type=number]")) return;
    event.preventDefault();
    byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
  } else if (!isTyping && ["+", "=", "-"].includes(key)) {
    byId(key === "-" ? "zoom-out" : "zoom-in").click();
  }
};
