"""A ship list reads the same however a spreadsheet wrote its numbers or ordered its weapon columns."""

import random
from itertools import permutations

import pytest

from cardgen.library.problems import ProblemsError
from tests.commands.test_import import SLOTS, grid, imported, row, tabbed

FIRST = 18
LAST = FIRST + 3 * SLOTS


def cutter(folder, lines):
    result, library = imported(folder, tabbed(lines))
    assert not result.problems
    return library.designs["v-ct"].ship


def mounts(ship):
    return sorted((mount.count, mount.weapon, mount.arc or "", mount.reloads or 0) for mount in ship.weapons)


def rearranged(lines, order):
    return [[*line[:FIRST], *(line[FIRST + n] for n in order), *line[LAST:]] for line in lines]


WANTED = [(1, "ADD", "", 2), (2, "DISR", "FA", 0), (2, "PH-1", "FA+L", 0)]


def test_numbers_may_have_exponents(tmp_path):
    figures = {"BPV": "1.25E+02", "Move_Cost": "3,30E-01", "Shield_1": "1.90e+01", "Shield_Total": "8.6E+01"}
    ship = cutter(tmp_path, grid(row(["2.00E+00 Dis2 FA", "1 ADD12 2.00E+00"], **figures)))
    assert (ship.points.combat, ship.move_cost * 3, ship.shields[0]) == (125, 1, 19)
    assert mounts(ship) == WANTED[:2]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_three_columns_of_a_mount_may_be_in_any_order(tmp_path, order):
    order = [3 * slot + step for slot in range(SLOTS) for step in order]
    assert mounts(cutter(tmp_path, rearranged(grid(row())[1:], order))) == WANTED


def test_scattered_columns_need_numbers(tmp_path):
    lines, order = grid(row())[1:], random.Random(1).sample(range(3 * SLOTS), 3 * SLOTS)
    with pytest.raises(ProblemsError, match="side by side or numbered alike"):
        cutter(tmp_path, rearranged(lines, order))
    lines[0][FIRST:LAST] = [f"{kind} {n + 1}" for n in range(SLOTS) for kind in ("Num", "Weapon", "Arc")]
    assert mounts(cutter(tmp_path, rearranged(lines, order))) == WANTED
