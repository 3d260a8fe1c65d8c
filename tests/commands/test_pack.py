import re

import pytest

from tests.commands.volumes import FRIGATE, NOTICE, links, made, two_fleets
from tests.reading import page_sizes, page_texts, run, text_of
from tests.support import write_library


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return two_fleets(tmp_path_factory.mktemp("library"))


def test_each_copy_has_its_own_card_and_form(library, tmp_path):
    pack = made("pack", library, tmp_path / "p.pdf", "TEST-CA:3=Iron Duke, Ajax", "--title", "Friday")
    roster, *others = page_texts(pack)
    assert "Friday" in roster
    assert "3 ships Total 375 points" in roster
    for name, card, form in zip(("Iron Duke", "Ajax", "CA #3"), others[0:6:2], others[1:6:2], strict=True):
        assert all(words in card for words in (name, "BRIDGE", "Rev. E-7"))
        assert all(words in form for words in (name, "Energy allocation"))
    assert [page for _, page in links(pack, 0)] == [1, 3, 5]
    assert len(others) == 8
    assert "Phaser-1" in others[6]
    assert "Phaser-3" in others[7]
    assert all(NOTICE in text for text in others)


@pytest.mark.parametrize("options", [(), ("--duplex",)])
def test_the_roster_gives_the_number_that_is_printed_on_each_card(library, tmp_path, options):
    ships = "test-ca=Ajax,Hector", "rim-ff=Ash,Elm,Oak"
    texts = page_texts(made("pack", library, tmp_path / "p.pdf", *ships, *options))
    assert all(text.endswith(f" {number}") for number, text in enumerate(texts, 1) if text)
    for name in ("Ajax", "Hector", "Ash", "Elm", "Oak"):
        first = next(number for number, text in enumerate(texts[1:], 2) if name in text)
        assert re.search(rf"{name} .*? page (\d+)", texts[0])[1] == str(first)


def test_a_refit_adds_its_points_and_its_tables(library, tmp_path):
    plain = made("pack", library, tmp_path / "1.pdf", "test-sc", "--sheets", "tables")
    refitted = made("pack", library, tmp_path / "2.pdf", "test-sc+plus", "test-sc", "--sheets", "tables")
    assert "Anti-drone" not in text_of(plain)
    assert "Anti-drone" in text_of(refitted)
    assert "Total 169 points These are combat values. The economic values come to 209." in text_of(refitted)


@pytest.mark.parametrize(
    ("scale", "other", "total"), [("Squadron", "Fleet", 210), ("Fleet", "Squadron", 105)]
)
def test_fc_cards_go_two_to_a_sheet_at_one_scale(scale, other, total, library, tmp_path):
    pack = made(
        "pack", library, tmp_path / "p.pdf", "rim-ff=Ash,Elm,Oak", "--scale", scale, "--sheets", "cards"
    )
    roster, first, second = page_texts(pack)
    assert f"Total {total} points" in roster
    assert set(page_sizes(pack)) == {(612, 792)}
    assert (first.count(scale), second.count(scale), other in first) == (2, 1, False)
    assert ("Ash" in first, "Elm" in first, "Oak" in second) == (True, True, True)


def test_in_duplex_nothing_shares_a_leaf_with_a_card(library, tmp_path):
    pack = made(
        "pack", library, tmp_path / "p.pdf", "rim-ff", "test-ca", "--duplex", "--sheets", "cards,forms"
    )
    roster, blank, ssd, behind_ssd, form, behind_form, front, back = page_texts(pack)
    assert (blank, behind_ssd, behind_form) == ("", "", "")
    assert all(words in roster for words in ("Total 125 points", "Total 70 points"))
    assert ("BRIDGE" in ssd, "Energy allocation" in form) == (True, True)
    assert ("Squadron" in front, "Fleet" in back) == (True, True)


def test_the_library_defaults_to_the_current_folder(library, tmp_path, monkeypatch):
    monkeypatch.chdir(library)
    assert "Frigate" in text_of(made("pack", "rim-ff", tmp_path / "p.pdf", "--sheets", "cards"))
    assert run("pack", library).exit_code == 2


def test_every_faulty_ship_is_reported_at_once(library, tmp_path):
    faults = {
        "test-ac": "did you mean test-ca?",
        "test-ca:0": "from 1 to 200",
        "test-ca:two": "from 1 to 200",
        "test-ca:1=A,B": "2 names for 1",
        "test-sc+Minus": "it has Plus",
        "test-ca=" + "x" * 121: "limit of 120",
    }
    result = run("pack", library, *faults, "-o", tmp_path / "p.pdf")
    assert result.exit_code == 1
    for line, (order, cause) in zip(result.stderr.splitlines(), faults.items(), strict=True):
        assert line.startswith(order)
        assert cause in line
    assert "at most 200" in run("pack", library, "test-ca:200", "rim-ff", "-o", tmp_path / "p.pdf").stderr
    assert not list(tmp_path.iterdir())


def test_what_a_ship_lacks_is_said(tmp_path):
    library = write_library(
        tmp_path / "library", FRIGATE.partition("fleet_scale")[0].replace("points: 70\n", "")
    )
    result = run("pack", library, "rim-ff", "--scale", "fleet", "-o", tmp_path / "p.pdf")
    assert (result.exit_code, "no Fleet scale" in result.stderr) == (1, True)
    pack = made("pack", library, tmp_path / "p.pdf", "rim-ff", "--sheets", "cards")
    assert "No total There is no point value for the Rim Frigate." in text_of(pack)
