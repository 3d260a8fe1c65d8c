# What a weapon can be fired at, in both games. The first is what a shot is at unless it says otherwise.
#   size_class   the one that it has unless a shot gives another
#   any_size     its size class picks its damage row before its kind does
#   damage_as    the row that it takes damage on where it has none of its own
#   ecm_as       the row of the small-target chart that it reads where it has none of its own
#   has_dfr      it has a dogfight rating
#   if_nimble    its row of the small-target chart when it is nimble
ship: {size_class: 3, any_size: yes, if_nimble: nimble_ship}
shuttle: {size_class: 6, has_dfr: yes}
suicide_shuttle: {size_class: 6, damage_as: shuttle, ecm_as: shuttle, has_dfr: yes}
fighter: {size_class: 6, damage_as: shuttle, has_dfr: yes}
drone: {size_class: 7}
tachyon_missile: {size_class: 7, damage_as: shuttle, ecm_as: drone}
