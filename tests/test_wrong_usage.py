"""Each mistake gets a message that names it and the right exit status, and nothing is written."""

import shlex

import pytest

from tests.reading import files_in, run
from tests.support import CRUISER, write_library

READERS = ["check {}", "book {}", "pack ./{} test-ca", "diff {} --since 2020-01-01"]
ONE_SHEET = "--sheets tables --only ph-3"


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        *((line.format("nowhere"), 1, "does not exist") for line in [*READERS, "build {}"]),
        *((line.format("file"), 1, "is a file") for line in [*READERS, "build {}"]),
        *((line.format("empty"), 1, "no YAML files") for line in READERS),
        ("biuld", 2, "Did you mean 'build'?"),
        ("build lib --sheets decks", 2, "'decks' is not one of"),
        ("build lib -o file", 2, "is a file"),
        ("import file -o file", 2, "is a file"),
        ("diff lib --since 2020-01-01 -o file", 2, "is a file"),
        ("diff lib --since empty", 2, "has no manifest.json"),
        ("book lib -o lib", 2, "is a directory"),
        ("pack lib", 2, "at least one ship"),
        ("new lib", 1, "already holds a library"),
        ("new file/fleet", 1, "file is a file, not a folder"),
        (f"book lib -o file/b.pdf {ONE_SHEET}", 1, "file is a file, not a folder"),
        (f"build lib -o file/out {ONE_SHEET}", 1, "file is a file, not a folder"),
    ],
)
def test_a_mistake_is_named(tmp_path, monkeypatch, line, status, words):
    write_library(tmp_path, files={"lib/ship.yaml": CRUISER, "file": "mine"})
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    before, result = files_in(tmp_path), run(*shlex.split(line))
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr
    assert files_in(tmp_path) == before


def test_options_take_the_spellings_that_the_settings_file_does(tmp_path):
    library = write_library(tmp_path / "lib", CRUISER)
    for folder, options in (("a", "tables --theme colour"), ("b", "Table --theme Color --paper US-Letter")):
        result = run(
            "build", library, "-o", tmp_path / folder, "--only", "ph-3", "--sheets", *options.split()
        )
        assert result.exit_code == 0
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b")
