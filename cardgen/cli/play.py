"""cardgen play"""

from pathlib import Path
from typing import Any, Literal

import click

from cardgen.cli import shared
from cardgen.cli.force_options import library_and_ships, scale_option, scenario_option, ships_argument
from cardgen.plurals import counted


def _web_page(context: click.Context, parameter: click.Parameter, path: Path) -> Path:
    if path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter(f"{path} must end in .html; `cardgen pack` prints a force as a PDF")
    return path


@click.command("play")
@ships_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="play.html",
    show_default=True,
    callback=_web_page,
    help="The page to write.",
)
@shared.force_option
@scenario_option
@click.option("--title", default="", help="Names the battle.  [default: Battle, or the scenario's name]")
@scale_option
@shared.theme_option
@shared.as_of_option
def command(
    words: tuple[str, ...],
    output: Path,
    force: bool,
    scenario: str,
    title: str,
    scale: Literal["squadron", "fleet"],
    **options: Any,
) -> None:
    """Write a page to play a force from on a screen.

    It shows each ship's card with boxes to tick, scores damage and adds up energy. It is one file,
    which needs no network. Each SHIP is written as for `cardgen pack`.

    \b
    Example:
      cardgen play @bundled "tartelles-ca=Iron Duke" tartelles-dd:2 -o friday.html
      cardgen play @bundled --scenario SL1
    """
    from cardgen.build.books.book_writer import BookRequest
    from cardgen.build.options import Options
    from cardgen.play.battle import Force
    from cardgen.play.page import make_play_page

    library, ships = library_and_ships(words, scenario)
    job = BookRequest(library, output, Options(**options), force=force)
    # Reading the ships gives a better message for any that is past a limit.
    wanted = Force.model_construct(ships=ships, scenario=scenario, scale=scale)
    with shared.progress_bar() as progress:
        count = make_play_page(job, wanted, title, shared.say, progress)
    shared.say(f"{output}: {counted(count, 'ship')}. Open it in a browser.")
