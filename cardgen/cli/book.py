"""cardgen book"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import shared
from cardgen.plurals import counted


@click.command("book")
@shared.library_argument
@shared.volume_options("book.pdf")
@shared.sheets_option("cards,tables,reference")
@shared.only_option
@shared.paper_option
@shared.theme_option
@shared.as_of_option
@shared.print_shop_options
@shared.jobs_option
def command(
    library: str,
    output: Path,
    force: bool,
    kinds: tuple[str, ...],
    only: tuple[str, ...],
    jobs: int | None,
    **options: Any,
) -> None:
    """Bind a library as one PDF or web page.

    The book has a cover, contents, a chapter for each empire, quick reference and errata. With
    --sheets cards it is just the cards.

    \b
    Example:
      cardgen book my-fleet -o my-fleet.pdf
    """
    from cardgen.build.books.book import make_book
    from cardgen.build.books.book_writer import BookRequest
    from cardgen.build.options import Options, Selection
    from cardgen.errata.book_chapter import errata_chapter

    job = BookRequest(library, output, Options(**options), jobs, force)
    with shared.progress_bar() as progress:
        pages = make_book(job, Selection(kinds, only), errata_chapter, shared.say, progress)
    shared.say(f"{output}: {counted(pages, 'page')}.")
