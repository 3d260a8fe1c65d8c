"""Stage 2: the executable rules model. Pure: no files, no clock."""
