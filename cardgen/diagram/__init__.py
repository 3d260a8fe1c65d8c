"""Turns a ship into boxes, labels and a hull outline, as plain geometry."""
