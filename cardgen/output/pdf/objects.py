"""Adds numbered objects to a PDF. Each function returns the reference to what it added."""

from pydyf import PDF, Object, Stream


def added(pdf: PDF, thing: Object) -> bytes:
    pdf.add_object(thing)
    return bytes(thing.reference)


def added_stream(pdf: PDF, deflated: bytes, **entries: object) -> bytes:
    return added(pdf, Stream([deflated], {"Filter": "/FlateDecode", **entries}))
