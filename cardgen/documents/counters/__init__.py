"""Counters for the map: ships, their craft and their seeking weapons."""
