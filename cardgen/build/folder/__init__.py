"""`cardgen build`: a folder of sheets, kept up to date."""
