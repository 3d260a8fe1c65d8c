"""Reads a library's YAML files into typed definitions that remember their file, line and rule."""
