"""Writes PDF, HTML and PNG. This is the only code that knows WeasyPrint or pikepdf."""
