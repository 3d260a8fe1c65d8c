"""Stage 6: measured panels become pages, imposed sheets and books."""
