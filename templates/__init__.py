"""All markup, CSS, themes and fonts."""
