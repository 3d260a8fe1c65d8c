import subprocess
import sys

import pytest

from cardgen.build.inputs import read_inputs
from cardgen.build.open_library import open_library
from cardgen.errors import CardgenError
from tests.library.samples import BEAM, FLEET
from tests.support import codes, library_of, opened, write_library

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z"/></svg>'


def test_assets_are_held_by_their_path_in_the_library(tmp_path):
    files = {
        "testers/empire.yaml": "{empire: Testers, emblem: ../Art/Our crest.SVG}",
        "cardgen.yaml": "logo: art\\our crest.svg",
        "art/our crest.svg": SVG,
        "art/unused.svg": SVG,
    }
    library = library_of(tmp_path, files=files)
    assert library.empires["testers"].emblem == library.settings.logo == "art/our crest.svg"
    assert library.assets == {"art/our crest.svg": SVG}


@pytest.mark.parametrize(
    "name", ["../crest.svg", "a/../../crest.svg", "{}/crest.svg", "C:\\a.svg", "file:a.svg"]
)
def test_a_file_outside_the_library_is_refused(tmp_path, name):
    (tmp_path / "crest.svg").write_bytes(SVG)
    result = opened(tmp_path / "library", f"empire: Testers\nemblem: '{name.format(tmp_path)}'")
    assert ([problem.code for problem in result.problems], result.library.assets) == (["outside-library"], {})


@pytest.mark.skipif(sys.platform == "win32", reason="making links needs a privilege")
@pytest.mark.parametrize("link", ["crest.svg", "beam.yaml", "art", "templates/page.css"])
def test_a_link_out_of_the_library_is_not_followed(tmp_path, link):
    outside = write_library(tmp_path / "outside", files={"crest.svg": SVG, "beam.yaml": BEAM})
    library = write_library(tmp_path / "library", "# crest.svg", files={"templates/sheet.css": ""})
    (library / link).symlink_to(outside / {"art": "", "templates/page.css": "crest.svg"}.get(link, link))
    assert codes(library) == ["outside-library"]
    assert set(read_inputs(str(library)).own.files) == {"1.yaml", "templates/sheet.css"}


def test_a_missing_file_and_a_wrong_type(tmp_path):
    texts = ("{empire: A, emblem: gone.svg}", "{empire: B, emblem: a.bmp}")
    assert codes(tmp_path, *texts) == ["missing-file", "bad-file-type"]


def test_hidden_folders_and_a_builds_output_are_ignored(tmp_path):
    before = read_inputs(str(write_library(tmp_path, *FLEET))).fingerprint()
    clutter = (".github/ci.yml", "._1.yaml", "venv/pyvenv.cfg", "venv/a.yaml", "out/ships/test-ca.png")
    assert codes(tmp_path, files=dict.fromkeys((*clutter, "out/manifest.json"), "[")) == []
    assert read_inputs(str(tmp_path)).fingerprint() == before


@pytest.mark.parametrize("path", ["1.yaml", "new.yml", "c.csv", "art/é.svg", "templates/a/b.css"])
def test_the_fingerprint_covers_every_input(tmp_path, path):
    write_library(
        tmp_path, "# c.csv art/é.svg", files={"c.csv": "", "art/é.svg": "", "templates/a/b.css": ""}
    )
    before = read_inputs(str(tmp_path)).fingerprint()
    assert read_inputs(str(write_library(tmp_path, files={path: "#"}))).fingerprint() != before


def test_the_fingerprint_needs_no_heavy_imports():
    script = "import sys, cardgen.build.inputs as i; i.read_inputs('@bundled'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert b"cardgen.library.reading.files" in modules
    assert not {b"pydantic", b"yaml"} & set(modules)


def test_files_are_named_as_the_user_would_type_them(tmp_path, monkeypatch):
    write_library(tmp_path / "fleet", files={"a/b.yaml": "what: ever"})
    monkeypatch.chdir(tmp_path)
    names = [open_library(location).problems[0].place.file for location in ("fleet/", ".")]
    assert names == ["fleet/a/b.yaml"] * 2


def test_a_library_must_be_a_folder(tmp_path):
    with pytest.raises(CardgenError, match="does not exist"):
        open_library(str(tmp_path / "gone"))
    with pytest.raises(CardgenError, match="is a file"):
        open_library(str(write_library(tmp_path, BEAM) / "1.yaml"))
