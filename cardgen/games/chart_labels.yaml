# The words with which players label the rows and columns of a weapon's chart. Letter case does not matter.

# What a row holds.
rows:
  hit: [hit, hits, tohit, success, succeeds, accuracy]
  damage: [damage, dmg, dmge, dam, dmgs, warhead, strength, yield, effect]
  splash: [splash]
  # These print under the chart, and take no part in the odds.
  printed: [miss, misses, failure, fails, alt, alternate, alternative]
  # cardgen works these out for itself.
  computed: [average, avg, mean]
# Under one of these words, a hit needs no damage. Each gives the mode's `effect`.
outcomes: {success: is a success, succeeds: is a success}

# What the bands along the top, or down the side, measure.
measures:
  range: [range, ranges, rng, distance, hexes, true range, effective range, hexes moved, hexes flown]
  roll: [die roll, dice roll, roll, rolls, die, dice]
  energy: [energy, power, pwr, charge, charges]
  target speed: [target speed, speed of target]
  speed: [speed]
  radius: [radius]
  target size: [target size class, target size, size class, size]
  impulse: [impulse, impulses]
  turn: [turn, turns]
  pulse: [pulse, pulses]
# After a number, these too make it an amount of energy.
energy_units: [point, points, pt, pts]
# A letter before an amount of energy, and what it says of that amount.
energy_marks: {x: for X-ships only}

modes:
  standard: [standard, std, stnd, stand, normal, norm]
  overload: [overload, overloaded, overloads, ovld, ovrld, ovl, ol, o/l]
  proximity: [proximity, prox, prx]
# Beside a word for damage, these name a part of one shot, and no other way of firing.
not_modes: [shield, shields, internal, internals, total, extra, bonus, additional, feedback, max, maximum, min, minimum, cost]
# A roll to hit that cannot fail.
certain: [auto, automatic, always]
equipment: [UIM, DERFACS]
size_class: [size classes, size class, sc, size]

# Damage in words, as so much for each point of energy.
shares: {double: 2, twice: 2, triple: 3, equal: 1, same: 1, one half: 1/2, half: 1/2, one third: 1/3, one quarter: 1/4}

filler: [to, vs, v, versus, against, with, w, the, of, for, at, in, by, and, or, mode, load, table, chart, number,
  probability, chance, points, pts, scored, discharged, used, target, targets]
negations: ["no", not, never, cannot, without, except, non, wo, unless, other, per]
