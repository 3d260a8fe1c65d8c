// Scores a volley by following a ship's `hits`, which cardgen/play/hits.py works out. It touches no element.

/** The answer of a player who finds that none of the weapons on offer bears on the attacker. */
const PASS = -1;

/** Takes the shield, then whatever goes before the dice. `shield` is its index, or null for none. */
function beginVolley(hits, marked, points, shield) {
  const volley = { shield, left: points, roll: null, point: 0, step: 0, used: [], scored: {}, destroyed: false };
  const layers = [...(shield === null ? [] : [hits.shields[shield]]), ...hits.first.map((n) => hits.targets[n])];
  const losses = layers.map(({ name, boxes }) => {
    const lost = unmarked(boxes, marked).slice(0, volley.left);
    lost.forEach((id) => marked.add(id));
    volley.left -= lost.length;
    return { name, boxes: lost.length };
  });
  return { volley, losses };
}

const bearing = (target, { shield }) => (shield === null ? "yes" : (target.bears?.[shield] ?? "yes"));
const cellOf = (roll, step) => `${roll} ${step.column} ${step.result}`;

/** The targets that a step can fall on, and those of them that may not bear on the attacker. */
function choicesAt(hits, marked, volley, roll, step) {
  if (volley.used.includes(cellOf(roll, step))) return { choices: [], doubtful: [] };
  const { targets, mustBear } = hits.chart.results[step.result];
  const left = targets.filter((n) => unmarked(hits.targets[n].boxes, marked).length);
  const those = (answer) => left.filter((n) => (mustBear ? bearing(hits.targets[n], volley) : "yes") === answer);
  return { choices: [...those("yes"), ...those("maybe")], doubtful: those("maybe") };
}

/** The first step still to be tried for this point that has a box to fall on. */
function pendingHit(hits, marked, volley) {
  for (const [index, step] of (hits.chart.rows[volley.roll]?.[volley.point] ?? []).entries()) {
    const { choices, doubtful } = choicesAt(hits, marked, volley, volley.roll, step);
    if (index >= volley.step && choices.length) {
      return { index, step, choices, doubtful, mayPass: doubtful.length === choices.length };
    }
  }
  return null;
}

function canBeHit(hits, marked, volley) {
  return Object.entries(hits.chart.rows).some(([roll, points]) =>
    points.flat().some((step) => choicesAt(hits, marked, volley, roll, step).choices.length),
  );
}

/** Goes on until the volley is over, or `player.roll()` or `player.choose(hit)` has no answer. Gives each point. */
function scoreVolley(hits, marked, volley, player) {
  const points = [];
  while (volley.left > 0 && !volley.destroyed) {
    volley.roll ??= player.roll() ?? null;
    if (volley.roll === null) break;
    const hit = pendingHit(hits, marked, volley);
    const choice = hit && (hit.choices.length > 1 || hit.mayPass ? player.choose(hit) : hit.choices[0]);
    if (choice === undefined) break;
    if (choice === PASS) {
      volley.step = hit.index + 1;
      continue;
    }
    if (hit) {
      marked.add(unmarked(hits.targets[choice].boxes, marked)[0]);
      if (hit.step.once) volley.used.push(cellOf(volley.roll, hit.step));
      volley.scored[hit.step.result] = (volley.scored[hit.step.result] ?? 0) + 1;
      volley.left -= 1;
    } else {
      volley.destroyed = !hits.chart.skips || !canBeHit(hits, marked, volley);
    }
    points.push({ roll: volley.roll, step: hit?.step, target: hits.targets[choice], destroyed: volley.destroyed });
    volley.step = 0;
    volley.point += 1;
    if (!hits.chart.rows[volley.roll]?.[volley.point]) Object.assign(volley, { roll: null, point: 0 });
  }
  return points;
}
