"""Writes a document as a designer would type it: tuples in brackets, lists an item to a line."""

import json
import re
from collections.abc import Mapping
from typing import Any

_PLAIN = re.compile(r"\w(?:[\w .+/()'-]*[\w.+/()'-])?")


def document_text(document: Mapping[str, Any], comment: str = "") -> str:
    lines = [f"# {line}" for line in comment.splitlines()]
    for key, value in document.items():
        if isinstance(value, list):
            lines += [f"{key}:", *(f"  - {_inline(item)}" for item in value)]
        elif isinstance(value, dict):
            lines += [f"{key}:", *(f"  {name}: {_inline(item)}" for name, item in value.items())]
        else:
            lines.append(f"{key}: {_inline(value)}")
    return "\n".join(lines) + "\n"


def _inline(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
    text = str(value)
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)
