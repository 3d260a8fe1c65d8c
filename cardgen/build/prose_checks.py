"""Checks that the pictures which a library's rule text and cover show can be printed."""

from collections.abc import Iterator

from cardgen.library.edition import Library
from cardgen.library.problems import Invalid, Place, Problem
from cardgen.library.prose.texts import find_picture
from cardgen.library.reading.files import Folder


def check_pictures(library: Library, folder: Folder) -> Iterator[Problem]:
    shown: list[tuple[str, Place]] = []
    if library.settings.cover:
        shown.append((library.settings.cover, library.settings.place("cover")))
    for prose in library.texts.values():
        for node, place in prose.placed("image"):
            try:
                shown.append((find_picture(folder, prose.file, str(node.attrs["src"])), place))
            except Invalid as fault:
                yield Problem(place, fault.code, fault.message, fault.fix)
    for path, place in shown:
        from cardgen.output.house_style.pictures import printable_picture

        try:
            printable_picture(folder.files[path])
        except Invalid as fault:
            yield Problem(place, fault.code, f"cannot use {path}: {fault.message}", fault.fix)
