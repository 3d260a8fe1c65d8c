# What a damage allocation chart can name besides the systems, in both games.
#   family   the colour of its cell
#   boxes    a weapon can be `destroyed_on` it, and its boxes are then marked like this
sensor: {label: SENSOR, family: track}
scanner: {label: SCANNER, family: track}
damage_control: {label: DAMCON, family: track}
excess_damage: {label: EXCESS, family: track}
frame: {label: FRAME, family: track}
phaser: {label: PHASER, family: weapon, boxes: numbered}
torpedo: {label: TORP, family: weapon, boxes: lettered}
drone: {label: DRONE, family: weapon, boxes: lettered}
any_weapon: {label: ANY WPN, family: weapon, takes_any_weapon: yes}
any_warp: {label: ANY WARP, family: power}
# Only the chart for gunboats has these.
any_hull: {label: HULL, family: hull}
any_box: {label: ANY BOX, family: system}
weapon_a: {label: WPN A, family: weapon}
weapon_b: {label: WPN B, family: weapon}
weapon_c: {label: WPN C, family: weapon}
