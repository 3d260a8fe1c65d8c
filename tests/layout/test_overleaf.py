"""A card that needs more than one page fills each of them."""

import pytest

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from tests.documents.test_card_zones import DART, bottom, box_ids
from tests.rules.test_damage import GUNBOAT
from tests.support import CRUISER, opened

WEAPONS = "".join(f"\n  - 2 {label} FA" for label in ("FUS", "HB", "PL-S", "PH-2", "PH-4"))
CARRIER = (
    CRUISER.replace("shuttle: 4", "shuttle: 12").replace("weapons:", f"weapons:{WEAPONS}")
    + "carries: [12 dart]\n"
)


def pages_of(folder, *texts, ship="test-ca", theme="colour"):
    pages = SheetPrinter(opened(folder, *texts).or_raise(), Options(theme=theme)).pages(f"ships/{ship}")
    return [{panel.name: panel for panel in page.panels} for page in pages]


def share_filled(page):
    top, end = bottom(page["header"]), page["footer"].y
    return (max(bottom(panel) for name, panel in page.items() if name != "footer") - top) / (end - top)


@pytest.mark.parametrize(("theme", "count"), [("colour", 2), ("low-ink", 2), ("large", 3)])
def test_every_page_of_a_crowded_card_is_well_filled(tmp_path, theme, count):
    pages = pages_of(tmp_path, CARRIER, DART, theme=theme)
    assert len(pages) == count
    assert min(map(share_filled, pages)) > 0.85
    ids = [box for page in pages for panel in page.values() for box in box_ids(panel)]
    assert len(ids) == len(set(ids))


def test_no_phaser_table_is_stretched_across_the_second_page(tmp_path):
    _, second = pages_of(tmp_path, CARRIER, DART)
    widths = [second[f"PH-{n} table"].rectangle[2] for n in (1, 2, 3, 4)]
    assert max(widths) < 0.6 * second["header"].block.width


@pytest.mark.parametrize("theme", ["colour", "low-ink"])
def test_the_first_of_two_pages_keeps_its_zones(tmp_path, theme):
    first, _ = pages_of(tmp_path, CARRIER, DART, theme=theme)
    ship, strip = first["ship diagram"], first["movement strip"]
    assert first["record tracks"].y < first["FUS table"].y < strip.y
    assert first["record tracks"].scale <= max(ship.scale, 1) * 1.05
    assert first["damage tracks"].y >= bottom(ship)
    assert strip.rectangle[2] > 0.8 * first["header"].block.width


def gunboat_with(tracks, boxes=3):
    return GUNBOAT + f"tracks: {{{', '.join(f'T{n}: {boxes}' for n in range(tracks))}}}\n"


def test_a_flotilla_leaves_out_its_damage_chart_before_it_takes_a_second_page(tmp_path):
    [page] = pages_of(tmp_path, gunboat_with(19, boxes=4).replace("DRN-A", "PH-3 FA"), ship="test-pf")
    assert "movement strip" in page
    assert "damage chart" not in page


def test_a_flotilla_of_two_pages_has_all_that_its_boats_share_on_the_second(tmp_path):
    first, second = pages_of(tmp_path, gunboat_with(13), ship="test-pf")
    assert set(first) == {"header", "footer", *(f"boat {n}" for n in range(1, 7))}
    assert {"DISR table", "damage chart", "movement strip"} < set(second)
    assert second["DISR table"].scale > first["boat 1"].scale
