"""The games as data: a folder each, written as a library's own files are."""

GAMES = ("sfb", "fc")
"""In the order that books give them."""
