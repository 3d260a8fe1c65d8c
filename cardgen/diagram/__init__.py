"""Stage 3: a ship becomes boxes, labels and a hull outline, as plain geometry."""
