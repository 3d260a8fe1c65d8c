"""The pages that only a book or a force pack has."""
