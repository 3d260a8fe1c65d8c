"""Measures the panels of a document and places them on pages."""
