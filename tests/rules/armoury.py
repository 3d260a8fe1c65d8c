"""The bundled, standard and invented weapons, ready to fire."""

from fractions import Fraction
from functools import cache
from pathlib import Path

from cardgen.build.open_library import open_library
from cardgen.rules.weapons.mounted import mounted
from cardgen.rules.weapons.query import ask
from cardgen.rules.weapons.shots import Shot

HERE = Path(__file__).parent


@cache
def library():
    """This folder is a library of the invented weapons."""
    return open_library(str(HERE)).or_raise(strict=True).library


def gun(label, game="sfb", **mount):
    return mounted(library().armoury[game][label], library())._replace(**mount)


def answer(label, distance, mode=None, arm=None, game="sfb", mount=None, **shot):
    energy = arm and [Fraction(turn) for turn in arm.split("+")]
    return ask(gun(label, game, **mount or {}), Shot(distance, **shot), mode, energy)


def aimed(*arguments, **options):
    return answer(*arguments, **options).aimed
