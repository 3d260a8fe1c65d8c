"""Stage 5: a piece of a panel becomes measured PDF ink, through Jinja2 and WeasyPrint."""
