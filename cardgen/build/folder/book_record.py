"""The manifest's record of what only a book prints, so that `diff` can tell how that has changed."""

from collections.abc import Iterable

from cardgen.build.folder.manifest import Record
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import Selection
from cardgen.digests import digest_bytes
from cardgen.library.prose.model import Passage, Prose


def is_whole(selections: Iterable[Selection]) -> bool:
    """Every ship is printed. Otherwise rule text might tell of one that was left out."""
    return any("cards" in selection.kinds and not selection.only for selection in selections)


def book_record(opened: OpenLibrary) -> Record:
    library = opened.library
    return {
        "errata": {erratum.id: erratum.digest for erratum in opened.errata},
        "files": {path: digest_bytes(content) for path, content in library.assets.items()},
        "texts": {
            path: {
                "passages": [[p.number, p.markdown, list(p.errata), p.struck] for p in prose.passages],
                "pictures": dict(prose.pictures),
            }
            for path, prose in library.texts.items()
        },
    }


def recorded_texts(record: Record) -> dict[str, Prose]:
    """A damaged record raises one of Python's own errors."""

    def passage(line: int, number: object, markdown: object, errata: list[object], struck: object) -> Passage:
        return Passage(
            str(number), str(markdown), line, tuple(map(str, errata)), bool(struck and errata), str(markdown)
        )

    return {
        path: Prose.of(
            path,
            path,
            [passage(line, *each) for line, each in enumerate(text["passages"], 1)],
            {src: str(file) for src, file in text["pictures"].items()},
        )
        for path, text in record["texts"].items()
    }
