"""Options and feedback that several commands share."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.documents.kinds import KINDS, USUAL_KINDS
from cardgen.games import GAMES

Command = TypeVar("Command", bound=Callable[..., Any])


class Synonyms(click.Choice[str]):
    """Choices, each with what else people call it."""

    def __init__(self, choices: Mapping[str, Sequence[str]]) -> None:
        super().__init__(choices, case_sensitive=False)
        self._meanings = {other: choice for choice, others in choices.items() for other in others}

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        word = "-".join(str(choice).lower().replace("_", " ").split())
        return self._meanings.get(word, word)


FOLDER = click.Path(file_okay=False, path_type=Path)
PAPER = Synonyms({"letter": ["us-letter"], "a4": []})
THEME = Synonyms({"colour": ["color"], "low-ink": [], "large": ["large-print"]})
KIND = Synonyms({kind: [kind.removesuffix("s")] for kind in KINDS})
GAME = click.Choice(GAMES, case_sensitive=False)


def complete_library(context: click.Context, parameter: click.Parameter, typed: str) -> list[Any]:
    return (
        ["@bundled"]
        if typed and "@bundled".startswith(typed)
        else FOLDER.shell_complete(context, parameter, typed)
    )


def _date(context: click.Context, parameter: click.Parameter, text: str | None) -> date | None:
    if text is None:
        return None
    from cardgen.library.dates import parse_date
    from cardgen.library.problems import Invalid

    try:
        return parse_date(text)
    except Invalid as fault:
        raise click.BadParameter(f"{fault.message}; {fault.fix}") from None


def _kinds(context: click.Context, parameter: click.Parameter, text: str) -> tuple[str, ...]:
    return tuple(KIND.convert(word.strip(), parameter, context) for word in text.split(","))


def length(least_inches: float = 0, most_inches: int = 1) -> Callable[..., float]:
    """An option's callback, which gives points."""

    def parse(context: click.Context, parameter: click.Parameter, text: str | None) -> float:
        if text is None:
            return 0.0
        from cardgen.build.lengths import parse_length

        try:
            return parse_length(text, 72 * least_inches, 72 * most_inches)
        except ValueError as fault:
            raise click.BadParameter(str(fault)) from None

    return parse


def print_shop_options(command: Command) -> Command:
    command = click.option("--crop-marks", is_flag=True, help="Mark where to trim each page.")(command)
    command = click.option(
        "--bleed",
        is_flag=False,
        flag_value="3mm",
        callback=length(),
        metavar="[LENGTH]",
        help="Add this much to each edge, such as 3mm (if none is given) or 1/8in.",
    )(command)
    described = "FC cards two to a sheet, Fleet scale behind Squadron scale. Flip on the long edge."
    return click.option("--duplex", "--two-up", "duplex", is_flag=True, help=described)(command)


def _volume(context: click.Context, parameter: click.Parameter, path: Path) -> Path:
    if path.suffix.lower() not in (".pdf", ".html", ".htm"):
        raise click.BadParameter(f"{path} must end in .pdf or .html")
    return path


def volume_options(default: str) -> Callable[[Command], Command]:
    output = click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, path_type=Path),
        default=default,
        show_default=True,
        callback=_volume,
        help="The file to write: .pdf, or .html for one self-contained page.",
    )
    return lambda command: output(force_option(command))


def sheets_option(default: Sequence[str] = USUAL_KINDS) -> Callable[[Command], Command]:
    described = f"Any of {', '.join(KINDS)}, with commas between."
    return click.option(
        "--sheets",
        "kinds",
        default=",".join(default),
        show_default=True,
        callback=_kinds,
        metavar="KINDS",
        help=described,
    )


library_argument = click.argument("library", default=".", type=click.Path(), shell_complete=complete_library)
library_option = click.option(
    "--library",
    "folder",
    default=".",
    type=FOLDER,
    metavar="DIR",
    help="The library to add to.  [default: the current folder]",
)
as_of_option = click.option(
    "--as-of", metavar="DATE", callback=_date, help="Leave out errata dated after this."
)
force_option = click.option(
    "--force", is_flag=True, help="Replace the file even if cardgen did not write it."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
only_option = click.option(
    "--only", multiple=True, metavar="GLOB", help="Only ids like this. May be repeated."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 60), metavar="N", help="Processes to use.  [default: one a core]"
)
paper_option = click.option("--paper", type=PAPER, help="Overrides cardgen.yaml.")
theme_option = click.option("--theme", type=THEME, help="Overrides cardgen.yaml.")


def was_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is click.core.ParameterSource.COMMANDLINE


def say(message: str) -> None:
    click.echo(message, err=True)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Shows only on a terminal, and only once there is something to print."""
    with ExitStack() as stack:
        bar = None

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if not sys.stderr.isatty():
                return
            if bar is None:
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                bar.add_task("Printing")
            bar.update(bar.task_ids[0], completed=done, total=total)

        yield advance
