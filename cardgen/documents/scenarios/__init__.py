"""The sheet of a scenario: its map, and how each side sets up."""
