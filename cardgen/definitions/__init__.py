"""Stage 1: YAML files become typed definitions that remember file, line and rule."""
