"""Follows the tutorial and the errata how-to as written."""

import json
import os
import re
import shlex
from pathlib import Path

from tests.commands.serving import get, serving
from tests.reading import run, text_of

TUTORIAL = Path(__file__).parents[1] / "docs/tutorial.md"
BLOCK = re.compile(r"^```(\w+) ?(.*)\n((?s:.*?))^```", re.MULTILINE)


def typed(line, fails):
    program, *arguments = shlex.split(line)
    if program == "cd":
        os.chdir(*arguments)
        return ""
    assert program == "cardgen"
    if arguments == ["serve"]:
        with serving(".") as preview:
            assert json.loads(get(preview, "/sheets/ships/vexari-ca.json").body)["pages"]
        return ""
    result = run(*arguments)
    assert result.exit_code == int(fails), result.output
    return result.output


def edit(path, changes):
    text = path.read_text(encoding="utf-8")
    for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", changes, re.MULTILINE):
        lines = "\n".join(line[1:] for line in new.splitlines())
        text, count = re.subn(f"^{re.escape(old)}", lines, text, flags=re.MULTILINE)
        assert count == 1, old
    path.write_text(text, encoding="utf-8")


def follow_the_tutorial():
    output = ""
    for kind, about, body in BLOCK.findall(TUTORIAL.read_text(encoding="utf-8")):
        if kind == "sh":
            output = "".join(typed(line, about == "fails") for line in body.splitlines())
        elif kind == "text":
            assert all(line.strip() in output for line in body.splitlines()), output
        elif kind == "diff":
            edit(Path(about), body)
        else:
            Path(about).parent.mkdir(exist_ok=True)
            Path(about).write_text(body, encoding="utf-8")


def test_the_tutorial_leads_from_an_empty_folder_to_a_book_and_its_first_erratum(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_the_tutorial()
    assert "Heavy Cruiser" in text_of("out/ships/vexari-ca.pdf")
    assert json.loads(run("fire", "ION", "--range", 3, "--json").stdout)["average"] == "16/3"
    book = text_of("vexari.pdf")
    for words in (
        "Vexari Reach",
        "Thursday Club",
        "Ion lance",
        "Talon Cruiser",
        "Spur Frigate",
        "Command Cruiser",
        "The Vexari are traders",
        "Trial of the Lance",
        "a standard shot scores 9 points",
    ):
        assert words in book
    assert "Spur Frigate" in text_of("friday.pdf")
    assert Path("out/counters/empire-vexari.pdf").is_file()
    # One erratum changed the table, the live value and the words around it.
    corrected = "a standard shot scores 8 points, which is enough to worry a frigate"
    assert corrected in text_of("vexari-2.pdf") and corrected in text_of("update/book-pages.pdf")
    assert "scores 9 8 points" in text_of("update/bulletin.pdf")


def test_the_errata_how_to_issues_an_erratum_of_ones_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (TUTORIAL.parent / "how-to/errata.md").read_text(encoding="utf-8")
    steps = page.partition("## Issue one of your own")[2]
    for kind, _, body in BLOCK.findall(steps):
        if kind == "console":
            output = "".join(typed(line.removeprefix("$ "), fails=False) for line in body.splitlines())
        else:
            erratum = Path("errata/E-1.yaml")
            erratum.write_text(re.sub(r"(?m)^  - .*\n", body, erratum.read_text("utf-8")), "utf-8")

    assert "lab boxes 4 → 6, erratum E-1" in output
    assert "Rev. E-1 · 2027-03-01" in text_of("out/ships/example-ca.pdf")
    assert Path("out/reference/sfb.pdf").read_bytes() == Path("first-edition/reference/sfb.pdf").read_bytes()
    assert len(list(Path("update").glob("*.pdf"))) == 5
