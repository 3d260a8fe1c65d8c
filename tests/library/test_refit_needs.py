"""Refits that stand alone, or need others."""

import random

import pytest

from tests.library.samples import erratum
from tests.support import CRUISER, library_of, opened


def with_refits(*refits):
    return CRUISER + "refits:\n" + "".join(f"  - {{{refit}}}\n" for refit in refits)


def design_of(folder, *refits, more=()):
    return library_of(folder, with_refits(*refits), *more).designs["test-ca"]


FIRST_LINE = CRUISER.count("\n") + 2
MORE_LABS = "name: B, changes: [{add: systems.lab, value: 2}]"
RACK = "name: B, changes: [{add: weapons, value: 1 ADD}]"


def test_a_refit_needs_the_one_before_unless_it_says_otherwise(tmp_path):
    design = design_of(
        tmp_path, "name: A", "name: B", "name: K, needs: none", "name: U, needs: b, points: -3", "name: V"
    )
    assert [design.needs(n) for n in range(5)] == [(), (0,), (), (0, 1), (0, 1, 3)]


def test_an_independent_refit_is_also_worked_out_alone(tmp_path):
    design = design_of(tmp_path, MORE_LABS, "name: K, needs: none, changes: [{add: systems.lab, value: 1}]")
    assert [ship.systems["lab"] for ship in design.refitted] == [6, 7]
    assert [ship.systems["lab"] for ship in design.alone[1]] == [4, 5]


def test_restating_a_value_does_not_undo_another_refit(tmp_path):
    design = design_of(
        tmp_path,
        "name: B, changes: [{set: shields, to: [30, 24, 22, 22]}, {set: data, to: {Aegis: full}}]",
        "name: K, needs: none, changes: [{set: shields, from: [30, 24, 20, 18], to: [36, 24, 20, 18]},"
        " {set: data, to: {Sabot: fitted}}]",
    )
    assert design.refitted[1].shields == (36, 24, 22, 22, 22, 24)
    assert design.refitted[1].data == {"Aegis": "full", "Sabot": "fitted"}
    assert design.alone[1][1].shields == (36, 24, 20, 18, 20, 24)


def test_independent_refits_follow_an_erratum(tmp_path):
    design = design_of(
        tmp_path,
        "name: B, changes: [{set: shields, to: [30, 24, 22, 22]}]",
        "name: K, needs: none, changes: [{set: shields, to: [36, 24, 20, 18]}]",
        more=[erratum("ship: test-ca, set: shields.4, to: 19")],
    )
    assert design.alone[1][1].shields == (36, 24, 20, 19, 20, 24)
    assert design.refitted[1].shields == (36, 24, 22, 22, 22, 24)


@pytest.mark.parametrize(
    ("refits", "code", "line", "words"),
    [
        (["name: Plus", "name: K, needs: [Puls]"], "unknown-refit", 1, "did you mean Plus?"),
        (["name: B, needs: K", "name: K"], "refit-cycle", 0, "B → K → B"),
        (["name: B, needs: B"], "refit-cycle", 0, "B → B"),
        (["name: B, needs: K", "name: K, needs: none"], "refit-order", 0, "list K first"),
        (
            [RACK, "name: K, needs: none, changes: [{remove: weapons, value: 1 ADD}]"],
            "unstated-need",
            1,
            "write needs: [B]",
        ),
        (
            [MORE_LABS, "name: K, needs: none, changes: [{set: systems.lab, from: 6, to: 8}]"],
            "unstated-need",
            1,
            "only after B",
        ),
        (
            [MORE_LABS, "name: K, needs: none, changes: [{set: systems.lab, to: 5}]"],
            "refits-clash",
            1,
            "systems.lab depends on B",
        ),
        (
            [
                "name: B, changes: [{remove: weapons, value: 2 PH-3 360}]",
                "name: K, needs: none, changes: [{replace: weapons, from: 2 PH-3 360, to: 2 PH-1 360}]",
            ],
            "refits-clash",
            1,
            "weapons depends on B",
        ),
        (
            [RACK, "name: K, needs: none, changes: [{remove: weapons, value: 9 ADD}]"],
            "stale-change",
            1,
            "9 ADD",
        ),
        (["name: B, year: soon", "name: K, needs: B"], "bad-number", 0, "whole number"),
    ],
)
def test_a_faulty_need_is_named_once(tmp_path, refits, code, line, words):
    (problem,) = opened(tmp_path, with_refits(*refits)).problems
    assert (problem.code, problem.place.line) == (code, FIRST_LINE + line)
    assert words in str(problem)


@pytest.mark.parametrize("seed", range(5))
def test_each_refit_adds_its_own_boxes_whatever_it_needs(tmp_path, seed):
    chance, refits, totals = random.Random(seed), [], []
    for index in range(6):
        named = chance.sample(range(index), chance.randint(0, min(index, 2)))
        totals.append({index}.union(*(totals[n] for n in named)))
        needs = f"[{', '.join(f'R{n}' for n in named)}]" if named else "none"
        refits.append(f"name: R{index}, needs: {needs}, changes: [{{add: systems.lab, value: {2**index}}}]")
    design = design_of(tmp_path, *refits)
    assert [after.systems["lab"] for _, after in design.alone] == [4 + sum(2**n for n in t) for t in totals]
