"""cardgen templates"""

from pathlib import Path

import click

from cardgen.cli import shared


def _names(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from cardgen.output.template_files import original_templates

    return [name for name in original_templates() if name.startswith(typed)]


@click.command("templates")
@click.argument("names", nargs=-1, shell_complete=_names)
@click.option("--list", "only_list", is_flag=True, help="Print their names, and copy nothing.")
@shared.library_option
def command(names: tuple[str, ...], only_list: bool, folder: Path) -> None:
    """Copy the original templates into a library, to change its look.

    NAMES are templates, folders of them or patterns; with none, all are copied. They go into the
    library's templates folder, where each takes the place of its original. No file is overwritten.

    \b
    Example:
      cardgen templates sheet.css panels/footer.html
    """
    from cardgen.scaffold.copy_templates import copy_templates, templates_named

    if only_list:
        click.echo("\n".join(templates_named(names)))
        return
    for path, is_new in copy_templates(folder, names):
        if is_new:
            click.echo(f"Wrote {path}")
        else:
            shared.say(f"Kept your {path}")
