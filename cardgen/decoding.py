"""The one place where a user's bytes become text."""


def decoded(content: bytes) -> str:
    """Reads UTF-8, UTF-16 and Windows-1252."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        import logging

        from bs4 import UnicodeDammit  # Its import would be a tenth of a `check`.

    # What cannot be read is reported by whatever parses it.
    logging.getLogger("bs4.dammit").disabled = True
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
