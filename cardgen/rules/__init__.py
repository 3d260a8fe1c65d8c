"""The executable rules model. It reads no files and no clock."""
