"""A volume as one self-contained web page."""
