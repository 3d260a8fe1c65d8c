// "Take damage": asks for a volley, then for its dice and choices.

const volleyForm = byId("volley-form");
const dagger = (isProvisional) => (isProvisional ? "†" : "");

function chosenShield() {
  const value = new FormData(volleyForm).get("shield");
  return value === null || value === "" ? null : Number(value);
}

function buildDamagePanel({ hits }) {
  const button = (value, name) =>
    element("label", {}, element("input", { type: "radio", name: "shield", value }), element("b", {}, name), element("small"));
  byId("shields").replaceChildren(...hits.shields.map(({ name }, n) => button(n, name)), button("", "None"));
  byId("shields").querySelector("input").checked = true;
  const rolls = Object.keys(hits.chart?.rows ?? {}).map(Number);
  byId("rolls").replaceChildren(
    ...rolls.map((roll) => element("button", { onclick: () => continueVolley({ roll }) }, `${roll}`)),
  );
  byId("roll-buttons").hidden = !hits.chart?.dice;
  byId("reminders").hidden = !hits.reminders.length;
  byId("reminders").lastChild.replaceChildren(
    ...hits.reminders.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]),
  );
}

/** The choice that the open ship's volley is waiting for, if any. */
function openQuestion() {
  const volley = volleyOn(view.ship);
  return volley && view.ship.hits.chart ? pendingHit(view.ship.hits, markedOn(view.ship), volley) : null;
}

/** The boxes that a tap may answer it with, each with its target. */
function offeredBoxes() {
  const choices = view.panel === "damage" ? (openQuestion()?.choices ?? []) : [];
  const marked = markedOn(view.ship);
  return new Map(choices.flatMap((n) => unmarked(view.ship.hits.targets[n].boxes, marked).map((id) => [id, n])));
}

let suggested = null;
/** Puts in what the energy form gives, but leaves a figure that the player has typed for this volley. */
function suggestReinforcement(isNewVolley) {
  const lines = reinforcementOf(view.ship, state.battle.turn, chosenShield());
  const points = Math.min(999, lines.reduce((total, line) => total + line.points, 0));
  if (isNewVolley || points !== suggested) byId("reinforcement").value = points || "";
  suggested = points;
}

function renderDamagePanel() {
  const { hits } = view.ship;
  const [volley, hit, marked] = [volleyOn(view.ship), openQuestion(), markedOn(view.ship)];
  const hadFocus = byId("damage").contains(document.activeElement);
  hits.shields.forEach((shield, n) => {
    const left = unmarked(shield.boxes, marked).length;
    byId("shields").children[n].lastChild.textContent = left ? `${left} left` : shield.boxes.length ? "down" : "";
  });
  suggestReinforcement(false);
  volleyForm.hidden = Boolean(volley);
  byId("volley").hidden = !volley;
  byId("volley-left").textContent = volley ? `${counted(volley.left, "point")} to score` : "";
  byId("by-hand").hidden = Boolean(hits.chart);
  byId("first-choice-option").hidden = !hits.chart;
  byId("rolling").hidden = !hits.chart || Boolean(hit);
  byId("choosing").hidden = !hit;
  if (hit) renderQuestion(hits, marked, volley, hit);

  const log = recordOf(view.ship).log;
  const latest = log.slice(Math.max(0, log.findLastIndex(opensVolley)));
  byId("volley-lines").replaceChildren(...latest.map(logItem).reverse());
  // Focus would be lost with a button that has gone.
  const isShown = (node) => node?.offsetParent && byId("damage").contains(node);
  if (hadFocus && !isShown(document.activeElement)) {
    [...byId("damage").querySelectorAll("button")].find(isShown)?.focus({ preventScroll: true });
  }
}

function renderQuestion(hits, marked, volley, hit) {
  const number = (volley.scored[hit.step.result] ?? 0) + 1;
  const name = hits.chart.results[hit.step.result].name;
  byId("question").textContent = `Roll ${volley.roll}: choose ${name} hit ${number} of this volley`;
  const button = (choice, ...words) => element("button", { onclick: () => continueVolley({ choice }) }, ...words);
  const buttons = hit.choices.map((n) => {
    const { name, boxes } = hits.targets[n];
    const left = boxes.length > 1 ? `${unmarked(boxes, marked).length} left` : "";
    return button(n, `${name} `, element("small", {}, hit.doubtful.includes(n) ? "if it bears" : left));
  });
  byId("choices").replaceChildren(...buttons, ...(hit.mayPass ? [button(PASS, "None of them bears")] : []));
}

/** Runs a step of a volley on the open ship. `step` gives the volley as it leaves it. */
function changeVolley(batch, step) {
  change("a volley", (record) => {
    const marked = new Set(record.marked);
    const volley = step(record, marked);
    if (!volley) return false;
    unmarked([...marked], new Set(record.marked)).forEach((id) => view.fresh.add(id));
    record.marked = [...marked];
    record.destroyed ||= volley.destroyed;
    const isOver = volley.left <= 0 || volley.destroyed;
    if (isOver) delete state.volleys[view.ship.key];
    else state.volleys[view.ship.key] = { ...volley, batch };
    return isOver;
  }, batch);
  byId("damage").scrollTo(0, 0);
}

/** Takes the points that reinforcement stopped from the form's lines, in their order. */
function useReinforcement(record, shield, stopped) {
  for (const { line, points } of reinforcementOf(view.ship, state.battle.turn, shield)) {
    const taken = Math.min(points, stopped);
    if (!taken) continue;
    const absorbed = (record.absorbed[state.battle.turn] ??= {});
    absorbed[line.id] = (absorbed[line.id] ?? 0) + taken;
    stopped -= taken;
  }
}

volleyForm.onsubmit = (event) => {
  event.preventDefault();
  const [{ hits }, shield, points] = [view.ship, chosenShield(), byId("points").valueAsNumber];
  const stopped = Math.min(points, byId("reinforcement").valueAsNumber || 0);
  view.fresh.clear();
  changeVolley(`volley ${Math.random()}`, (record, marked) => {
    if (volleyOn(view.ship)) return null;
    useReinforcement(record, shield, stopped);
    const { volley, losses } = beginVolley(hits, marked, points - stopped, shield);
    const parts = [{ name: "reinforcement", boxes: stopped }, ...losses]
      .filter((loss) => loss.boxes)
      .map((loss) => `${loss.boxes} on ${loss.name}`);
    const facing = shield === null ? "" : ` facing ${hits.shields[shield].name}`;
    addToLog(record, `Volley of ${points}${facing}: ${[...parts, `${volley.left} inside`].join(", ")}`);
    return volley;
  });
  byId("points").value = "";
  suggestReinforcement(true);
};

function rolled([count, sides]) {
  return Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides)).reduce((a, b) => a + b);
}

function describePoint(hits, { roll, step, target, destroyed }) {
  if (!step) return `Roll ${roll}: no box is left for it. ${destroyed ? "The ship is destroyed." : "Skipped."}`;
  const result = hits.chart.results[step.result].name;
  const box = target.key === step.result ? target.name : `${result}, on ${target.name}`;
  return `Roll ${roll}, column ${step.column}${dagger(step.provisional)}: ${box}`;
}

/** Goes on with a roll, with a choice, or by rolling for all that is left. */
function continueVolley({ roll, choice, rollsAll }) {
  const { hits } = view.ship;
  const answers = { rolls: [roll], choices: [choice] };
  changeVolley(volleyOn(view.ship)?.batch, (record, marked) => {
    const volley = volleyOn(view.ship);
    if (!volley) return null;
    volley.rollsAll ||= rollsAll;
    const player = {
      roll: () => answers.rolls.pop() ?? (volley.rollsAll ? rolled(hits.chart.dice) : undefined),
      choose(hit) {
        // Another tab may have answered the question that was on this screen.
        const answer = answers.choices.pop();
        if (hit.choices.includes(answer) || (answer === PASS && hit.mayPass)) return answer;
        return byId("first-choice").checked && !hit.mayPass ? hit.choices[0] : undefined;
      },
    };
    for (const point of scoreVolley(hits, marked, volley, player)) addToLog(record, describePoint(hits, point));
    return volley;
  });
}

/** With no chart, each box that the player ticks is a point of the volley. */
function countByHand(id, isMarked) {
  const [{ hits, key }, volley] = [view.ship, volleyOn(view.ship)];
  const target = volley && !hits.chart && hits.targets.find((each) => each.boxes.includes(id));
  if (!target) return;
  volley.left += isMarked ? -1 : 1;
  addToLog(recordOf(view.ship), `${isMarked ? "By hand" : "Restored"}: ${target.name}`);
  if (!volley.left) delete state.volleys[key];
}

byId("shields").onchange = () => suggestReinforcement(true);
byId("roll-one").onclick = () => continueVolley({ roll: rolled(view.ship.hits.chart.dice) });
byId("roll-all").onclick = () => continueVolley({ rollsAll: true });
byId("first-choice").onchange = () => continueVolley({});
byId("end-volley").onclick = () =>
  changeVolley(volleyOn(view.ship).batch, (record) => {
    const volley = volleyOn(view.ship);
    if (volley) addToLog(record, `Ended with ${counted(volley.left, "point")} not scored`);
    return volley && { ...volley, left: 0 };
  });
