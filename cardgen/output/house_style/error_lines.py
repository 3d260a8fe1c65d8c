"""WeasyPrint sees only filled templates. This traces what it objects to back to a library's own lines."""

import re
from difflib import get_close_matches

from cardgen.decoding import decoded
from cardgen.library.problems import Place, Problem
from cardgen.library.reading.files import TEMPLATES
from cardgen.output.style import HouseStyle

LONGEST_LINE = 400


def place_complained_of(style: HouseStyle, warning: str, css: str) -> Place | None:
    """`css` is the filled stylesheet, if that is what was being read."""
    lines: dict[str, Place] = {}
    for name, content in style.own.items():
        if name.endswith((".css", ".html", ".svg")):
            for number, line in enumerate(decoded(content).splitlines(), 1):
                lines.setdefault(line.strip()[:LONGEST_LINE], Place(style.prefix + TEMPLATES + name, number))
    if css and (position := re.search(r" at (\d+):\d+", warning)):
        filled = "".join(css.split("\n")[int(position[1]) - 1 :][:1]).strip()[:LONGEST_LINE]
        if closest := get_close_matches(filled, lines, 1):
            return lines[closest[0]]
    quoted = re.findall(r"[`']([^`']+)[`']| at ([^\s']+) ?:", warning)
    for text in [*filter(None, map("".join, quoted)), *re.findall("attachment", warning)]:
        # An address has been made absolute, and a declaration's value may have come from the data.
        for part in (text.rstrip("…"), text.rpartition("/")[2], text.partition(":")[0] + ":"):
            if len(part) > 2 and (found := next((line for line in lines if part in line), None)):
                return lines[found]
    return None


def layout_problem(style: HouseStyle, template: str, warning: str) -> Problem | None:
    """For a complaint that points to no line. None if the library has changed nothing that could cause it."""
    suspects = [name for name in style.own if name.endswith((".css", "batch.html"))]
    if not (suspects := [template] if template in style.own else suspects):
        return None
    place, fix = Place(style.prefix + TEMPLATES + suspects[0]), f"check {' and '.join(suspects[:5])}"
    return Problem(place, "bad-template", f"{template} cannot be printed: {warning}", fix)
