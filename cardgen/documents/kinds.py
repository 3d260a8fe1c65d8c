"""The registry of documents. A new kind is one module and one line here. Cheap to import."""

from typing import NamedTuple


class DocumentKind(NamedTuple):
    folder: str
    """Where a build puts its sheets."""
    module: str
    """It has `entries(library)`, which gives a SheetEntry for each sheet."""
    of_each_ship: bool = False
    """Each sheet is one ship's, and is taken to the table: a pack prints a copy with that ship's name."""


# By the name that `--sheets` takes.
KINDS = {
    "cards": DocumentKind("ships", "cardgen.documents.cards.card", of_each_ship=True),
    "tables": DocumentKind("weapons", "cardgen.documents.weapons.page"),
    "reference": DocumentKind("reference", "cardgen.documents.reference.sheets"),
    "forms": DocumentKind("forms", "cardgen.documents.forms.form", of_each_ship=True),
}
