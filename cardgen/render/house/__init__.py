"""A library's own templates, fonts and pictures: checked, confined, and blamed when they fail."""
