import json
import re

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardgen.build.open_library import open_library
from cardgen.cli.new import SIZES
from cardgen.scaffold.starter_files import starter
from tests.reading import build, files_in, run, text_of
from tests.support import CRUISER, write_library


@pytest.fixture
def folder(tmp_path, monkeypatch):
    assert run("new", tmp_path / "my-fleet").exit_code == 0
    monkeypatch.chdir(tmp_path / "my-fleet")
    return tmp_path / "my-fleet"


def add(*arguments):
    result = run("new", *arguments)
    assert result.exit_code == 0, result.output


def sound(folder):
    opened = open_library(str(folder))
    assert opened.problems == ()
    return opened


@pytest.mark.parametrize("game", ["sfb", "fc"])
def test_a_new_library_is_sound_and_builds(tmp_path, game):
    add("--game", game, tmp_path / "far_rim", "--empire", "Ξ: the #1 Host")
    assert sound(tmp_path / "far_rim").library.settings.title == "Far Rim"
    assert build(tmp_path / "far_rim", tmp_path / "out", "--sheets", "cards")["built"] == [
        "ships/ξ-the-1-host-ca.pdf"
    ]
    assert ": THE #1 HOST" in text_of(tmp_path / "out/ships/ξ-the-1-host-ca.pdf").upper()


def test_every_size_of_every_game_prints(folder):
    for game in ("sfb", "fc"):
        for size in SIZES:
            add("ship", f"{game}-{size}", "--game", game, "--size", size)
    designs = sound(folder).library.designs
    boxes = [sum(designs[f"fc-{size}"].ship.systems.values()) for size in SIZES if size != "base"]
    assert boxes == sorted(set(boxes))
    assert len(build(folder, "out", "--sheets", "cards")["built"]) == 13


@pytest.mark.parametrize(("size", "kind"), [("DD", "DD"), ("2", "DN"), ("Light Cruiser", "CL")])
def test_a_size_has_other_names(folder, size, kind):
    add("ship", "a", "--size", size)
    assert sound(folder).library.designs["a"].ship.type == kind


@pytest.mark.parametrize("game", ["sfb", "fc"])
def test_the_commented_lines_work_when_uncommented(folder, game):
    add("ship", "a", "--game", game)
    add("weapon", "ION", "--game", game)
    for path, start in (("ships/a.yaml", "# notes:"), (f"weapons/{game}-ion.yaml", "# examples:")):
        before, _, after = (folder / path).read_text().partition(start)
        (folder / path).write_text(before + re.sub("(?m)^# ", "", start + after))
    library = sound(folder).library
    assert library.designs["a"].refitted
    assert bool(library.designs["a"].fleet) == (game == "fc")
    assert library.armoury[game]["ION"].examples


def test_files_point_to_a_schema_that_accepts_them(folder):
    add("ship", "a", "--game", "fc", "--size", "base")
    add("weapon", "ION")
    add("weapon", "HDR")
    add("erratum", "E-1")
    paths = list(folder.rglob("*.yaml"))
    assert len(paths) == 7
    for path in paths:
        schema = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text())[1]
        validator = jsonschema.Draft7Validator(json.loads((path.parent / schema).read_text()))
        validator.validate(yaml.load(path.read_text(), yaml.BaseLoader))


@pytest.mark.parametrize("name", ["NO", "010", "null", "1e3", "__x", "Ω 1", "2027-01-01"])
def test_awkward_ids_stay_text(folder, name):
    add("ship", name, "--name", f"{name}: [*&] #1 'a' \"b\" {{{{ c }}}}")
    add("erratum", name)
    add("weapon", name.replace(" ", ""))
    opened = sound(folder)
    assert opened.library.designs[name].ship.name == f"{name}: [*&] #1 'a' \"b\" {{{{ c }}}}"
    assert [erratum.id for erratum in opened.errata] == [name]
    assert opened.library.own_weapons == {("sfb", name.replace(" ", "").upper())}


@given(st.text(st.characters(exclude_categories=["C", "Z"]) | st.sampled_from(":#-~,[]'\" "), min_size=1))
def test_any_name_is_read_back_by_plain_yaml(name):
    (content,) = starter("empire", "empire.yaml", empire=name).values()
    assert str(yaml.safe_load(content)["empire"]) == " ".join(name.split())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["."], "already holds a library"),
        (["inner"], "is inside the library"),
        (["ship", "a", "--library", "ships"], "seems to be"),
        (["ship", "EXAMPLE-CA"], "already exists"),
        (["ship", "test-ca"], "already defined"),
        (["ship", "../up"], "cannot name a file"),
        (["ship", "con"], "Windows reserves"),
        (["ship", "a", "--name", "x" * 200], "120"),
        (["ship", "a", "--library", "nowhere"], "does not exist"),
        (["ship", "a", "--library", ".."], "seems to be"),
        (["ship", "a", "--library", "@bundled"], "cannot be changed"),
        (["weapon", "two words"], "cannot be a weapon's label"),
        (["weapon", "A", "--like", "NOSUCH"], "unknown weapon"),
        (["erratum", "E-1", "--date", "01/02/2027"], "ambiguous"),
    ],
)
def test_a_refusal_leaves_everything_as_it_was(folder, arguments, words):
    write_library(folder, CRUISER)
    before = files_in(folder.parent)
    result = run("new", *arguments)
    assert (result.exit_code, files_in(folder.parent)) == (1, before)
    assert words in result.stderr


def test_a_misspelt_command_is_not_taken_for_a_folder(folder):
    result = run("new", "shp", "a")
    assert (result.exit_code, "No such command" in result.stderr) == (2, True)


def test_the_erratums_own_hint_lists_what_it_changes(folder):
    add("erratum", "E-1", "--date", "2027-03-01")
    text = (folder / "errata/E-1.yaml").read_text()
    (folder / "errata/E-1.yaml").write_text(text.replace("to: 135", "to: 140"))
    assert "ships/example-ca.pdf" in run(*re.search("`cardgen (.*?)`", text)[1].split()).stdout


def test_a_file_that_notepad_misnamed_is_pointed_out(folder):
    (folder / "ships/b.yaml.txt").write_text(CRUISER)
    assert "b.yaml.txt:1:1: warning [misnamed-file]" in run("check").stdout


def test_a_folder_may_be_left_out_only_when_empty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".gitignore").write_text("mine")
    add()
    assert len(sound(tmp_path).library.designs) == 1
    assert (tmp_path / ".gitignore").read_text() == "mine"
    assert run("new").exit_code == 2


def test_a_new_ship_keeps_to_its_empires_weapons(tmp_path):
    write_library(tmp_path, "{empire: Host, always_carries: [HDR, ADD], never_carries: [PH-1, PHOT]}")
    add("ship", "a", "--library", tmp_path)
    assert {mount.weapon for mount in sound(tmp_path).library.designs["a"].ship.weapons} == {
        "HDR",
        "ADD",
        "PH-3",
    }


def test_a_ship_can_be_added_beside_a_faulty_one(tmp_path):
    add("ship", "a", "--library", write_library(tmp_path, CRUISER.replace("PH-1", "PH-9")))
    assert "a" in open_library(str(tmp_path)).library.designs


def test_a_built_in_label_amends_the_weapon_and_changes_nothing_yet(folder):
    before = sound(folder).library.armoury["sfb"]["PH-1"]
    add("weapon", "ph-1")
    after = sound(folder).library.armoury["sfb"]["PH-1"]
    assert (after.source.patched, after.name, after.modes) == (True, before.name, before.modes)


def test_an_erratum_fits_between_those_already_there(tmp_path):
    later = "{erratum: E-9, date: 2030-01-01, changes: [{ship: test-ca, set: points, from: 125, to: 130}]}"
    write_library(tmp_path, CRUISER, later)
    add("erratum", "before", "--date", "1 May 2029", "--library", tmp_path)
    add("erratum", "after", "--date", "2031-05-01", "--library", tmp_path)
    assert [erratum.id for erratum in sound(tmp_path).errata] == ["before", "E-9", "after"]
