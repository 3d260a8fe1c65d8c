"""Rule text: Markdown files, cut into numbered clauses."""
