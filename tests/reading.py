"""Builds libraries through the command line, and reads the PDFs back with tools that did not write them."""

import ctypes
import json
from collections import Counter

import pypdfium2
from click.testing import CliRunner

from cardgen.cli import main


def run(*arguments):
    """A traceback fails the test."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def build(library, out, *options):
    """The JSON report of a build, which must succeed."""
    result = run("build", library, "-o", out, "--json", "--jobs", "1", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def page_sizes(pdf):
    return [tuple(round(side) for side in page.get_size()) for page in pypdfium2.PdfDocument(pdf)]


def page_texts(pdf):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def boxes_by_colour(pdf, page=0):
    """How many closed shapes are filled with each colour, as #rrggbb."""
    raw, counts = pypdfium2.raw, Counter()
    for path in pypdfium2.PdfDocument(pdf)[page].get_objects([raw.FPDF_PAGEOBJ_PATH]):
        channels = [ctypes.c_uint() for _ in range(4)]
        raw.FPDFPageObj_GetFillColor(path, *channels)
        segments = (raw.FPDFPath_GetPathSegment(path, i) for i in range(raw.FPDFPath_CountSegments(path)))
        colour = "#" + "".join(f"{channel.value:02x}" for channel in channels[:3])
        counts[colour] += sum(bool(raw.FPDFPathSegment_GetClose(segment)) for segment in segments)
    return counts
