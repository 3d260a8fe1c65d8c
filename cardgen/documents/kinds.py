"""The registry of documents. A new kind is one module and one line here. Cheap to import."""

from typing import NamedTuple


class DocumentKind(NamedTuple):
    folder: str
    """Where a build puts its sheets."""
    module: str
    """It has `entries(library)`, which gives a SheetEntry for each sheet."""
    of_each_ship: bool = False
    """Each sheet is one ship's, and is taken to the table: a pack prints a copy with that ship's name."""
    is_cut_up: bool = False
    """Nothing may be printed on its back, and it is printed only when `--sheets` asks for it."""


# By the name that `--sheets` takes.
KINDS = {
    "cards": DocumentKind("ships", "cardgen.documents.cards.card", of_each_ship=True),
    "tables": DocumentKind("weapons", "cardgen.documents.weapons.page"),
    "reference": DocumentKind("reference", "cardgen.documents.reference.sheets"),
    "text": DocumentKind("text", "cardgen.documents.prose.texts"),
    "forms": DocumentKind("forms", "cardgen.documents.forms.form", of_each_ship=True),
    "scenarios": DocumentKind("scenarios", "cardgen.documents.scenarios.sheet"),
    "counters": DocumentKind("counters", "cardgen.documents.counters.sheet", is_cut_up=True),
}
USUAL_KINDS = tuple(name for name, kind in KINDS.items() if not kind.is_cut_up)
BOOK_KINDS = tuple(name for name in USUAL_KINDS if name != "forms")
