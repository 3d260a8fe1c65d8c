"""cardgen fire"""

import re
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.shared import GAME, as_of_option, complete_library, json_option, say

if TYPE_CHECKING:
    from fractions import Fraction


HEXES = click.IntRange(0, 999)
MOST_TURNS = 200
MOST_SHOTS = 40


def _energy(context: click.Context, parameter: click.Parameter, text: str | None) -> "list[Fraction] | None":
    from cardgen.library.numbers import parse_cost
    from cardgen.library.problems import Invalid

    if text is not None and text.count("+") >= MOST_TURNS:
        raise click.BadParameter(f"that is more than {MOST_TURNS} turns")
    try:
        return None if text is None else [parse_cost(turn) for turn in text.split("+")]
    except Invalid:
        raise click.BadParameter(f"{text} is not the energy of each turn; write it like 2+2+1") from None


def _shields(context: click.Context, parameter: click.Parameter, text: str | None) -> list[int] | None:
    if text is not None and not re.fullmatch(r"( *[0-9]{1,3} *,){5} *[0-9]{1,3} *", text):
        raise click.BadParameter(f"{text} is not six shield strengths; write it like 30,24,20,20,20,24")
    return None if text is None else [int(strength) for strength in text.split(",")]


def _target(context: click.Context, parameter: click.Parameter, text: str) -> str:
    from cardgen.library.problems import Invalid
    from cardgen.library.weapons.targets import parse_target

    try:
        return parse_target(text)
    except Invalid as fault:
        raise click.BadParameter(f"{fault.message}; {fault.fix}") from None


@click.command("fire")
@click.argument("label", metavar="WEAPON")
@click.option("--range", type=HEXES, metavar="N", help="True range. Required, unless --column is given.")
@click.option("--column", type=HEXES, metavar="N", help="For a chart whose columns are not range.")
@click.option("--effective-range", type=HEXES, metavar="N", help="The range that the chart is read at.")
@click.option(
    "--library",
    type=click.Path(),
    shell_complete=complete_library,
    help="A folder, or @bundled.  [default: the current folder]",
)
@click.option("--game", type=GAME, help="If both have WEAPON.")
@click.option("--mode", help="Such as overload, bolt or pseudo, or a lesser weapon to fire as.")
@click.option("--arm", callback=_energy, metavar="2+2+1", help="Energy on each turn, reserve power included.")
@click.option(
    "--target",
    default="ship",
    callback=_target,
    help="ship (the default), shuttle, suicide_shuttle, fighter, drone or tachyon_missile.",
)
@click.option("--size-class", type=click.IntRange(0, 7), metavar="N", help="The target's size class.")
@click.option("--dfr", default=0, type=click.IntRange(0, 99), metavar="N", help="Its dogfight rating.")
@click.option("--nimble", is_flag=True, help="The target is a nimble ship.")
@click.option("--ecm", default=0, type=click.IntRange(-999, 999), metavar="N", help="Its ECM, net of ECCM.")
@click.option("--with", "equipment", multiple=True, metavar="NAME", help="UIM or the like. May be repeated.")
@click.option("--mount-range", type=HEXES, metavar="N", help="The mount's maximum range.")
@click.option("--speed", type=HEXES, metavar="N", help="A speed that its seekers are upgraded to.")
@click.option(
    "--shields", callback=_shields, metavar="30,24,...", help="The six shields that a shot envelops."
)
@click.option("--roll", type=int, metavar="N", help="Resolve the shot with this roll, before any shift.")
@click.option(
    "--salvo", type=click.IntRange(1, MOST_SHOTS), metavar="N", help="Add the odds of N such shots."
)
@click.option("--narrow", is_flag=True, help="The salvo shares one roll.")
@as_of_option
@json_option
def command(
    label: str,
    library: str | None,
    game: str | None,
    mode: str | None,
    arm: "list[Fraction] | None",
    equipment: tuple[str, ...],
    mount_range: int | None,
    speed: int | None,
    shields: list[int] | None,
    roll: int | None,
    salvo: int | None,
    narrow: bool,
    as_of: date | None,
    as_json: bool,
    **aim: Any,
) -> None:
    """Say whether a shot is legal, and give its exact odds.

    \b
    Example:
      cardgen fire HDR --range 4 --arm 2+2+3 --ecm 2
      cardgen fire PH-1 --game sfb --range 5 --salvo 6
    """
    import json

    from cardgen.build.open_weapons import open_armoury
    from cardgen.cli.fire_details import details_of
    from cardgen.cli.fire_report import answer_json, answer_text
    from cardgen.rules.weapons.mounted import Refused, mounted
    from cardgen.rules.weapons.query import ask, at_speed, weapons_labelled
    from cardgen.rules.weapons.salvo import narrow_salvo, open_salvo
    from cardgen.rules.weapons.shots import Shot

    has_range = aim["range"] is not None
    if not has_range and aim["column"] is None:
        raise click.UsageError("Missing option '--range'.")
    shot = Shot(aim.pop("range") or 0, **aim)
    if shot.effective < shot.range:
        raise click.UsageError("--effective-range cannot be less than --range.")
    if narrow and not salvo:
        raise click.UsageError("--narrow needs --salvo, to say how many weapons fire.")
    weapons = open_armoury(library, as_of, say)
    weapon, *others = weapons_labelled(weapons, label, game)
    if others:
        raise click.UsageError(f"Both games have a {weapon.label}: add --game sfb or --game fc.")
    gun = mounted(weapon, weapons)._replace(range=mount_range, equipment=tuple(map(str.upper, equipment)))
    if shot.column is not None and not weapon.columns:
        raise click.UsageError(
            f"The columns of the {weapon.label} chart are ranges: use --range, not --column."
        )
    asked = {"weapon": weapon.label, "game": weapon.game}
    try:
        gun = gun if speed is None else at_speed(gun, speed)
        answer = ask(gun, shot, mode, arm)
        aimed, odds = answer.aimed, None
        if salvo:
            odds = narrow_salvo([(gun, aimed)] * salvo) if narrow else open_salvo([aimed] * salvo)
    except Refused as refusal:
        rule = refusal.rule or f"{weapon.name or weapon.label} rules"
        refused = {"legal": False, **asked, "reason": refusal.reason, "rule": rule}
        click.echo(json.dumps(refused, indent=2) if as_json else f"Refused: {refusal}")
        raise SystemExit(1) from None
    if roll is not None and roll not in aimed.dice.rolls:
        raise click.BadParameter(f"{aimed.dice} cannot roll {roll}", param_hint="--roll")
    if shields and not aimed.chart.mode.envelops:
        raise click.UsageError(f"--shields is for a shot that envelops, which {aimed.way.title} does not.")
    if weapon.columns and shot.column is None and aimed.chart.weapon is weapon and weapon.needs_arc:
        raise click.UsageError(f"The {weapon.label} chart goes by {weapon.columns}: give it with --column.")
    details = details_of(gun, shot, aimed, shields, speed)
    if as_json:
        click.echo(json.dumps({"legal": True, **asked, **answer_json(answer, roll, odds, details)}, indent=2))
    else:
        click.echo(answer_text(weapon, shot, answer, roll, odds, details, has_range))
