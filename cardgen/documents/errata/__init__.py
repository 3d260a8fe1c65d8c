"""The content of the errata bulletin, the proof and the paste-over slips."""
