"""cardgen pack"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import shared
from cardgen.cli.force_options import library_and_ships, scale_option, scenario_option, ships_argument
from cardgen.documents.kinds import KINDS
from cardgen.plurals import counted


@click.command("pack")
@ships_argument
@shared.volume_options("pack.pdf")
@scenario_option
@click.option(
    "--damage",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Cross off the damage in a battle that a play page saved. With no SHIP, print its force.",
)
@click.option(
    "--title", default="", help="Heads the roster.  [default: Force roster, or the scenario's name]"
)
@scale_option
@shared.sheets_option(("cards", "tables", "forms"))
@shared.paper_option
@shared.theme_option
@shared.as_of_option
@shared.print_shop_options
def command(
    words: tuple[str, ...],
    output: Path,
    force: bool,
    scenario: str,
    damage: Path | None,
    title: str,
    scale: str,
    kinds: tuple[str, ...],
    **options: Any,
) -> None:
    """Print a force or a scenario for a game night.

    The pack has a roster, each ship's card and energy form as it is fitted, those of its pods, and
    the tables of their weapons. With --scenario it has the map, the rules, all that for each side,
    the quick reference and counters, unless --sheets asks for less.

    \b
    Each SHIP is one of:
      lan-dd               one of that id
      lan-dd:3             three of it
      lan-dd=Ajax,Hector   one for each name
      d7+B+K               with those refits, and any that they need
      raider+PHOT+DRN-A    with those weapons in its option mounts, in order

    \b
    Example:
      cardgen pack @bundled "tartelles-ca=Iron Duke" tartelles-dd:2 -o friday.pdf
      cardgen pack @bundled --scenario SL1
      cardgen pack @bundled --damage battle-turn-6.json
    """
    from cardgen.build.books.book_writer import BookRequest
    from cardgen.build.books.pack import PackRequest, make_pack
    from cardgen.build.options import Options

    library, ships = library_and_ships(words, scenario, has_battle=bool(damage))
    if scenario and not shared.was_given("kinds"):
        kinds = tuple(KINDS)
    order = PackRequest(ships, kinds, title, scale == "fleet", scenario)
    if damage:
        from cardgen.play.crossed_off import with_damage

        if shared.was_given("scale") and not ships:
            raise click.UsageError("A saved battle gives its own scale, so leave out --scale.")
        if "cards" not in kinds:
            raise click.UsageError("Damage is crossed off on the cards, so add cards to --sheets.")
        order = with_damage(order, damage, shared.say)
    job = BookRequest(library, output, Options(**options), force=force)
    with shared.progress_bar() as progress:
        pages = make_pack(job, order, shared.say, progress)
    shared.say(f"{output}: {counted(pages, 'page')}.")
