"""Fragments rendered by WeasyPrint, and pages written by pikepdf."""
