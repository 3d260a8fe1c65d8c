"""cardgen import"""

from pathlib import Path

import click

from cardgen.cli import shared


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    "folder",
    required=True,
    type=shared.FOLDER,
    metavar="DIR",
    help="The library to write into. Files already there are kept.",
)
def command(file: Path, folder: Path) -> None:
    """Turn a Starfleet Command ship list into a library.

    FILE is a shiplist.txt, or a CSV file saved from one. A bad row is reported and the rest are
    imported; the exit status is then 1.

    \b
    Example:
      cardgen import shiplist.txt -o fleet
    """
    from cardgen.importer.importing import import_list

    result = import_list(file, folder)
    for problem in result.problems:
        shared.say(str(problem))
    click.echo(result.summary())
    if result.bad_rows:
        raise SystemExit(1)
