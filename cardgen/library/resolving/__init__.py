"""Second step: `like`, changes and errata are worked out, and each tree becomes its model."""
