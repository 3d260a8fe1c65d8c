"""cardgen pack"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import shared
from cardgen.plurals import counted


@click.command("pack")
@click.argument(
    "words", nargs=-1, required=True, metavar="[LIBRARY] SHIP...", shell_complete=shared.complete_library
)
@shared.volume_options("pack.pdf")
@click.option("--title", default="Force roster", show_default=True, help="Heads the roster.")
@click.option(
    "--scale",
    type=click.Choice(["squadron", "fleet"], case_sensitive=False),
    default="squadron",
    show_default=True,
    help="The scale that FC ships fight at.",
)
@shared.sheets_option("cards,tables,forms")
@shared.paper_option
@shared.theme_option
@shared.as_of_option
@shared.print_shop_options
def command(
    words: tuple[str, ...],
    output: Path,
    force: bool,
    title: str,
    scale: str,
    kinds: tuple[str, ...],
    **options: Any,
) -> None:
    """Print a force for a game night.

    The pack has a roster, each ship's card and energy form as it is fitted, those of its pods, and
    the tables of their weapons.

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
    """
    from cardgen.build.books.book_writer import BookRequest
    from cardgen.build.books.pack import PackRequest, make_pack
    from cardgen.build.options import Options

    first = words[0].partition("=")[0]
    names_library = (
        first.startswith("@")
        or (first == "bundled" and len(words) > 1)
        or Path(first).name != first
        or Path(words[0]).is_dir()
    )
    library, *ships = words if names_library else (".", *words)
    if not ships:
        raise click.UsageError("Name at least one ship after the library.")
    job = BookRequest(library, output, Options(**options), force=force)
    with shared.progress_bar() as progress:
        pages = make_pack(job, PackRequest(ships, kinds, title, scale == "fleet"), shared.say, progress)
    shared.say(f"{output}: {counted(pages, 'page')}.")
