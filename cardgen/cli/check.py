"""cardgen check"""

import click

from cardgen.errors import CardgenError


@click.command("check")
@click.argument("library", default=".")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--as-of", metavar="DATE", help="Leave out errata dated after this.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(library: str, strict: bool, as_of: str | None, as_json: bool) -> None:
    """Report every problem in a library.

    LIBRARY is a folder of YAML files, or @bundled. It defaults to the current folder.

    \b
    Example:
      cardgen check my-fleet --strict
    """
    import json

    from cardgen.definitions.dates import parse_date
    from cardgen.definitions.problems import Invalid
    from cardgen.publish.library import open_library

    try:
        date = parse_date(as_of) if as_of else None
    except Invalid as fault:
        raise click.BadParameter(f"{fault.message}; {fault.fix}", param_hint="--as-of") from None
    opened = open_library(library, date)
    if not (opened.inputs.own.yaml_paths() or opened.problems):
        raise CardgenError(f"There are no YAML files in {library}. Start a library with `cardgen new`.")
    passed = not opened.failures(strict)
    if as_json:
        problems = [problem.as_json() for problem in opened.problems]
        click.echo(json.dumps({"ok": passed, "problems": problems, "checked": opened.counts()}, indent=2))
    else:
        for problem in opened.problems:
            click.echo(str(problem))
        click.echo(opened.summary(), err=True)
    if not passed:
        raise SystemExit(1)
