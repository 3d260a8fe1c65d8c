"""cardgen check"""

from datetime import date

import click

from cardgen.cli.shared import as_of_option, json_option, library_argument, say


@click.command("check")
@library_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@as_of_option
@json_option
def command(library: str, strict: bool, as_of: date | None, as_json: bool) -> None:
    """Report every problem in a library.

    LIBRARY is a folder of YAML files, or @bundled. It defaults to the current folder.

    \b
    Example:
      cardgen check my-fleet --strict
    """
    import json

    from cardgen.build.open_library import open_library

    opened = open_library(library, as_of)
    if not opened.problems:
        opened.inputs.require_definitions(library)
    passed = not opened.failures(strict)
    if as_json:
        problems = [problem.as_json() for problem in opened.problems]
        click.echo(json.dumps({"ok": passed, "problems": problems, "checked": opened.counts()}, indent=2))
    else:
        for problem in opened.problems:
            click.echo(str(problem))
        say(opened.summary())
    if not passed:
        raise SystemExit(1)
