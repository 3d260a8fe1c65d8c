"""What rule text takes from the definitions, and the checks that keep the two in step."""
