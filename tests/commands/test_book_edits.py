"""After each kind of edit to a supplement, its sheets and its book are those of a clean run."""

import io
from random import Random

from PIL import Image

from tests.commands.test_build_edits import BLOCK, WEDGE, Publisher, errata
from tests.reading import build, run
from tests.test_stored import STORED

LIBRARY = STORED / "format-2/library"
NAMES = ("test-cv", "testers", "introduction", "pk", "S1")
SHEETS = ("--sheets", "cards,text,scenarios,counters", *(f"--only={name}" for name in NAMES))


def png(colour):
    Image.new("RGB", (30, 20), colour).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def edited(name, old, new):
    text = (LIBRARY / name).read_text("utf-8")
    assert old in text
    return name, text.replace(old, new)


FIRST = {file.name: [file.read_text("utf-8")] for file in LIBRARY.glob("*.*")} | {
    "art/pike.svg": [WEDGE],
    "art/map.png": [png("red")],
    "duel.md": ["**(S1.1) Length:** It ends when one ship is left.\n\n![The map](art/map.png)\n"],
}
# The edits of one step reach different sheets, so that none hides a sheet that another has left stale.
STEPS = [
    [edited("parts.yaml", "each: 2", "each: 3"), edited("introduction.md", "*list*", "*item*")],
    [edited("shock.csv", "1,2", "1,3"), edited("duel.yaml", "2020", "1818"), edited("pike.md", "Y150", "Y1")],
    [edited("ships.yaml", "lab: 4", "lab: 3"), edited("pike.yaml", "[9, 7]", "[8, 7]")],
    [("art/pike.svg", BLOCK), ("art/map.png", png("blue"))],
    [
        ("e5.yaml", errata("E-5", "{clause: E9.21, replace: text, from: takes, to: needs}")[1]),
        ("e6.yaml", errata("E-6", "{craft: dart, set: points, to: 11}")[1]),
    ],
    [("e7.yaml", errata("E-7", "{arc: BFX, set: covers, to: [FA]}")[1])],
    [("empire.yaml", "{empire: Testers, colour: '#802020'}")],
]


def book(library, file):
    result = run("book", library, "-o", file, "--jobs", "1", *SHEETS)
    assert result.exit_code == 0, result.output
    return file.read_bytes()


def test_a_run_of_edits_to_a_supplement(tmp_path, monkeypatch):
    publisher = Publisher(tmp_path, monkeypatch, FIRST)
    build(publisher.library, publisher.out, *SHEETS)
    last = book(publisher.library, tmp_path / "book.pdf")
    for step in Random(3).sample(STEPS, len(STEPS)):
        for name, content in step:
            publisher.save(name, content)
        publisher.assert_as_clean(*SHEETS)
        ours = book(publisher.library, tmp_path / "book.pdf")
        with monkeypatch.context() as patched:
            patched.setenv("CARDGEN_CACHE_DIR", str(publisher.clean / "cache"))
            assert last != ours == book(publisher.library, publisher.clean / "book.pdf"), step
        last = ours
