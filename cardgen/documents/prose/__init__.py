"""Rule text as rows of an article, with its values filled in."""
