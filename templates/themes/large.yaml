# Larger type and boxes, on more pages where need be.
least_zoom: 1.3
colours:
  quiet: "#14171c"
