"""Quick-reference sheets, for a game and for an empire."""
