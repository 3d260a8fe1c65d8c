"""The manifest's records of rule text and of the book. They hold no words that the folder does not print."""

from collections.abc import Iterable, Mapping

from cardgen.build.folder.manifest import Record
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import Selection
from cardgen.digests import digest, digest_bytes
from cardgen.library.prose.model import Passage, Prose


def has_every_ship(selections: Iterable[Selection]) -> bool:
    return any("cards" in selection.kinds and not selection.only for selection in selections)


def book_record(opened: OpenLibrary) -> Record:
    """Digests of what else a book is made from, so that `diff` can tell whether that has changed."""
    assets = opened.library.assets.items()
    return {
        "errata": {erratum.id: erratum.digest for erratum in opened.errata},
        "pictures": sorted(digest(path, digest_bytes(content)) for path, content in assets),
    }


def text_record(prose: Prose) -> Record:
    passages = [[p.number, "" if p.struck else p.markdown, list(p.errata), p.struck] for p in prose.passages]
    return {"path": prose.path, "passages": passages, "pictures": dict(prose.pictures)}


def recorded_texts(files: Iterable[Record], known: Mapping[str, Prose]) -> dict[str, Prose]:
    """What is as in `known` is not read again. A damaged record raises one of Python's own errors."""
    texts = {}
    for record in (file["text"] for file in files if "text" in file):
        path = str(record["path"])
        if path in known and text_record(known[path]) == record:
            texts[path] = known[path]
        else:
            passages = [_passage(line, *each) for line, each in enumerate(record["passages"], 1)]
            pictures = {src: str(file) for src, file in record["pictures"].items()}
            texts[path] = Prose.of(path, path, passages, pictures)
    return texts


def _passage(line: int, number: object, markdown: object, errata: list[object], struck: object) -> Passage:
    ids = tuple(map(str, errata))
    return Passage(str(number), str(markdown), line, ids, bool(struck and ids), typed=str(markdown))
