"""Prints a Markdown table of times and ratios, all from this one run."""

import os
import shutil
import sys
import tempfile
from itertools import count
from pathlib import Path

import click

from benchmarks import edits, fleets, prose
from benchmarks.preview import save_to_picture
from benchmarks.timing import cardgen, chromium, median, timed

CARDS = ("--sheets", "cards")


def row(work, timing, ratio="", target="", met=None):
    verdict = "" if met is None else "met" if met else "**not met**"
    click.echo(f"| {work} | {timing.seconds:.2f} s | {ratio} | {target} | {verdict} |")


def faster(work, timing, rival, times):
    ratio = rival.seconds / timing.seconds
    row(work, timing, f"{ratio:.1f}x as fast", f"{times}x", ratio >= times)


def at_most(work, timing, other, times, name):
    ratio = timing.seconds / other.seconds
    row(work, timing, f"{ratio:.1f}x {name}", f"{times}x at most", ratio <= times)


class Scratch:
    def __init__(self, folder):
        self.folder, self._numbers = folder, count()

    def new(self, suffix=""):
        return self.folder / f"{next(self._numbers)}{suffix}"

    def empty_cache(self):
        os.environ["CARDGEN_CACHE_DIR"] = str(self.new())

    def cold(self, command, library, *options, suffix=""):
        """Leaves its output in `self.out`."""
        self.empty_cache()
        self.out = self.new(suffix)
        return cardgen(command, library, "-o", self.out, *options)


def against_chromium(library, scratch, runs):
    ships = edits.editable_ships(library)
    fleet, one = scratch.new(".html"), scratch.new(".html")
    cardgen("book", library, *CARDS, "-o", fleet)
    cardgen("book", library, *CARDS, "--only", ships[0][0], "-o", one)
    rival, rival_for_one = median(runs, lambda: chromium(fleet)), median(runs, lambda: chromium(one))
    row("Chromium prints the fleet", rival)
    row("Chromium starts and prints one card", rival_for_one)

    newcomer = scratch.new()
    cardgen("new", newcomer)
    first = median(runs, lambda: scratch.cold("build", newcomer))
    at_most("A newcomer's first `build`, empty cache", first, rival_for_one, 3, "Chromium's one card")
    cold = median(runs, lambda: scratch.cold("build", library, *CARDS))
    faster("Cold `build --sheets cards`", cold, rival, 4)
    out = scratch.out

    def rebuild():
        return cardgen("build", library, "-o", out, *CARDS)

    faster("Rebuild with no change", median(runs, rebuild), rival, 100)
    faster("`check`", median(runs, lambda: cardgen("check", library)), rival, 40)

    def edit_one():
        edits.add_lab(ships.pop(len(ships) // 2)[1] if len(ships) > 1 else ships[0][1])
        return rebuild()

    faster("Rebuild after one ship is edited", median(runs, edit_one), rival, 25)
    amounts, subject = count(1), ""

    def after_an_erratum(command):
        nonlocal subject
        subject = edits.set_erratum(library, next(amounts))
        return command()

    after_erratum = median(runs, lambda: after_an_erratum(rebuild))
    faster(f"Rebuild after an erratum ({subject})", after_erratum, rival, 20)
    pictures = cardgen("build", library, "-o", scratch.new(), *CARDS, "--format", "png")
    at_most("Cards as PNG, warm cache", pictures, cold, 1, "the cold build")

    def book():
        return cardgen("book", library, "-o", scratch.new(".pdf"))

    cardgen("build", library, "-o", out)
    at_most("A first `book`, after a `build` of every sheet", book(), cold, 1, "the cold build")
    faster("The whole `book` after an erratum", median(runs, lambda: after_an_erratum(book)), rival, 12)
    faster("One edited ship in `serve`", save_to_picture(library, *ships[0], runs), rival_for_one, 1)

    click_alone = median(4 * runs + 1, lambda: timed(sys.executable, "-c", "import click"))
    shown = median(4 * runs + 1, lambda: cardgen("--help"))
    ratio = shown.seconds / click_alone.seconds
    row("`--help`", shown, f"{ratio:.1f}x importing Click", "2x at most", ratio <= 2)
    largest = max(path.stat().st_size for path in (out / "ships").iterdir()) / 1000
    click.echo(
        f"| Largest card | {largest:.0f} KB | | under 150 KB | {'met' if largest < 150 else '**not met**'} |"
    )


def at_ten_times(work, size, measure):
    small, large = measure(size), measure(10 * size)
    row(work.format(size), small)
    ratio = large.seconds / small.seconds
    figures = f"{ratio:.1f}x the time, {large.megabytes:.0f} MB"
    row(work.format(10 * size), large, figures, "11x, 1 GB", ratio <= 11 and large.megabytes < 1000)


def large_jobs(scratch, ships, seed):
    def cards(size):
        return scratch.cold("build", fleets.generate(scratch.new(), size, seed), *CARDS)

    def book(pages):
        return scratch.cold("book", prose.generate(scratch.new(), pages, seed), suffix=".pdf")

    at_ten_times("Cold build of {} generated ships", ships, cards)
    at_ten_times("Cold `book` of about {} pages of prose", 20, book)


def other_commands(name, library, scratch):
    row(f"{name}: cold `build`, every sheet", scratch.cold("build", library))
    built = scratch.out
    row(f"{name}: `build`, no change", cardgen("build", library, "-o", built))
    row(f"{name}: `book`, warm cache", cardgen("book", library, "-o", scratch.new(".pdf")))
    since = ("diff", library, "--since", "2000-01-01")
    row(f"{name}: `diff`", cardgen(*since))
    row(f"{name}: `diff -o`", cardgen(*since, "-o", scratch.new()))
    force = sorted(path.stem for path in (built / "ships").iterdir())[:6]
    row(f"{name}: `pack` of six ships", cardgen("pack", library, *force, "-o", scratch.new(".pdf")))
    row(f"{name}: `play` with six ships", cardgen("play", library, *force, "-o", scratch.new(".html")))
    row(f"{name}: `fire`", cardgen("fire", "HDR", "--library", library, "--range", "4"))


@click.command()
@click.argument("library", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--ship-list", type=click.Path(exists=True), help="Import this and take a sample, for the library."
)
@click.option("--ships", default=500, show_default=True, help="How many to generate or sample.")
@click.option("--seed", default=1, show_default=True)
@click.option("--runs", default=3, show_default=True, help="Each main figure is the median of this many.")
@click.option("--quick", is_flag=True, help="Only the comparisons with Chromium.")
def main(library, ship_list, ships, seed, runs, quick):
    """Time cardgen on a copy of LIBRARY, or by default on a generated fleet."""
    click.echo("| Work | Time | Ratio | Target | |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Scratch(Path(folder))
        scratch.empty_cache()
        copy = scratch.new()
        if ship_list:
            # A list with a bad row exits 1, and still imports the rest.
            row("`import` of the whole list", cardgen("import", ship_list, "-o", copy, may_fail=True))
            fleets.thin_out(copy, ships, seed)
        elif library:
            shutil.copytree(library, copy)
        else:
            fleets.generate(copy, ships, seed)
        against_chromium(copy, scratch, runs)
        if not quick:
            large_jobs(scratch, ships, seed)
            other_commands("Bundled library", "@bundled", scratch)
            other_commands("The fleet", copy, scratch)


main()
