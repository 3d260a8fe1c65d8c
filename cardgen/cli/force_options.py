"""How `pack` and `play` are told which ships to take."""

from pathlib import Path

import click

from cardgen.cli.shared import complete_library, was_given

ships_argument = click.argument(
    "words", nargs=-1, metavar="[LIBRARY] SHIP...", shell_complete=complete_library
)
scale_option = click.option(
    "--scale",
    type=click.Choice(["squadron", "fleet"], case_sensitive=False),
    default="squadron",
    show_default=True,
    help="The scale that FC ships fight at.",
)
scenario_option = click.option(
    "--scenario", default="", metavar="ID", help="Take every side of this scenario, in place of any SHIP."
)


def library_and_ships(
    words: tuple[str, ...], scenario: str, has_battle: bool = False
) -> tuple[str, list[str]]:
    """The first word is a library only if it looks like one."""
    first = words[0].partition("=")[0] if words else ""
    names_library = words and (
        first.startswith("@")
        or (first == "bundled" and (len(words) > 1 or scenario or has_battle))
        or Path(first).name != first
        or Path(words[0]).is_dir()
    )
    library, *ships = words if names_library else (".", *words)
    if scenario and ships:
        fix = "" if names_library else f" If you meant a library, there is no folder {ships[0]}."
        raise click.UsageError(f"A scenario names its own ships, so leave out {ships[0]}.{fix}")
    if scenario and was_given("scale"):
        raise click.UsageError("A scenario gives its own `scale`, so leave out --scale.")
    if not (ships or scenario or has_battle):
        raise click.UsageError("Name at least one ship after the library, or give --scenario.")
    return library, ships
