# What a ship list's codes mean. Letter case, spaces and dashes in a code do not matter.

# `rack`: the arc cell holds a number of reloads. `provisional`: the mount's values that are not confirmed.
# `no_arc`: it has no arc, whatever the cell holds. `inferred`: no source confirms that the code means this weapon.
weapons:
  Ph1: {label: PH-1}
  Ph2: {label: PH-2}
  Ph3: {label: PH-3}
  Ph4: {label: PH-4}
  PhG: {label: PH-G}
  Phot: {label: PHOT}
  Dis1: {label: DISR, range: 15, provisional: [range]}
  Dis2: {label: DISR, range: 22, provisional: [range]}
  Dis3: {label: DISR, range: 30, provisional: [range]}
  Dis4: {label: DISR, range: 40, provisional: [range]}
  Fus: {label: FUS}
  HB: {label: HB}
  PPD: {label: PPD}
  PLaR: {label: PL-R}
  PLaS: {label: PL-S}
  PLaG: {label: PL-G}
  PLaF: {label: PL-F}
  PLaD: {label: PL-D}
  PLaI: {label: PL-F, inferred: yes}
  PLaM: {label: PL-M}
  ADD6: {label: ADD, rounds: 6, rack: yes}
  ADD12: {label: ADD, rounds: 12, rack: yes}
  ADD30: {label: ADD, rounds: 30, rack: yes}
  DroA: {label: DRN-A, rack: yes}
  DroB: {label: DRN-B, rack: yes}
  DroC: {label: DRN-C, rack: yes}
  DroD: {label: DRN-D, rack: yes}
  DroE: {label: DRN-E, rack: yes}
  DroF: {label: DRN-F, rack: yes}
  DroG: {label: DRN-G, rack: yes}
  DroH: {label: DRN-H, rack: yes}
  ESG: {label: ESG, no_arc: yes}
  MLR: {label: MLR}
  TRBH: {label: TRH}
  TRBL: {label: TRL}
  Web: {label: WEB, no_arc: yes}
  WebCaster: {label: WC}
  WebFist: {label: WF}
  DisDev: {label: DD}
  ParticleCannon: {label: PC}
  ShieldCracker: {label: SC}
  WebBreaker: {label: WB}

# Any other code is uncharted, and keeps its spelling. Its start suggests which hits destroy it.
destroyed_on:
  PHO: torpedo
  PH: phaser
  DIS: torpedo
  PLA: torpedo
  DRO: drone
  ADD: drone
  ESG: drone

# Besides the usual arc names.
arcs:
  ALL: 360
  FAL: FA+L
  FAR: FA+R
  RAL: RA+L
  RAR: RA+R
  FLL: LF+L
  FRR: RF+R
  LLR: L+LR
  RRR: R+RR
  LSRF: LS+RF
  RSLF: RS+LF
  LFL: LF+L
  RFR: RF+R

# These are read from their letters alone, so their mounts are provisional.
inferred_arcs:
  RLP: LPR
  RRP: RPR
  FARA: FA+RA
  RHL: RH+L
  RHR: RH+R

hull_types:
  ships: [FF, CL, CA, DN, F]
  bases: [BS, BT, SB]

# A row with one of these as its race, hull type or class type has no SSD.
no_ssd: [PLANET, MOON, STAR, SUN, ASTEROID, MONSTER, FIGHTER, SHUTTLE, MINE, BOX]

# The list says nothing of looks. These races take the hull style that players expect of them.
hull_by_race: {FEDERATION: saucer, KLINGON: boom, ROMULAN: raptor, THOLIAN: triangle, GORN: hammerhead, HYDRAN: cone}
# Other races take these in turn.
hulls: [wedge, spindle, manta, talon, triangle, raptor, cone, boom, hammerhead, saucer]
emblems: [star, diamond, rings, trident, chevron, sun, bolt, spiral]
colours: ["#1f4e79", "#5b2a7a", "#2f6b3a", "#8c1d2f", "#0f6470", "#8a3b12", "#44484f"]
# Ships of these hull types look alike in every empire.
hull_by_type: {F: freighter}

game: sfb

# The column that counts each system's boxes.
system_columns:
  bridge: Bridge
  security: Security
  forward_hull: Forward Hull
  center_hull: Center Hull
  aft_hull: Aft Hull
  cargo: Cargo
  barracks: Barracks
  armor: Armor
  left_warp: R_L_Warp
  center_warp: C_Warp
  right_warp: R_L_Warp
  impulse: Impulse
  apr: Apr
  battery: Battery
  lab: Lab
  transporter: Transporters
  tractor: Tractors
  shuttle: Shuttles Size
  probe: Probes
  repair: Repair
  special_sensor: Special Sensors
  mech_link: Mech Tractors

# The list counts the boxes of the first system among those of the second too.
counted_among: {mech_link: tractor}

# Some editions have no Xtech column, but only an X-ship has this weapon.
x_ship_weapon: PHX

# Each fighter adds a box of the `hangar` system. The list's shuttles are all of one type of craft.
hangar: shuttle
shuttle: admin

# The list names a fighter's type and gives none of its figures. Its damage boxes are those of a light fighter.
stand_in_fighter_damage: 8

# The list does not say which hits destroy these. A ship marks them provisional.
stand_in_hits:
  ships: {special_sensor: torpedo}
  bases: {special_sensor: phaser, repair: cargo}

# Seeking weapons that a ship controls, where the number follows from the usual sensor rating.
seeking_control: {0: "", 3: half, 6: "", 12: double}

# The list gives only a rating track's length. By the least length that each serves, these are the shapes that
# are stretched to it. A ship marks the result provisional.
stand_in_tracks:
  sensor: {0: [6, 6, 5, 3, 1, 0]}
  scanner: {0: [0, 0, 1, 3, 5, 9]}
  damage_control: {0: [2, 2, 2, 0], 5: [4, 4, 2, 2, 2, 0], 8: [6, 4, 4, 4, 2, 2, 2, 0]}
