"""What `cardgen check` asks of the rules."""
