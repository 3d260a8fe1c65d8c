"""`cardgen serve` shows a library's sheets in a browser, and prints them again at each save."""
