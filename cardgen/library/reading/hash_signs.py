"""Keeps `Shield #4` and `colour: #1f4e79` from being read as YAML comments.

What follows such a sign stays with its value, behind COMMENT_MARK. Free text then keeps it, and any other
value drops it as the comment that it is.
"""

import re

from cardgen.library.scalars import COMMENT_MARK

_HIDDEN = "\ue023"
_NUMBER_OR_COLOUR = r"#(?:[0-9]|(?:[0-9a-fA-F]{3}){1,2}\b)"
# A pattern that starts with a fixed character is searched for many times faster.
_SIGN = re.compile(rf"#(?<=\s(?={_NUMBER_OR_COLOUR})#)")
_TOKEN = re.compile(rf"[\[{{\]}}]|(?<=\s)(?:{_NUMBER_OR_COLOUR}|#)")
_AFTER_TEXT = re.compile(r"[ \t]+(#[0-9].*?),?(?=[ \t]+#(?![0-9])|[ \t]*$)", re.MULTILINE)
_AFTER_KEY = re.compile(rf"[ \t]+((?={_NUMBER_OR_COLOUR}).*?)(?=[ \t]+#(?![0-9])|[ \t]*$)", re.MULTILINE)


def has_hash_signs(text: str) -> bool:
    return bool(_SIGN.search(text))


def hidden_within_brackets(text: str) -> str:
    """Between brackets on one line, a comment would swallow the closing bracket."""
    return "\n".join(_hidden(line) if _SIGN.search(line) else line for line in text.split("\n"))


def _hidden(line: str) -> str:
    letters, depth, signs = list(line), 0, list[int]()
    for token in _TOKEN.finditer(line):
        if token[0] in "[{":
            depth += 1
        elif token[0] in "]}":
            depth -= 1
            while signs:
                letters[signs.pop()] = _HIDDEN
        elif token[0] == "#" or depth <= 0:
            break
        else:
            signs.append(token.start())
    return "".join(letters)


def with_hash_signs(value: str, is_plain: bool, source: str, end: int) -> str:
    """`end` is where the value stops in the source. One in quotes has lost nothing."""
    value = value.replace(_HIDDEN, "#")
    tail = (_AFTER_TEXT if value else _AFTER_KEY).match(source, end) if is_plain else None
    return f"{value}{COMMENT_MARK} {tail[1]}" if tail else value
