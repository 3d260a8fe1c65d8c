"""A weapon as data: its modes, chart cells and executable examples."""
