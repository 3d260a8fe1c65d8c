# The kinds of terrain that templates/scenarios/symbols.html has a symbol for. Any other kind is shaded.
#   is_body   it is one thing with a hex at its centre, and not a field of hexes
planet: {is_body: yes}
moon: {is_body: yes}
star: {is_body: yes}
black hole: {is_body: yes}
beacon: {is_body: yes}
asteroids: {is_body: no}
mines: {is_body: no}
