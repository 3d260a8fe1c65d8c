"""Finds the words and numbers that differ between two printings of a panel, by reading its ink back."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops

from cardgen.compose.page import Block, Page, PlacedPanel
from cardgen.compose.pdf import pdf_of
from cardgen.diagram.model import Rect
from cardgen.render.press import Press
from cardgen.sheets.errata.proof import Highlight

# Less than the gap between two cells of a table, and more than a space.
WORD_SPACE = 2.4
PIXELS_A_POINT = 2
HYPHEN_AT_LINE_END = "\2"  # As PDFium reports it.


class Word(NamedTuple):
    text: str
    rect: Rect


def around(rects: Sequence[Rect]) -> Rect:
    x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(x, y, max(rect.right for rect in rects) - x, max(rect.bottom for rect in rects) - y)


def _alone(block: Block, press: Press) -> pypdfium2.PdfDocument:
    page = Page(block.width, block.height, (PlacedPanel("", block, 0, 0),))
    return pypdfium2.PdfDocument(pdf_of([page], press, ""))


@lru_cache(maxsize=256)
def _words(block: Block, press: Press) -> list[Word]:
    with _alone(block, press) as document:
        text, letters = document[0].get_textpage(), []
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index, loose=True)
            letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).replace(HYPHEN_AT_LINE_END, "-")
            letters.append(Word(letter, Rect(left, block.height - top, right - left, top - bottom)))
    runs = (list(run) for is_gap, run in groupby(letters, lambda letter: letter.text.isspace()) if not is_gap)
    return _unbroken([word for run in runs for word in _joined(run, "", WORD_SPACE / 2)])


def _unbroken(words: Sequence[Word]) -> list[Word]:
    """A narrow column breaks 16–22 after its dash, and a wider one does not."""
    whole: list[Word] = []
    for text, rect in words:
        last = whole[-1] if whole else None
        if last and len(last.text) > 1 and last.text[-1] in "–-" and rect.y > last.rect.y + rect.height / 2:
            is_stacked = rect.right > last.rect.x
            whole[-1] = Word(last.text + text, around([last.rect, rect]) if is_stacked else rect)
        else:
            whole.append(Word(text, rect))
    return whole


def _joined(words: Sequence[Word], between: str, gap: float) -> list[Word]:
    """Neighbours on one line become one."""
    joined: list[Word] = []
    for text, rect in words:
        last = joined[-1].rect if joined else None
        if last and -gap < rect.x - last.right < gap and abs(rect.y - last.y) < rect.height / 3:
            joined[-1] = Word(joined[-1].text + between + text, around([last, rect]))
        else:
            joined.append(Word(text, rect))
    return joined


def changed_words(old: Block, new: Block, press: Press) -> Iterator[Highlight]:
    before, after = _words(old, press), _words(new, press)
    was, now = [word.text for word in before], [word.text for word in after]
    edits = [
        edit for edit in SequenceMatcher(None, was, now, autojunk=False).get_opcodes() if edit[0] != "equal"
    ]
    changed = [index for _, _, _, start, end in edits for index in range(start, end)]
    gaps = [start for tag, _, _, start, _ in edits if tag == "delete"]
    if len(was) == len(now):
        # Tables repeat their numbers, so the longest match may slide along a row. Cell by cell is truer.
        in_place = [index for index in range(len(now)) if was[index] != now[index]]
        if len(in_place) <= 2 * len(changed) or _same_grid(before, after):
            changed, gaps = in_place, []
    yield from (Highlight(word.rect) for word in _joined([after[i] for i in changed], " ", WORD_SPACE))
    for index in gaps if after else ():
        beside = after[max(index - 1, 0)].rect
        yield Highlight(
            Rect(beside.right + 1.5 if index else beside.x - 3, beside.y, 1.5, beside.height), "loss"
        )


def _same_grid(before: Sequence[Word], after: Sequence[Word]) -> bool:
    return all(abs(one.rect.y - other.rect.y) < 1 for one, other in zip(before, after, strict=True))


def changed_area(old: Block, new: Block, press: Press) -> Iterator[Highlight]:
    """For what has no words, such as the curve of a plot. The blocks are of one size."""
    pictures = []
    for block in (old, new):
        with _alone(block, press) as document:
            pictures.append(document[0].render(scale=PIXELS_A_POINT).to_pil().convert("RGB"))
    if corners := ImageChops.difference(*pictures).getbbox():
        left, top, right, bottom = (pixels / PIXELS_A_POINT for pixels in corners)
        yield Highlight(Rect(left, top, right - left, bottom - top), "area")
