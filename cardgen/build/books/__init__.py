"""`cardgen book` and `cardgen pack`: many sheets in one file."""
