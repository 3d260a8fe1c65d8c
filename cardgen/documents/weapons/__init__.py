"""What is printed about a weapon: its table on a card, and its own page."""
