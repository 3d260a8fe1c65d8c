"""Checks a library's own templates, fonts and pictures, and traces errors back to them."""
