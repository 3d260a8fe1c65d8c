// Adds up a turn of the energy form, by the roles that cardgen/play/energy.py gives its lines.

const linesOf = (ship, role) => ship.energy.lines.filter((line) => line.role === role);
const entriesOf = (ship, turn) => recordOf(ship).energy[turn] ?? {};
const entryOf = (entries, line) => (Object.hasOwn(entries, line.id) ? entries[line.id] : "");
/** All the boxes that the line is for have been destroyed. */
const isGone = (line, marked) => Boolean(line.needs?.length) && !unmarked(line.needs, marked).length;

function sumsOf(ship, turn, marked = markedOn(ship)) {
  const entries = entriesOf(ship, turn);
  const typed = (line) => amountOf(entryOf(entries, line)) ?? ZERO;
  const left = (line) => fraction(unmarked(line.boxes, marked).length);
  const lines = new Map();
  // What a player types takes the place of what the boxes give.
  const fill = (line, amount) => lines.set(line, entryOf(entries, line).trim() ? typed(line) : amount).get(line);

  const supplies = linesOf(ship, "supply").map((line) => fill(line, left(line)));
  const [totalLine] = linesOf(ship, "total");
  const power = supplies.length
    ? sum(supplies)
    : fill(totalLine ?? { id: "" }, fraction(unmarked(ship.energy.power, marked).length));

  const recharges = linesOf(ship, "spend").filter((line) => line.recharges);
  const batteries = fraction(unmarked(ship.energy.batteries, marked).length);
  const carried = recharges.length && turn > 1 ? least(sumsOf(ship, turn - 1, marked).kept, batteries) : batteries;
  const [reserveLine] = linesOf(ship, "reserve");
  const reserve = reserveLine ? fill(reserveLine, carried) : carried;

  const spent = sum(linesOf(ship, "spend").map(typed));
  const needed = atLeastZero(minus(spent, power));
  const drawn = least(needed, reserve);
  const discharged = atLeastZero(minus(batteries, reserve));
  linesOf(ship, "discharged").forEach((line) => fill(line, discharged));
  // Batteries may also be drawn on later in the turn.
  const used = linesOf(ship, "drawn").map((line) => fill(line, drawn))[0] ?? drawn;
  linesOf(ship, "total").forEach((line) => lines.set(line, power));
  linesOf(ship, "spent").forEach((line) => lines.set(line, spent));
  const kept = plus(atLeastZero(minus(reserve, used)), sum(recharges.map(typed)));
  return { lines, power, spent, drawn, kept, over: minus(needed, drawn) };
}

/** The lines whose figure comes from the boxes that are left, until it is written in. */
function powerLines(ship) {
  const supplies = linesOf(ship, "supply");
  return supplies.length ? supplies : linesOf(ship, "total");
}

/** Each line that reinforces a shield this turn, with the points that it can still stop. */
function reinforcementOf(ship, turn, shield) {
  const absorbed = recordOf(ship).absorbed[turn] ?? {};
  return ship.energy.lines
    .filter((line) => shield !== null && [0, shield + 1].includes(line.reinforces?.shield))
    .filter((line) => !isGone(line, markedOn(ship)))
    .map((line) => {
      const energy = amountOf(entryOf(entriesOf(ship, turn), line)) ?? ZERO;
      const points = quotient(energy, amountOf(line.reinforces.price));
      return { line, points: Math.max(0, points - (absorbed[line.id] ?? 0)) };
    });
}
