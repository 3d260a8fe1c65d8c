"""Copies into a finished PDF the fragments that have pictures or gradients, each a PDF of its own."""

import io
from collections.abc import Mapping
from contextlib import ExitStack

import pikepdf
from pikepdf import Dictionary, Name, Object


def with_pictures(content: bytes, resources: int, documents: Mapping[str, bytes]) -> bytes:
    """`resources` is the number of the object in which the pages look for each document by its name."""
    stored: dict[bytes, Object] = {}
    # qpdf copies stream data only when it saves, so each source stays open until then.
    with pikepdf.open(io.BytesIO(content)) as pdf, ExitStack() as sources:
        forms = pdf.get_object(resources, 0).XObject = Dictionary()
        for name, document in sorted(documents.items()):
            source = sources.enter_context(pikepdf.open(io.BytesIO(document)))
            form = forms[name] = pdf.copy_foreign(source.pages[0].as_form_xobject())
            # A logo is in several fragments, and is stored once.
            pictures = form.Resources.get("/XObject", Dictionary())
            for key, picture in list(pictures.items()):
                if picture.get("/Subtype") == Name.Image:
                    mask = picture.SMask.read_raw_bytes() if "/SMask" in picture else b""
                    pictures[key] = stored.setdefault(picture.read_raw_bytes() + mask, picture)
        pdf.save(written := io.BytesIO(), deterministic_id=True, fix_metadata_version=False)
    return written.getvalue()
