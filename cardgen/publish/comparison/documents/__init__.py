"""What a publisher sends out: the bulletin, the reprint pack, the proof and the slips."""
