"""`cardgen serve`: a library's sheets in a browser, afresh at each save."""
