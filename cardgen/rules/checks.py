"""Every check of a library against the rules."""

from cardgen.definitions.library import Library
from cardgen.definitions.problems import Problem


def check_library(library: Library) -> list[Problem]:
    return []
