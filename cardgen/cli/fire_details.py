"""What `cardgen fire` says of a shot besides its odds: its flight, its spread and its effects."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.library.numbers import amount_text
from cardgen.plurals import counted
from cardgen.rules.weapons.enveloping import enveloped
from cardgen.rules.weapons.mounted import Mounted
from cardgen.rules.weapons.query import impulses_to_fly
from cardgen.rules.weapons.shots import Aimed, Shot


class Detail(NamedTuple):
    key: str
    value: object
    """As JSON gives it."""
    lines: tuple[tuple[str, str], ...]
    provisional: bool = False


def details_of(
    gun: Mounted, shot: Shot, aimed: Aimed, shields: Sequence[int] | None, speed: int | None
) -> list[Detail]:
    """`speed` is the upgrade that was asked for, if any."""
    return [*_effects(aimed), *_flight(gun, shot, aimed, speed), *_spread(aimed, shields)]


def _is_provisional(aimed: Aimed, *path: str | int) -> bool:
    return aimed.chart.weapon.has_provisional("modes", aimed.chart.key, *path)


def _effects(aimed: Aimed) -> Iterator[Detail]:
    mode = aimed.chart.mode
    for key, text in (("scores", mode.scores), ("effect", mode.effect)):
        if text:
            yield Detail(key, text, ((key.title(), text),), _is_provisional(aimed, key))
    if launches := aimed.way.mode.launches:
        text = f"{launches.count} {launches.weapon}, each at a different target"
        yield Detail("launches", dict(launches), (("Launches", text),), aimed.provisional)
    if rows := {heading: cells[aimed.column] for heading, cells in mode.printed_rows.items()}:
        yield Detail("rows", rows, tuple(rows.items()), _is_provisional(aimed, "printed_rows"))


def _flight(gun: Mounted, shot: Shot, aimed: Aimed, speed: int | None) -> Iterator[Detail]:
    flight, impulses = aimed.chart.mode.flight, impulses_to_fly(gun, aimed, shot.range)
    if flight and impulses is not None:
        guessed = gun.weapon.has_provisional("speed_upgrades") if speed else _is_provisional(aimed, "flight")
        text = f"speed {flight.speed}, {counted(impulses, 'impulse')}"
        yield Detail("flight", {"speed": flight.speed, "impulses": impulses}, (("Flight", text),), guessed)


def _spread(aimed: Aimed, shields: Sequence[int] | None) -> Iterator[Detail]:
    """Only where every hit scores the same."""
    hits = {result for result in aimed.results.values() if result is not None}
    if len(hits) != 1 or (hit := hits.pop()).dice:
        return
    if hit.splash:
        yield Detail("splash", list(map(str, hit.splash)), (("Splash", str(hit)),), aimed.provisional)
    if aimed.chart.mode.envelops:
        shares = enveloped(aimed.chart.mode, hit.fixed, shields)
        text = ", ".join(map(amount_text, shares.by_shield))
        if shares.left_over:
            text += f", and {amount_text(shares.left_over)} that the owner places"
        elif not shields and len(set(shares.by_shield)) > 1:
            text += ", if the first is the weakest"
        value = {"by_shield": list(map(str, shares.by_shield)), "left_over": str(shares.left_over)}
        yield Detail("shields", value, (("Shields", text),), aimed.provisional)
