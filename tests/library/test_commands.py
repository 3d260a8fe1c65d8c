import json

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator

from cardgen.build.inputs import read_inputs
from cardgen.cli import main
from tests.library.samples import BEAM, FLEET, LANCE, LANCER, erratum, line_of
from tests.library.test_limits import SOUND
from tests.support import write_library


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_check_passes_a_sound_library(tmp_path):
    result = run("check", write_library(tmp_path, *FLEET), "--strict")
    assert (result.exit_code, result.stdout) == (0, "")
    assert result.stderr == "Checked 1 ship, 2 weapons, 0 errata: no problems.\n"


def test_check_gives_place_code_cause_and_fix(tmp_path, monkeypatch):
    monkeypatch.chdir(write_library(tmp_path, LANCER.replace("lab:", "lob:"), LANCE, BEAM))
    line = line_of(LANCER, "lab:")
    result = run("check")
    assert result.exit_code == 1
    assert result.stdout == f"1.yaml:{line}:3: error [unknown-system] unknown system lob; did you mean lab?\n"
    report = json.loads(run("check", "--json").stdout)
    assert report["ok"] is False
    assert report["problems"][0].items() >= {"file": "1.yaml", "line": line, "code": "unknown-system"}.items()


def test_warnings_fail_only_when_strict(tmp_path):
    write_library(tmp_path, LANCER.replace("left_warp: 15", "left_warp: 12"), LANCE, BEAM)
    assert [run("check", tmp_path, *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_check_as_of_a_date(tmp_path):
    write_library(tmp_path, *FLEET, erratum("ship: test-ca, set: crew, to: lots"))
    dates = ("2027-02-28", "1 March 2027", "01/03/2027")
    assert [run("check", tmp_path, "--as-of", date).exit_code for date in dates] == [0, 1, 2]


def test_check_refuses_a_folder_with_nothing_to_check(tmp_path):
    result = run("check", tmp_path)
    assert (result.exit_code, "no YAML files" in result.stderr) == (1, True)


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run("schema").stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def test_the_schema_accepts_sound_files_as_an_editor_parses_them(validator):
    inputs = read_inputs("@bundled")
    texts = [folder.files[path] for folder in (inputs.own, *inputs.bases) for path in folder.yaml_paths()]
    texts += [text for name, text in SOUND.items() if name.endswith(".yaml")]
    texts.append(LANCER.replace("size_class", "Size Class").replace("sfb", "SFB").replace("battery", "BTTY"))
    for text in texts:
        for document in yaml.load_all(text, yaml.CSafeLoader):
            as_json = json.loads(json.dumps(document, default=str))
            assert [error.message for error in validator.iter_errors(as_json)] == []


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("crew", "crwe"),
        ("name: Heavy Cruiser", ""),
        ("sfb", "chess"),
        ("lab: 4", "lab: [4]"),
        ("2 BM 360", "{mont: x}"),
    ],
)
def test_the_schema_refuses_mistakes(validator, clean, typed):
    assert not validator.is_valid(yaml.safe_load(LANCER.replace(clean, typed)))


@pytest.mark.parametrize(
    "kind", ["ship", "weapon", "empire", "erratum", "settings", "system", "arc", "craft"]
)
def test_every_key_has_hover_help(validator, kind):
    keys = validator.schema["definitions"][kind]["properties"]
    assert [key for key, schema in keys.items() if not schema.get("description")] == []
