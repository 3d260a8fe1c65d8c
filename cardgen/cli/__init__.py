"""The command line. Each command is one thin Click function in a file of its own.

A command's file imports the other stages inside its function, so that `--help` costs only Click.
"""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from cardgen.errors import CardgenError
from cardgen.garbage_collection import collect_garbage_rarely

# Command name -> its module here, which calls the command `command`.
COMMANDS = {
    "new": "new",
    "check": "check",
    "build": "build",
    "serve": "serve",
    "book": "book",
    "pack": "pack",
    "play": "play",
    "diff": "diff",
    "fire": "fire",
    "import": "import_list",
    "templates": "templates",
    "schema": "schema",
}


class Commands(click.Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        # On Windows, Click would expand --only "lan*" against the files in the current folder.
        return super().main(*args, **settings, windows_expand_args=False)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{COMMANDS[cmd_name]}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:  # Click suggests only commands that are loaded.
            raise click.NoSuchCommand(error.command_name, possibilities=COMMANDS, ctx=ctx) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CardgenError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise  # Click ends quietly on this one.
            click.echo(f"{error.filename or 'cardgen'}: {error.strerror or error}", err=True)
            ctx.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardgen")
def main() -> None:
    """Check and print ships for Star Fleet Battles and Federation Commander.

    \b
    Example:
      cardgen new my-fleet
      cardgen build my-fleet -o out
      cardgen build @bundled -o examples
    """
    collect_garbage_rarely()
    # Otherwise pydantic searches every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Output piped on Windows is in a code page that lacks Ω.
        sys.stdout.reconfigure(errors="backslashreplace")
