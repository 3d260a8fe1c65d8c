"""Which boxes a ship has, and where each group goes."""
