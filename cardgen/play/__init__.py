"""The page that a force is played from on a screen, and the battles that it saves."""
