rules: sfb
name: Star Fleet Battles

provisional: [records.t_bombs.1, gunboat_damage, pays_no, damage_allocation.also_takes.excess_damage, map]

sequence:
  - {name: Energy allocation, rule: B2.3, description: Fill in a column of the form.}
  - {name: Announce speeds}
  - {name: Self-destruction}
  - {name: Roll for lock-on}
  - {name: Initial activity}
  - name: Impulses
    each_impulse: yes
    steps:
      - name: Movement
        rule: 6A
        description: >-
          Forced moves, then chosen moves. Damage from ESGs, enveloping plasma, other seekers, terrain,
          mines, explosions and breakdowns. Announce speed changes and erratic manoeuvres.
      - name: Activity
        rule: 6B
        description: >-
          Fire control; cloak; lock-on; webs, tractors, labs; scouts. Launch plasma, then drones; probes,
          ESG, stasis. Shields, transporters, raids; shuttles and PFs; satellite ships; pods, mines;
          emergency deceleration.
      - {name: Dogfights, rule: 6C, description: "On impulses 4, 12, 20 and 28."}
      - name: Direct fire
        rule: 6D
        description: >-
          Decide in secret, then declare. PPDs; hellbores (first option); all others; aegis; hellbores
          (second option); web casters. Allocate internals. Explosions, displacement, criticals, shock.
      - {name: After combat, rule: 6E, description: Roll for UIM burn-out. Erratic manoeuvres start or stop.}
  - {name: Final activity, description: Boarding combat.}
  - {name: Record keeping, description: Repairs and Orion engine loss.}

movement:
  impulses: 32
  warp_limit: 30
  impulse_limit: 1

map: 42 x 30
weapon_statuses: [0, I, II, III]

turn_modes:
  AA: [2-8, 9-16, 17-24, 25+]
  A: [2-6, 7-12, 13-19, 20-26, 27+]
  B: [2-5, 6-10, 11-15, 16-21, 22-28, 29+]
  C: [2-4, 5-9, 10-14, 15-20, 21-27, 28+]
  D: [2-4, 5-8, 9-12, 13-17, 18-24, 25+]
  E: [2-3, 4-6, 7-10, 11-14, 15-20, 21-29, 30+]
  F: [2-3, 4-5, 6-9, 10-13, 14-17, 18-23, 24-29, 30+]
  SHUTTLE: [1-11, 12-23, 24+]

manoeuvres:
  het: {name: High energy turn, cost: 5, description: Paid in warp power; roll for breakdown.}
  erratic:
    name: Erratic manoeuvres
    cost: 6
    nimble_cost: 3 (C10.12)
    description: >-
      Add a hex to the turn mode unless nimble, and 1 to HET rolls. Its ECM hinders your own fire too,
      and you cannot launch.

life_support: {1: 3, 2: 1.5, 3: 1, 4: 0.5, 5: 0}
shield_cost:
  1: {minimum: 2, full: 5}
  2: {minimum: 1, full: 3}
  3: {minimum: 1, full: 1}
  4: {minimum: 0.5, full: 0.5}
  5: {minimum: 0.5, full: 0.5}
fire_control: 1

quantities:
  low_power_fire_control: {name: Energy for low-power fire control, value: 0.5}
  general_reinforcement: {name: Energy for a point of general reinforcement, value: 2}
  specific_reinforcement: {name: Energy for a point of specific reinforcement, value: 1}
  shield_repair: {name: Cost to repair a shield box, value: 2}
  minimum_shields: {name: Boxes in a minimum shield, value: 5}
  acceleration: {name: "Most speed gained in a turn, unless doubling gives more", value: 10}
  erratic_ecm: {name: ECM from erratic manoeuvres, value: 4}
  first_het_bonus: {name: Taken off the first breakdown roll of a scenario, value: 2}
  repair_limit: {name: Most repair points on one box in a turn, value: 5 (D9.7)}

records:
  probes: 5
  t_bombs: {1: 12, 2: 6, 3: 4, 4: 2}
  shuttle_damage: 6
  het_boxes: 1
  nimble_het_boxes: 2
  breakdown_boxes: 2

pays_no: {gunboat: [life_support, fire_control]}

track_rules: {sensor: D6.1, scanner: D6.2}

fire:
  shots: 1 (E1.5)
  refire: 8 (E1.5)
  effective_range: yes (D6.123)
  ew_shift: yes (D6.34)
  narrow_salvo: yes (E1.6)
  small_targets:
    shuttle: {12: 2 (E1.7), 25: 4}
    fighter: {10: 2 (E1.7), 20: 4}
    drone: {10: 2 (E1.7), 20: 4}
    nimble_ship: {15: 2 (E1.7), 30: 4}
  destroyed_by: {drone: 4}

damage_allocation:
  rule: D4.21
  rolls: 2-12
  columns: [A, B, C, D, E, F, G, H, I, J, K, L, M]
  also_takes:
    forward_hull: [center_hull, any_hull]
    aft_hull: [center_hull, any_hull]
    any_warp: [left_warp, center_warp, right_warp]
    excess_damage: [cargo, repair, mine_rack]
  taken_first: [armor]
  keeps_last_box: [sensor, scanner, damage_control]
  must_bear: [phaser]
  rows:
    2: [bridge*, flag_bridge*, sensor*, damage_control*, aft_hull*, left_warp, transporter,
      tractor, shuttle, lab, forward_hull, right_warp, excess_damage]
    3: [drone*, phaser*, impulse, left_warp, right_warp, aft_hull, shuttle,
      damage_control*, center_warp, lab, battery, phaser, excess_damage]
    4: [phaser*, transporter*, right_warp, impulse, forward_hull, aft_hull, left_warp,
      apr, lab, transporter, probe, center_warp, excess_damage]
    5: [right_warp*, aft_hull, cargo, battery, shuttle, torpedo*, left_warp,
      impulse, right_warp, tractor, probe, any_weapon, excess_damage]
    6: [forward_hull, impulse, lab, left_warp, sensor*, tractor, shuttle,
      right_warp, phaser, transporter, battery, any_weapon, excess_damage]
    7: [cargo, forward_hull, battery, center_warp, shuttle, apr, lab,
      phaser, any_warp, probe, aft_hull, any_weapon, excess_damage]
    8: [aft_hull, apr, shuttle, right_warp, scanner*, tractor, lab,
      left_warp, phaser, transporter, battery, any_weapon, excess_damage]
    9: [left_warp*, forward_hull, cargo, battery, lab, drone*, right_warp,
      impulse, left_warp, tractor, probe, any_weapon, excess_damage]
    10: [phaser*, tractor*, left_warp, impulse, aft_hull, forward_hull, right_warp,
      apr, lab, transporter, probe, center_warp, excess_damage]
    11: [torpedo*, phaser*, impulse, right_warp, left_warp, forward_hull, tractor,
      damage_control*, center_warp, lab, battery, phaser, excess_damage]
    12: [aux_control*, emergency_bridge*, scanner*, probe*, forward_hull*, right_warp, transporter,
      shuttle, tractor, lab, aft_hull, left_warp, excess_damage]

gunboat_damage:
  rolls: 1-6
  columns: [A, B, C, D, E, F]
  also_takes:
    any_hull: [forward_hull, center_hull, aft_hull]
    weapon_a: [phaser, torpedo, drone, any_weapon]
    weapon_b: [phaser, torpedo, drone, any_weapon]
    weapon_c: [phaser, torpedo, drone, any_weapon]
  takes_any_box: [any_box]
  taken_first: [armor]
  rows:
    1: [any_hull, center_warp, left_warp, right_warp, any_box, excess_damage]
    2: [any_hull, left_warp, center_warp, impulse, any_box, excess_damage]
    3: [any_hull, right_warp, center_warp, impulse, any_box, excess_damage]
    4: [any_hull, battery, apr, bridge, any_box, excess_damage]
    5: [any_hull, weapon_a, weapon_b, weapon_c, any_box, excess_damage]
    6: [any_hull, weapon_b, weapon_a, weapon_c, any_box, excess_damage]

repair:
  forward_hull: 1 (D9.7)
  center_hull: 1
  aft_hull: 1
  cargo: 1
  armor: 2
  battery: 2
  shuttle: 2
  probe: 3
  transporter: 3
  tractor: 3
  apr: 4
  impulse: 5
  lab: 5
  bridge: 6
  flag_bridge: 6
  aux_control: 6
  emergency_bridge: 6
  any_warp: 10
  sensor: 10
  scanner: 10
  special_sensor: 15

energy_form:
  - {name: Warp power, holds: warp}
  - {name: Impulse power, holds: impulse}
  - {name: Reactor power, holds: reactor}
  - {name: Total power, holds: total}
  - {name: Batteries available, holds: battery}
  - {name: Batteries discharged, holds: discharged}
  - {name: Life support, holds: life_support}
  - name: Fire control
    holds: fire_control
    parts: [{name: "EW: ECM"}, {name: "EW: ECCM", holds: electronic_warfare}]
  - {name: Phaser capacitor, holds: phasers}
  - {name: Heavy weapons, holds: heavy_weapons}
  - {name: Shields, holds: shields}
  - {name: General reinforcement, holds: general_reinforcement}
  - {name: Specific reinforcement, holds: specific_reinforcement}
  - {name: Movement, holds: movement}
  - {name: Damage control, holds: damage_control}
  - {name: Recharge batteries, holds: recharge}
  - {name: Tractors, holds: tractor}
  - {name: Transporters, holds: transporter}
  - {name: Miscellaneous, holds: other}
  - {name: Total used, holds: spent}
  - {name: Battery power used, holds: drawn}

notes:
  movement:
    - name: Fractions
      rule: B3.2
      description: Round the cost of movement up unless you play with fractional accounting.
    - name: Breakdown
      description: The ship breaks down if one die reaches its rating, which then gets one worse.
  fire:
    - name: Effective range
      rule: D1.4
      description: Add the scanner rating and any cloak to the true range, doubled first if you lack lock-on.
    - name: True range
      rule: D6.126
      description: Overload limits, minimum ranges and feedback ignore those additions.
    - name: Shifts
      rule: E1.82
      description: Add the shift to the roll. On a grid, each point past the last row moves a column right.
    - name: EW energy
      rule: D6.310
      description: A point buys 1 ECM or 1 ECCM, up to the sensor rating in all. Natural ECM is extra.
    - name: Drones
      rule: FD1.52
      description: They gain ECM against most heavy weapons, as each table says, and none against phasers.
    - name: Narrow salvo
      rule: E1.6
      description: Weapons of one type firing together at one target may share a single roll. All phasers count as one type.
  damage:
    - name: Order
      description: General reinforcement goes first, then specific, the shield, armour and the chart.
    - name: Each point
      rule: D4.21
      description: Roll two dice and take the leftmost result that the ship still has a box for.
    - name: Phasers
      description: Only a phaser that could fire at the attacker can be hit.
    - name: Center hull
      description: It stands in for forward or aft hull.
    - name: Last boxes
      description: Sensor, scanner and damage control keep their last box.
    - name: Destruction
      description: An excess damage hit with no box left to take it destroys the ship.
  repair:
    - name: Points
      rule: D9.7
      description: Each turn brings as many as the damage control rating. Work on one box at a time.
    - name: Limits
      description: >-
        A scenario allows as many repairs as the starting rating, and none to damage control or excess damage.

ship_keys:
  expected: [sensor, scanner, damage_control, excess_damage]
  unused: {frame: excess_damage, marines: boarding_parties, turn_modes: none, fleet_scale: none}

tracks:
  sensor: {name: SENSOR, style: ratings, zone: damage}
  scanner: {name: SCANNER, style: ratings, rises: yes, zone: damage}
  damage_control: {name: DAMAGE CONTROL, style: ratings, zone: damage}
  excess_damage: {name: EXCESS DAMAGE, zone: damage}
  crew: {name: CREW UNITS, marks: {minimum_crew: min}}
  boarding_parties: {name: BOARDING PARTIES}
  deck_crews: {name: DECK CREWS}
  probes: {name: PROBES, usual: probes, for_each: probe}
  t_bombs: {name: T-BOMBS, style: with_dummies, usual: t_bombs, needs: transporter}
  fighters: {name: FIGHTERS}
  shuttles: {name: SHUTTLES, style: damage_rows, damage: shuttle_damage, for_each: shuttle, less: fighters}
  het: {name: HET bonus, usual: het_boxes, usual_if_nimble: nimble_het_boxes, stated_as: het_boxes, needs: move_cost, zone: movement}
  breakdowns: {name: Breakdowns, usual: breakdown_boxes, needs: move_cost, zone: movement}
  cloak: {name: Cloak, needs: cloak_cost, zone: hit_and_run}

card:
  layout: whole_page
  facts: [points, year, size_class, power, shield_cost, life_support, cloak_cost, seeking_control, explosion, docking,
    command_rating]
  fact_names: {size_class: size, shield_cost: shields, life_support: life, cloak_cost: cloak, seeking_control: seekers,
    command_rating: command}
  seeking_limit: sensor
  manoeuvres: {het: HET, erratic: Erratic}
  ew_limit: sensor
