# The other themes list only where they differ from this one.
fills: true
least_zoom: 0.85
colours:
  ink: "#14171c"
  quiet: "#555c66"
  accent: "#24405e"
  paper: "#ffffff"
  heading: "#dde5ee"
  stripe: "#f1f3f6"
  rule: "#aab2bd"
  highlight: "#ffe14d"
  proof: "#b3002d"
  # Boxes, by family.
  weapon: "#f6b3aa"
  power: "#b5d7f4"
  battery: "#8fbde8"
  control: "#f8d36b"
  system: "#fdf1b0"
  hull: "#e6d6b8"
  shield: "#dccdf0"
  shield_alternate: "#c3ade4"
  track: "#cfe8c8"
  used: "#fbdfdc"
  # The name of a Federation Commander card's scale.
  squadron: "#b3261e"
  fleet: "#1a56a8"
