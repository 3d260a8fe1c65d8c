"""The hull that is drawn round the boxes."""
