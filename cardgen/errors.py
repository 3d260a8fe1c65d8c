"""The one exception that the command line reports as a message instead of a traceback."""


class CardgenError(Exception):
    """Something that the user can put right. Its text says what and how."""
