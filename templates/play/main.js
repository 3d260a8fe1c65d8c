// The row of ships, the turn and the panels, and starting up.

const PANELS = { damage: renderDamagePanel, energy: renderEnergyPanel, log: renderLogPanel };
const panelButtons = [...document.querySelectorAll("nav button")];
const VIEW_KEY = `view:${KEY}`;

const tabs = DATA.ships.map((ship) => {
  const side = [...new Set(DATA.ships.map((each) => each.side))].indexOf(ship.side);
  const attributes = { role: "tab", class: `side-${side % 4}`, title: ship.side, onclick: () => showShip(ship) };
  const name = ship.number ? `${ship.number} · ${ship.name}` : ship.name;
  return byId("ships").appendChild(element("button", attributes, element("b", {}, name), element("small")));
});

function renderTab(tab, ship) {
  const [{ power }, { destroyed }] = [ship.energy, recordOf(ship)];
  const condition = destroyed ? "destroyed" : `power ${unmarked(power, markedOn(ship)).length}/${power.length}`;
  tab.lastChild.textContent = [ship.kind, volleyOn(ship) ? "under fire" : condition].filter(Boolean).join(" · ");
  tab.classList.toggle("gone", destroyed);
  tab.setAttribute("aria-selected", ship === view.ship);
  tab.tabIndex = ship === view.ship ? 0 : -1;
}

function render() {
  DATA.ships.forEach((ship, n) => renderTab(tabs[n], ship));
  byId("turn").textContent = `Turn ${state.battle.turn}`;
  byId("previous-turn").disabled = state.battle.turn === 1;
  byId("next-turn").disabled = state.battle.turn === DATA.limits.turns;
  for (const name of ["undo", "redo"]) {
    byId(name).disabled = !state[name].length;
    byId(name).title = state[name].length ? `${byId(name).textContent} ${state[name].at(-1).label}` : "";
  }
  for (const button of panelButtons) {
    const name = button.getAttribute("aria-controls");
    button.setAttribute("aria-expanded", name === view.panel);
    byId(name).hidden = name !== view.panel;
  }
  renderCard();
  PANELS[view.panel]?.();
  reportStrays();
}

const rememberView = () => store(VIEW_KEY, `${view.panel}:${view.ship.key}`);

function showShip(ship) {
  if (ship !== view.ship || !boxes.length) {
    view.ship = ship;
    view.fresh.clear();
    drawCard(ship);
    buildDamagePanel(ship);
    buildEnergyPanel(ship);
    buildLogPanel(ship);
    suggestReinforcement(true);
    framing ??= "";
    frame();
    rememberView();
  }
  render();
  tabs[DATA.ships.indexOf(ship)].scrollIntoView({ block: "nearest", inline: "nearest" });
}

for (const button of panelButtons) {
  button.onclick = (event) => {
    const name = button.getAttribute("aria-controls");
    view.panel = view.panel === name ? "" : name;
    rememberView();
    render();
    // A click with no count came from the keyboard. A tap must not bring up the keys on a screen.
    const fields = byId(name).querySelectorAll(":is(input, textarea, button):not([tabindex], [type=radio]:not(:checked))");
    if (!event.detail) [...fields].find((field) => field.offsetParent)?.focus();
  };
}

const stepTurn = (step) => () =>
  change("the change of turn", () => {
    state.battle.turn = Math.min(DATA.limits.turns, Math.max(1, state.battle.turn + step));
  });
byId("previous-turn").onclick = stepTurn(-1);
byId("next-turn").onclick = stepTurn(1);
byId("undo").onclick = () => travel("undo", "redo");
byId("redo").onclick = () => travel("redo", "undo");

for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, () => load() && render());
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

const [, lastPanel = "", lastShip] = stored(VIEW_KEY)?.match(/^(\w*):(.*)$/) ?? [];
const isKnown = load();
view.panel = lastPanel in PANELS ? lastPanel : "";
showShip(DATA.ships.find((ship) => ship.key === lastShip) ?? view.ship);
if (!rememberView()) warnOfNoStorage();
else if (!isKnown) offerEarlierBattle();
