"""Prints the bulletin, the reprint pack, the proof and the slips."""
