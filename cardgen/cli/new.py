"""cardgen new"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import shared
from cardgen.games import GAMES

# Each size, then what else players call it: its type, and a size class.
SIZES = {
    "frigate": ("ff", "small"),
    "destroyer": ("dd", "4"),
    "light-cruiser": ("cl",),
    "cruiser": ("ca", "3", "heavy-cruiser", "medium"),
    "dreadnought": ("dn", "2", "large"),
    "base": ("bs",),
}
CRAFT_KINDS = {"fighter": ("fighters",), "shuttle": ("shuttles",)}


class LibraryByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Two words can only be a command, perhaps misspelt, and its argument.
        is_pair = len(args) > 1 and not any(word.startswith("-") for word in args[:2])
        is_named = is_pair or (args and args[0] in (*self.commands, *ctx.help_option_names))
        return super().parse_args(ctx, args if is_named or ctx.resilient_parsing else ["library", *args])


game_option = click.option("--game", type=shared.GAME, help="[default: the game of most of its ships]")


@click.group("new", cls=LibraryByDefault, subcommand_metavar="DIR | COMMAND [ARGS]...")
def command() -> None:
    """Start a library, or add a ship, weapon or other definition.

    No file is ever overwritten.

    \b
    Example:
      cardgen new my-fleet --empire Vexari --game sfb
      cd my-fleet
      cardgen new ship escort --game fc --size frigate
    """


@command.command()
@click.argument("folder", metavar="DIR", required=False, type=shared.FOLDER)
@click.option("--game", type=shared.GAME, default=GAMES[0], show_default=True, help="The first ship's game.")
@click.option("--empire", default="Example", show_default=True, help="The first empire's name.")
def library(folder: Path | None, game: str, empire: str) -> None:
    """Start a library with one ship. `cardgen new DIR` does the same.

    DIR may be left out in an empty folder.

    \b
    Example:
      cardgen new my-fleet --empire Vexari --game fc
    """
    from cardgen.scaffold.new import start_library

    if folder is None and any(not path.name.startswith(".") for path in Path().iterdir()):
        raise click.UsageError("Name a folder for the library, as in: cardgen new my-fleet")
    _report(start_library(folder or Path(), game, empire))
    move = "" if not folder or folder == Path() else f'  cd "{folder}"\n'
    shared.say(
        f"\nNext:\n{move}  cardgen serve    shows each sheet as you edit\n  cardgen build    prints them"
    )


@command.command()
@click.argument("ship_id", metavar="ID")
@game_option
@click.option("--size", type=shared.Synonyms(SIZES), default="cruiser", show_default=True)
@click.option("--name", help="The name of its class.  [default: its size]")
@click.option("--empire", help="[default: the empire of most of its ships]")
@shared.library_option
def ship(**choices: Any) -> None:
    """Add a ship, ready to edit.

    ID names its files.

    \b
    Example:
      cardgen new ship vexari-dd --size destroyer --name "War Destroyer"
    """
    from cardgen.scaffold.new import add_ship

    _report(add_ship(**choices))


@command.command()
@click.argument("label")
@game_option
@click.option("--name", help="Its name in full.")
@click.option("--like", metavar="LABEL", help="Start from this weapon's rules, and list only what differs.")
@shared.library_option
def weapon(**choices: Any) -> None:
    """Add a weapon, ready to edit.

    LABEL is printed on its boxes. The label of a built-in weapon gives a file that amends that weapon.

    \b
    Example:
      cardgen new weapon ION --name "Ion lance"
    """
    from cardgen.scaffold.new import add_weapon

    _report(add_weapon(**choices))


@command.command()
@click.argument("key")
@game_option
@click.option("--name", help="Its name in a sentence.")
@click.option("--like", metavar="KEY", help="Start from this system, and list only what differs.")
@shared.library_option
def system(**choices: Any) -> None:
    """Add a kind of box that is not a weapon, ready to edit.

    Ships list it by KEY under `systems`. The key of a built-in system gives a file that amends that system.

    \b
    Example:
      cardgen new system greenhouse --name "Hydroponic bay"
    """
    from cardgen.scaffold.new import add_system

    _report(add_system(**choices))


@command.command()
@click.argument("name")
@game_option
@shared.library_option
def arc(**choices: Any) -> None:
    """Add a firing arc, ready to edit.

    Mounts call it by NAME.

    \b
    Example:
      cardgen new arc BFX
    """
    from cardgen.scaffold.new import add_arc

    _report(add_arc(**choices))


@command.command()
@click.argument("key")
@game_option
@click.option("--kind", type=shared.Synonyms(CRAFT_KINDS), default="fighter", show_default=True)
@click.option("--name", help="Its name on a card.")
@click.option("--like", metavar="KEY", help="Start from this craft, and list only what differs.")
@shared.library_option
def craft(**choices: Any) -> None:
    """Add a fighter or a shuttle, ready to edit.

    Ships list it by KEY under `carries`. The key of a built-in craft gives a file that amends that craft.

    \b
    Example:
      cardgen new craft wasp --name "Wasp interceptor"
    """
    from cardgen.scaffold.new import add_craft

    _report(add_craft(**choices))


@command.command()
@click.argument("scenario_id", metavar="ID")
@game_option
@click.option("--name", default="First Contact", show_default=True, help="Its title.")
@shared.library_option
def scenario(**choices: Any) -> None:
    """Add a scenario and its rules, ready to edit.

    It starts as a duel between the two ships of the library that are best matched.

    \b
    Example:
      cardgen new scenario SL1 --name "Raid on the Depot"
    """
    from cardgen.scaffold.new import add_scenario

    _report(add_scenario(**choices))


@command.command()
@click.argument("erratum_id", metavar="ID")
@click.option("--date", "day", metavar="DATE", help="[default: today]")
@click.option("--why", default="", help="The reason, for the bulletin.")
@shared.library_option
def erratum(day: str | None, **choices: Any) -> None:
    """Add an erratum, which changes nothing until you edit it.

    \b
    Example:
      cardgen new erratum E-1 --why "The cruiser was too cheap."
    """
    from datetime import date

    from cardgen.scaffold.new import add_erratum

    _report(add_erratum(day=day or date.today().isoformat(), **choices))


def _report(written: list[Path]) -> None:
    for path in written:
        click.echo(f"Wrote {path}")
