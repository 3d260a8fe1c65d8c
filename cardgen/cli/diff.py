"""cardgen diff"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import shared


@click.command("diff")
@shared.library_argument
@click.option(
    "--since",
    required=True,
    metavar="DATE|ERRATUM|OLD_DIR",
    help="The older edition: as of a date, as it stood with an erratum, or a folder that build wrote.",
)
@click.option(
    "-o",
    "--output",
    type=shared.FOLDER,
    help="A folder for bulletin.pdf, reprint.pdf, proof.pdf, slips.pdf and book-pages.pdf.",
)
@click.option(
    "--book/--no-book",
    default=None,
    help="Work out which pages of the book changed.  [default: with -o, or if rule text changed]",
)
@click.option("--duplex", is_flag=True, help="The book is two-sided, as `book --duplex` made it.")
@shared.sheets_option()
@shared.only_option
@shared.paper_option
@shared.theme_option
@shared.as_of_option
@shared.jobs_option
@shared.json_option
def command(
    library: str,
    since: str,
    output: Path | None,
    book: bool | None,
    duplex: bool,
    kinds: tuple[str, ...],
    only: tuple[str, ...],
    jobs: int | None,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Say what has changed, and which sheets and pages to reprint.

    LIBRARY is a folder of YAML files, or @bundled. It defaults to the current folder. Against OLD_DIR,
    the kinds of sheet, the paper and the theme default to that build's own.

    \b
    Example:
      cardgen diff @bundled --since 2026-01-01 -o errata
    """
    import json
    import sys

    from cardgen.build.open_library import open_library
    from cardgen.build.options import Options, Selection
    from cardgen.errata import report
    from cardgen.errata.compare import UnknownEdition, compare, with_book

    options = Options(**chosen)
    selection = Selection(kinds if shared.was_given("kinds") else (), only)
    opened = open_library(library, options.as_of).or_raise()
    opened.inputs.require_definitions(library)
    try:
        comparison = compare(opened, since, options, selection, jobs)
    except UnknownEdition as error:
        raise click.BadParameter(str(error), param_hint="--since") from None
    encoding = sys.stdout.encoding or "utf-8"
    if not as_json:
        click.echo(report.as_text(report.what_changed(comparison), encoding) + "\n")
    is_usual = book is None and comparison.covers_the_book and not only
    if book or (duplex and book is None) or (is_usual and comparison.is_worth_binding(bool(output))):
        with shared.progress_bar() as progress:
            comparison = with_book(comparison, selection, duplex, jobs, progress)
    if output:
        from cardgen.errata.printing.write import write_documents

        with shared.progress_bar() as progress:
            written = write_documents(comparison, output, jobs, shared.say, progress)
    if as_json:
        click.echo(json.dumps(report.as_json(comparison), indent=2))
    else:
        click.echo(report.as_text(report.what_to_reprint(comparison), encoding))
    if is_usual and not comparison.book and (comparison.reprints or comparison.rewordings):
        shared.say("Add --book for the pages of the book.")
    if output:
        shared.say(f"{output}: wrote {', '.join(written)}.")
