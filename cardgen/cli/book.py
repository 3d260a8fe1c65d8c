"""cardgen book"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import shared
from cardgen.documents.kinds import BOOK_KINDS
from cardgen.plurals import counted

USUAL_GUTTER = 0.75 * 72


@click.command("book")
@shared.library_argument
@shared.volume_options("book.pdf")
@shared.sheets_option(BOOK_KINDS)
@shared.only_option
@shared.paper_option
@shared.theme_option
@shared.as_of_option
@shared.print_shop_options
@click.option(
    "--print-on-demand",
    is_flag=True,
    help="Upright pages with a gutter and no transparency, and the cover as NAME-cover.pdf.",
)
@click.option(
    "--spine",
    callback=shared.length(0.02, 3),
    metavar="LENGTH",
    help="The width of that cover's spine, as your printer gives it.",
)
@click.option(
    "--gutter",
    callback=shared.length(0.5),
    metavar="LENGTH",
    help="The margin beside that spine, from 1/2in to 1in.  [default: 3/4in]",
)
@shared.jobs_option
def command(
    library: str,
    output: Path,
    force: bool,
    kinds: tuple[str, ...],
    only: tuple[str, ...],
    print_on_demand: bool,
    spine: float,
    gutter: float,
    jobs: int | None,
    **chosen: Any,
) -> None:
    """Bind a library as one PDF or web page.

    The book has a cover, contents, a chapter for each empire, quick reference and errata. With
    --sheets cards it is just the cards.

    \b
    Example:
      cardgen book my-fleet -o my-fleet.pdf
    """
    from cardgen.build.books.head_start import head_start
    from cardgen.build.options import Options, Selection

    options = Options(**chosen)
    if (spine or gutter) and not print_on_demand:
        raise click.UsageError("--spine and --gutter need --print-on-demand.")
    if print_on_demand and (output.suffix.lower() != ".pdf" or options.crop_marks):
        raise click.UsageError("--print-on-demand writes a .pdf, and takes no --crop-marks.")
    with head_start(library, options, jobs) as started, shared.progress_bar() as progress:
        from cardgen.build.books.book import make_book
        from cardgen.build.books.book_writer import BookRequest, OnDemand
        from cardgen.errata.book_chapter import errata_chapter

        on_demand = OnDemand(gutter or USUAL_GUTTER, spine) if print_on_demand else None
        job = BookRequest(library, output, options, jobs, force, on_demand, started)
        pages = make_book(job, Selection(kinds, only), errata_chapter, shared.say, progress)
    shared.say(f"{output}: {counted(pages, 'page')}.")
