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


def paths(page):
    """Each path's fill colour, and the points of each of its closed shapes on the page."""
    raw = pypdfium2.raw
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        channels, shapes, matrix = [ctypes.c_uint() for _ in range(4)], [], path.get_matrix()
        raw.FPDFPageObj_GetFillColor(path, *channels)
        matrix = matrix.multiply(path.container.get_matrix()) if path.container else matrix
        for segment in (
            raw.FPDFPath_GetPathSegment(path, i) for i in range(raw.FPDFPath_CountSegments(path))
        ):
            x, y = ctypes.c_float(), ctypes.c_float()
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                shapes.append([])
            shapes[-1].append(matrix.on_point(x.value, y.value))
        yield "#" + "".join(f"{channel.value:02x}" for channel in channels[:3]), shapes


def is_square(points):
    width, height = (max(axis) - min(axis) for axis in zip(*points, strict=True))
    return len(points) > 3 and abs(width - height) < 0.05


def boxes_by_colour(pdf, page=0):
    """How many squares are filled with each colour, as #rrggbb."""
    counts = Counter()
    for colour, shapes in paths(pypdfium2.PdfDocument(pdf)[page]):
        counts[colour] += sum(map(is_square, shapes))
    return counts
