"""A weapon in play: arming, firing and their odds."""
