"""Stage 4: which panels each sheet has, and what they say."""
