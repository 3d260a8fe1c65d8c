"""Turns a Starfleet Command ship list into a library."""
