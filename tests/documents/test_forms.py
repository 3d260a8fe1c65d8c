import re

import pytest

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.forms.form import energy_form_sheet
from cardgen.layout.pagination import pages_of
from cardgen.output.pdf.writer import pdf_of
from tests.reading import page_texts
from tests.support import CRUISER, opened


def form(folder, ship, *texts, ship_name="", theme="colour"):
    """The text of each page."""
    printer = SheetPrinter(opened(folder, ship, *texts).or_raise(), Options(theme=theme))
    sheet = energy_form_sheet(printer.library.designs["test-ca"], printer.library, ship_name)
    pages = pages_of(sheet, printer.draft("forms/test-ca").footer, "letter", printer.renderer)
    return page_texts(pdf_of(pages, printer.renderer, sheet.title))


def armed(*mounts):
    return CRUISER.replace("weapons:\n", "weapons:\n" + "".join(f"  - {mount}\n" for mount in mounts))


@pytest.mark.parametrize(("theme", "turns"), [("colour", 10), ("low-ink", 10), ("large", 8)])
def test_a_form_has_the_ship_s_own_figures(tmp_path, theme, turns):
    ship = armed("2 HDR FA", "1 DRN-A").replace("move_cost: 1", "move_cost: 2/3") + "cloak_cost: 18\n"
    [page] = form(tmp_path, ship, theme=theme)
    assert f"Turn {turns} " in page and f"Turn {turns + 1} " not in page
    for words in (
        "1 Warp power 30",
        "3 Reactor power –",
        "4 Total power 34",
        "5 Batteries available 4",
        "7 Life support 1",
        # Four phaser-1s at 1, and two phaser-3s at ½.
        "9 Phaser capacitor 5",
        "A shot draws 1 for PH-1 · ½ for PH-3",
        "HDR: standard 2+2, hold 1 · overload 2+4, hold 2",
        "A HDR FA 2+2 hold 1 B HDR FA 2+2 hold 1 11 Shields 1+1",
        "Shield #4 18",
        "14 Movement ⅔",
        "High energy turn 3⅓ · Erratic manoeuvres 4",
        "Cloak 18",
        "21 Battery power used",
    ):
        assert words in page
    assert "DRN-A" not in page
    assert "†" not in page


def test_refits_stand_beside_the_figures_that_they_change(tmp_path):
    refit = """\
refits:
  - name: Plus
    changes:
      - {set: systems.apr, to: 2}
      - {remove: weapons, value: 1 PL-G FA}
      - {add: weapons, value: 1 PL-S FA}
      - {add: weapons, value: 1 PL-F LP}
      - {add: weapons, value: 2 PH-1 RA}
"""
    [page] = form(tmp_path, armed("1 PL-G FA") + refit)
    for words in (
        "Warp power 30",
        "Total power Refit: 36 34",
        "Phaser capacitor Refit: 7 5",
        "A PL-G FA Refit: PL-S 2+2+3",
        "B PL-F LP Refit: added 1+1+3",
        "PL-S: standard 2+2+4, hold 2",
    ):
        assert words in page


def test_a_weapon_that_a_refit_removes_says_so(tmp_path):
    refit = "refits: [{name: Scout, changes: [{remove: weapons, value: 1 DISR RA}]}]\n"
    [page] = form(tmp_path, armed("1 DISR FA", "1 DISR RA") + refit)
    assert "A DISR FA 2 B DISR RA Refit: removed 2" in page


def test_a_figure_that_rests_on_a_provisional_value_has_a_dagger(tmp_path):
    [page] = form(tmp_path, CRUISER + "provisional: [systems.left_warp, size_class]\n")
    for words in ("Warp power 30†", "Impulse power 4 ", "Total power 34†", "Life support 1†", "Provisional"):
        assert words in page


@pytest.mark.parametrize("each", [4, 6, 30])
def test_any_number_of_weapons_fits_one_page(tmp_path, each):
    [page] = form(tmp_path, armed(f"{each} PHOT FA", f"{each} DISR LS", f"{each} DISR RS"))
    lines = re.findall(r"(?:\b[A-Z]+|(\d+)) (?:PHOT FA|DISR [LR]S)", page)
    assert sum(int(count or 1) for count in lines) == 3 * each


def test_a_ship_s_name_is_written_in(tmp_path):
    [page] = form(tmp_path, CRUISER, ship_name="<Ωmega> & Sons")
    assert "<Ωmega> & Sons" in page
    assert "Heavy Cruiser" in page


def test_a_library_s_own_lines_run_on_to_a_second_page(tmp_path):
    lines = "".join(f"  - {{name: Line {n}.}}\n" for n in range(1, 60))
    first, second = form(
        tmp_path, CRUISER, f"rules: sfb\nenergy_form:\n{lines}  - {{name: All, holds: total}}\n"
    )
    assert re.findall(r"Line (\d+)\.", first + second) == [str(n) for n in range(1, 60)]
    assert "60 All 34" in second
    assert "Turn 10" in second


def test_words_too_long_for_their_column_go_under_it(tmp_path):
    weapon = "weapon: SLOW\ngame: sfb\nmodes: {standard: {arm: 1-5+1-5+1-5+1-5, damage: 9}}\n"
    name = "Energy held back for whatever the other side may do later in this very turn"
    rules = f"rules: sfb\nenergy_form: [{{name: {name}}}, {{name: Guns, holds: heavy_weapons}}]\n"
    [page] = form(tmp_path, armed("1 SLOW FA"), weapon, rules)
    assert name in page
    assert "A SLOW FA 1–5+1–5+1–5+1–5" in page
