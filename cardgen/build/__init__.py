"""Prints a library: into a folder that is kept up to date, or as one book or pack."""
