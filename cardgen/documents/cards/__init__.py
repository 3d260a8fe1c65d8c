"""Ship cards: the SFB SSD and the Federation Commander card."""
