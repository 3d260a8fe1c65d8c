"""Which values differ between two editions, and what follows from that."""
