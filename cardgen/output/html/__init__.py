"""Writes a book as one self-contained web page."""
