"""First step: a folder's files become documents, as trees of text."""
