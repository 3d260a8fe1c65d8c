rules: fc
name: Federation Commander

# Not checked against a rulebook. The two manoeuvre costs are confirmed only for a move cost of 1.
provisional:
  - manoeuvres.het.scales
  - manoeuvres.evasive.scales
  - records.shuttle_damage
  - records.probes
  - movement.sub_pulses.0+1
  - movement.sub_pulses.8+1
  - movement.sub_pulses.16+1
  - movement.sub_pulses.32
  - notes.damage.5

sequence:
  - name: Energy allocation
    rule: 1E1
    description: Total your power, buy a baseline speed unseen, load weapons, pay for tractors and restore shield boxes.
  - name: Impulses
    rule: 1E2
    each_impulse: yes
    steps:
      - {name: Speed change, rule: 1E2a, description: "Pay to accelerate for this impulse, or declare emergency deceleration."}
      - {name: Movement, rule: 1E2b, description: Ships move in the sub-pulses that their speeds give.}
      - name: Defensive fire
        rule: 1E2c
        description: "In this order: ESGs, anti-drones, plasma, phasers, tractors, snares."
      - {name: Offensive fire, rule: 1E2d, description: Fire direct-fire weapons at targets in their arcs.}
      - {name: Other functions, rule: 1E2e, description: "Shields, transporters and tractors."}
      - {name: Launch, rule: 1E2f, description: "Plasma, drones and shuttles."}
  - name: End of turn
    rule: 1E3
    steps:
      - {name: Batteries, rule: 1E3a, description: Keep unspent energy in them.}
      - {name: Weapon records, rule: 1E3b, description: Wipe the used tracks.}
      - {name: Marine combat, rule: 1E3c, description: Fight on each ship that has been boarded.}
      - {name: Repairs, rule: 1E3d, description: Spend repair points and move shield boxes.}
      - {name: Undocking, rule: 1E3e, description: Docked ships may separate.}
      - {name: Labs, description: Count lab points.}

movement:
  impulses: 8
  baseline_speeds: [8, 16, 24]
  sub_pulses:
    0: []
    0+1: [4]
    8: [4]
    8+1: [2, 4]
    16: [2, 4]
    16+1: [2, 3, 4]
    24: [2, 3, 4]
    24+1: [1, 2, 3, 4]
    32: [1, 2, 3, 4]

# Only two letters' numbers are known, and the other game's chart does not give the rest.
turn_categories: [AA, A, B, C, D, E, F]
baseline_turn_modes:
  B: [2, 3, 4]
  D: [2, 4, 5]

manoeuvres:
  acceleration: {name: Acceleration, cost: 1, description: Once an impulse; move as at the next speed up.}
  deceleration: {name: Deceleration, cost: 1, description: For each move cancelled.}
  het: {name: High energy turn, cost: 5}
  evasive: {name: Evasive manoeuvres, cost: 6}
  braking: {name: Braking, cost: 4}
  tactical: {name: Tactical manoeuvre, cost: 1, fleet_cost: 1/2, scales: no}

quantities:
  reverse: {name: Moving in reverse multiplies the cost of speed by, value: 2}
  stopped_turn_mode: {name: Turn mode at speed 0, value: 1}
  uncontrolled_turn_mode: {name: Added to the turn mode with no control box left, value: 1}
  shield_repair: {name: Energy to restore a shield box, value: 2 (1E1)}
  shield_transfer: {name: Most boxes moved to a neighbouring shield in a turn, value: 5 (1E3d)}
  burn_through: {name: Smallest volley that leaks a point through a shield, value: 10}
  directed_targeting: {name: Longest range for directed targeting, value: 10}

records:
  probes: 5
  shuttle_damage: 6

fire:
  shots: 1
  refire: 0
  destroyed_by: {drone: 4}

# Known only in part, so it is not printed until a library supplies rows 2 to 6.
damage_allocation:
  rolls: 1-6
  columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  also_takes:
    forward_hull: [cargo, any_hull]
    aft_hull: [cargo, any_hull]
    any_warp: [left_warp, center_warp, right_warp]
  rows:
    1: [right_warp/left_warp, impulse/reactor, left_warp/right_warp, forward_hull/aft_hull, lab/tractor,
      transporter/battery, battery/center_warp, aft_hull/lab, reactor/impulse, any_warp/frame]

repair:
  forward_hull: 1 (5G)
  center_hull: 1
  aft_hull: 1
  cargo: 1
  bridge: 2
  flag_bridge: 2
  aux_control: 2
  emergency_bridge: 2
  lab: 2
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 2
  any_warp: 3
  impulse: 3
  reactor: 3
  battery: 3
  any_weapon: 4

notes:
  fire:
    - name: Disabled weapons
      description: A disabled weapon loses the energy in it, and a disabled rack its drones.
    - name: Directed targeting
      description: It rules out overloads, and points that find no box are lost.
    - name: Plasma
      description: A warhead weakens in flight, by a table in your rulebook (4J3b).
  damage:
    - name: Reinforcement
      description: Against each volley you may spend up to a point for each working battery.
    - name: Each row
      description: One die picks the row. Take the alternate where the first system has no box left.
    - name: Skipped points
      description: They are scored after the rest of the volley.
    - name: Cargo
      description: It may stand in for hull.
    - name: Down shields
      description: A shield with no boxes left cannot be reinforced.
  repair:
    - name: Points
      rule: 5G
      description: Each turn brings as many as the damage control rating, for no energy. They do not keep.
    - name: Order
      description: Finish a box that you have started before you begin another.

ship_keys:
  expected: [damage_control, frame]
  unused:
    excess_damage: frame
    het_boxes: none
    boarding_parties: marines
    crew: none
    minimum_crew: none
    sensor: none
    scanner: none
    t_bombs: none
    nimble: none

tracks:
  frame: {name: FRAME, zone: damage}
  deck_crews: {name: DECK CREWS}
  marines: {name: MARINES}
  probes: {name: PROBES, usual: probes, for_each: probe}
  shuttles: {name: SHUTTLES, style: damage_rows, damage: shuttle_damage, for_each: shuttle, less: fighters}
  fighters: {name: FIGHTERS}

card:
  layout: half_page
  facts: [scale, points, power, damage_control, size_class, breakdown, cloak_cost, seeking_control, explosion, docking,
    command_rating]
  fact_names: {size_class: size, cloak_cost: cloak, seeking_control: seekers, command_rating: command}
  manoeuvres: {het: HET, evasive: Evasive, tactical: Tactical}
  shields_in_fives: yes
  racks_last: yes
  arming_marks: [P, L]   # Its players know these as pre-loaded and loaded.
