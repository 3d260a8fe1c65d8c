"""Replaces a few words of a text, however its lines are wrapped."""

import re

from cardgen.library import limits
from cardgen.library.problems import Invalid
from cardgen.library.scalars import AS_HYPHEN

# Words are often copied from a printed page. Each character stands for one, so positions stay true.
_EVEN = AS_HYPHEN | dict.fromkeys(map(ord, "‘’"), "'") | dict.fromkeys(map(ord, "“”"), '"')
_GAP = r"\s++(?:>\s*+)*+"
_LIVE = r"\{\{[^{}]*+\}\}"


def reworded(text: str, old: str, new: str, name: str) -> str:
    """Raises Invalid unless the `old` words stand just once in the text, which is called `name`."""
    words = " ".join(old.split())
    if len(words) > limits.REPLACED_LENGTH:
        message = f"`from` is longer than {limits.REPLACED_LENGTH:,} characters"
        raise Invalid("over-limit", message, "quote fewer words, or use set", ("from",))
    if not words:
        raise Invalid("bad-change", "`from` has no words", "quote the words to replace", ("from",))
    spans = [found.span(1) for found in re.finditer(_pattern(words), text.translate(_EVEN)) if found[1]]
    if len(spans) > 1:
        message = f'{name} has "{words}" {"twice" if len(spans) == 2 else f"{len(spans)} times"}'
        raise Invalid("ambiguous-words", message, "quote more words in `from` and `to`", ("from",))
    if not spans:
        marks = ", with its * and {{ }}" if re.search(r"\*|\{\{", text) else ""
        fix = f"quote the words as they stand after earlier errata{marks}"
        raise Invalid("stale-change", f'{name} does not have the words "{words}"', fix, ("from",))
    before, after = text[: spans[0][0]], text[spans[0][1] :]
    # No gap is left where words were only struck, nor before a comma or a full stop.
    if re.match(r"[,.;:!?)](?!\w)", new or after):
        before = before.rstrip()
    elif not new and before[-1:].isspace():
        after = after if after.startswith("\n\n") else after.lstrip()
    return (before + new + after).strip()


def _pattern(words: str) -> str:
    even = re.sub(r"(?<=\{\{) | (?=\}\})", "", words.translate(_EVEN))
    body = _GAP.join(map(re.escape, even.split())).replace(r"\{\{", r"\{\{\s*").replace(r"\}\}", r"\s*\}\}")
    # The 8 of 18, of 8.5 or of E1.8 is not the word 8.
    start = r"(?<!\w)(?<!\w\.)" if words[0].isdigit() else r"(?<!\w)" * words[0].isalnum()
    end = r"(?!\w|\.[0-9])" * words[-1].isalnum()
    # The second choice steps over a live value, whose path is none of the text's words.
    return rf"(?=({start}{body}{end}))(?:{_LIVE}|.)|{_LIVE}"
