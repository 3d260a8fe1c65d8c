"""A weapon's rules as sentences, for its own page and for its empire's sheet."""
