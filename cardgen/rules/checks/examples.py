"""A weapon's examples must play as they say, unless they are overruled or something has superseded them."""

from collections.abc import Callable, Iterator, Sequence

from cardgen.library.edition import Library
from cardgen.library.problems import Invalid, KeyPath, Problem
from cardgen.library.weapons.examples import Example
from cardgen.library.weapons.weapon import Weapon

Earlier = Sequence[tuple[str, Callable[[], Library]]]
"""The id of each erratum in order, with the edition just before it."""


def check_examples(weapon: Weapon, library: Library, earlier: Earlier) -> Iterator[Problem]:
    for index, example in enumerate(weapon.examples):
        if not (fault := _fault(example, weapon, library)):
            continue
        at: KeyPath = ("examples", index, *fault.at)
        name = f"the example of {example.rule}" if example.rule else "this example"
        if cause := _superseded_by(weapon, index, library, earlier):
            message = f"{name} is superseded by {cause}: {fault.message}"
            yield weapon.problem(at, "example-superseded", message, rule=example.rule, severity="note")
        else:
            yield weapon.problem(at, fault.code, f"in {name}, {fault.message}", fault.fix, example.rule)


def _fault(example: Example, weapon: Weapon, library: Library) -> Invalid | None:
    from cardgen.rules.weapons.run_examples import first_failure  # Most libraries have no examples to run.

    try:
        failure = first_failure(example, weapon, library)
    except Invalid as fault:
        return fault
    if failure and not example.overruled:
        fix = "mend the value or the example or, if two clauses disagree, mark one `overruled: <why>`"
        return Invalid("example-fails", failure.what, fix, failure.at)
    if example.overruled and not failure:
        fix = "remove the mark, or change the weapon so that the clause no longer holds"
        return Invalid(
            "overruled-passes", "the play is marked overruled but goes through", fix, ("overruled",)
        )
    return None


def _superseded_by(weapon: Weapon, index: int, library: Library, earlier: Earlier) -> str:
    """What made a sound example false, if it is not the example's own author."""
    example = weapon.examples[index]
    for erratum, edition_before in reversed(earlier):
        before = edition_before()
        old = before.armoury[weapon.game].get(weapon.label)
        if old and example in old.examples and not _fault(example, old, before):
            return f"erratum {erratum}"
    borrowed = weapon.source.patched or (weapon.game, weapon.label) not in library.own_weapons
    built_in = weapon.place("examples", index).file.startswith("@")
    return "this library's changes" if borrowed and built_in else ""
