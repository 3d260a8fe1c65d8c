"""What a publisher sends out with an erratum."""
