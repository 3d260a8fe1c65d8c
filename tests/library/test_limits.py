"""Input past a limit is refused, and no input at all gives a traceback."""

import io
import json
import random
import re
import subprocess
import sys
import zipfile

import pytest

from cardgen.build.inputs import Inputs, read_inputs
from cardgen.build.open_library import open_library
from cardgen.library.reading.files import Folder
from tests.library.samples import BEAM, LANCE, LANCER, erratum
from tests.library.test_charts import CSV, REAL
from tests.library.test_variants import REFITS
from tests.support import write_library

CAPPED_CHECK = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from cardgen.cli import (main)
main(["check", sys.argv[1], "--json"])
"""


def zip_bomb():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(20_000_000))
    return content.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_each_limit_holds_under_a_cap_on_memory_and_time(tmp_path):
    laughs = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 15))
    doubling = "[{add: notes, value: [a, b, c]}" + ", {add: notes, value: x}" * 600 + "]"
    past = {
        "large.yaml": "#" * 4_000_001,
        "deep.yaml": "a: " + "{a: " * 900,
        "laughs.yaml": laughs,
        "wide.yaml": "ship: wide\nnotes: [" + "x," * 30_000 + "]",
        "chain.yaml": "".join(f"---\n{{ship: s{n}, like: s{n + 1}}}\n" for n in range(2000)),
        "boxes.yaml": "{ship: boxes, like: test-ca, systems: {lab: 900, cargo: 900}}",
        "stores.yaml": "{ship: stores, like: test-ca, probes: 101}",
        "arc.yaml": f"{{ship: arc, like: test-ca, weapons: [1 LNC {'L+R+' * 6}L]}}",
        "name.yaml": f"{{ship: long, like: test-ca, name: {'x' * 200}}}",
        "changes.yaml": f"{{ship: changes, like: test-ca, changes: {doubling}}}",
        "bomb.xlsx": zip_bomb(),
    }
    texts = (LANCER, LANCE, BEAM, REAL % "bomb.xlsx", "{ship: s2000, like: test-ca}")
    script = [sys.executable, "-c", CAPPED_CHECK, str(write_library(tmp_path, *texts, files=past))]
    result = subprocess.run(script, capture_output=True, check=False)
    problems = json.loads(result.stdout)["problems"]
    assert {(p["file"].rpartition("/")[2], p["code"]) for p in problems} == {(f, "over-limit") for f in past}


SOUND = {
    "ship.yaml": LANCER + REFITS + "provisional: [crew, shields.2]\nlayout: {place: {lab: aft}}\n",
    "variant.yaml": "ship: cc\nlike: test-ca\nchanges: [{set: points.combat, to: 9}]",
    "weapons.yaml": "---\n".join([LANCE, BEAM, REAL % "real.csv"]),
    "real.csv": CSV,
    "cardgen.yaml": "title: Mine\nfonts: {}\nuncharted: {arcs: [Q]}\n",
    "empire.yaml": "empire: Testers\ncolour: '#123'\nalways_carries: [LNC]\n",
    "rules.yaml": "rules: sfb\nfire_control: 1\nlife_support: {3: 1}\n",
    "errata.yaml": erratum(
        "weapon: LNC, set: modes.standard.damage.3-4, from: 7, to: 6",
        "weapon: RL, set: chart, to: real.csv",
        "ship: test-ca, replace: weapons, from: 2 LNC FA, to: 3 LNC FA",
        "ship: cc, add: provisional, value: systems",
        "ship: cc, set: refits.Plus.year, to: 170",
    ),
}
BASES = read_inputs("@bundled").bases
ODD = [
    "",
    "[]",
    "{}",
    "[a]",
    "{a: b}",
    "[[1]]",
    "~",
    "-",
    "0",
    "-1",
    "1/0",
    "9" * 5000,
    "²",
    "٣",
    "''",
    "(1)",
    ".",
]


def read(files):
    return open_library(
        "", inputs=Inputs(Folder("", {name: text.encode() for name, text in files.items()}), BASES)
    )


def mutated(chance):
    files = dict(SOUND)
    words = re.findall(r"[\w.-]+", "".join(SOUND.values()))
    for name in chance.choices(list(files), k=chance.randint(1, 3)):
        pattern = chance.choice([r"[\w.-]+", r"\w+", r"(?<=: ).+", r"\[.*?\]|\{.*?\}", r".+\n"])
        if spans := [each.span() for each in re.finditer(pattern, files[name])]:
            start, end = chance.choice(spans)
            files[name] = files[name][:start] + chance.choice(chance.choice([ODD, words])) + files[name][end:]
    return files


def test_mutated_libraries_give_placed_problems_and_no_traceback():
    assert read(SOUND).problems == ()
    refused = 0
    for seed in range(200):
        files = mutated(random.Random(seed))
        editions = read(files)
        editions.edition(0)
        assert all(problem.place.file in files and problem.message for problem in editions.problems), seed
        refused += bool(editions.problems)
    assert refused > 100
