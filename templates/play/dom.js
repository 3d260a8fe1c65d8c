// The page's data, and small helpers for its elements.

const byId = (id) => document.getElementById(id);
const DATA = JSON.parse(byId("data").textContent);

/** What this tab shows. `fresh` holds the boxes that the latest volley marked. */
const view = { ship: DATA.ships[0], panel: "", box: null, fresh: new Set() };

/** Children that are strings become text, never markup. */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made[name] = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
const unmarked = (ids, marked) => ids.filter((id) => !marked.has(id));

/** Shows a message over the card, in place of the last of that name. Without text, it takes that away. */
function notify(name, text, actions = { Close() {} }) {
  byId(`notice-${name}`)?.remove();
  if (!text) return;
  const buttons = Object.entries(actions).map(([label, act]) =>
    element("button", { onclick: () => (notify(name), act()) }, label),
  );
  byId("notices").append(element("p", { id: `notice-${name}` }, element("span", {}, text), ...buttons));
}
