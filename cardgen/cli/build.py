"""cardgen build"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import shared


@click.command("build")
@shared.library_argument
@click.option(
    "-o", "--output", type=shared.FOLDER, default="out", show_default=True, help="The folder to write."
)
@shared.sheets_option()
@shared.only_option
@shared.paper_option
@shared.theme_option
@shared.as_of_option
@click.option(
    "--format",
    type=click.Choice(["pdf", "png"], case_sensitive=False),
    default="pdf",
    show_default=True,
    help="PNG makes a file of each page.",
)
@click.option(
    "--dpi", type=click.IntRange(30, 1200), default=150, show_default=True, help="The resolution of PNGs."
)
@shared.print_shop_options
@click.option("--check", "dry_run", is_flag=True, help="Write nothing; exit 1 if the folder is out of date.")
@shared.jobs_option
@shared.json_option
def command(
    library: str,
    output: Path,
    kinds: tuple[str, ...],
    only: tuple[str, ...],
    dry_run: bool,
    jobs: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Check a library, then print each sheet that has changed.

    LIBRARY is a folder of YAML files, or @bundled. It defaults to the current folder.

    \b
    Example:
      cardgen build my-fleet -o out --paper a4
    """
    import json

    from cardgen.build.folder.update import BuildRequest, build
    from cardgen.build.options import Options, Selection

    request = BuildRequest(library, output, Options(**options), Selection(kinds, only), jobs, dry_run)
    with shared.progress_bar() as progress:
        built, unchanged, removed, was_current = build(request, shared.say, progress)
    if as_json:
        click.echo(json.dumps({"built": built, "unchanged": unchanged, "removed": removed}, indent=2))
    elif dry_run:
        for path in (*built, *removed):
            click.echo(path)
    if not dry_run:
        shared.say(f"{output}: {len(built)} built, {len(unchanged)} unchanged, {len(removed)} removed.")
    elif was_current:
        shared.say(f"{output} is up to date.")
    else:
        shared.say(f"{output} is out of date.")
        raise SystemExit(1)
