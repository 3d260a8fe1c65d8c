"""cardgen serve"""

import sys

import click

from cardgen.cli import shared


@click.command("serve")
@shared.library_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="0 takes any free one."
)
@click.option("--open/--no-open", "browse", default=None, help="Open a browser.  [default: on a terminal]")
def command(library: str, port: int, browse: bool | None) -> None:
    """Show a library's sheets in a browser, afresh at each save.

    LIBRARY is a folder of YAML files, or @bundled. It defaults to the current folder. Only this
    computer can reach the preview, and it writes nothing into the library.

    \b
    Example:
      cardgen serve my-fleet
    """
    from cardgen.preview.server import serve

    def announce(address: str) -> None:
        click.echo(f"The preview is at {address}")
        shared.say("Press Ctrl-C to stop it.")
        if sys.stdout.isatty() if browse is None else browse:
            click.launch(address)

    serve(library, port, announce)
