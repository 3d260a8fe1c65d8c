"""Times cardgen against headless Chromium printing the same cards. See docs/speed.md."""
