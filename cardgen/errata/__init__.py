"""Compares two editions of a library: what changed, what follows from it, and what to reprint."""
