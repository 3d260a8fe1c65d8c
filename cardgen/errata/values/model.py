"""One way in which two versions of a definition differ."""

from typing import NamedTuple

from cardgen.library.problems import KeyPath

Steps = tuple[str, ...]


class Difference(NamedTuple):
    steps: Steps
    """Its path as an erratum would write it: a cell by its range band, a refit by its name."""
    old: str | None
    new: str | None
    at: KeyPath
    """Where it is in the newer version, or where it was."""
    aspect: str = "value"
    """Or `words` of a text, `item` of a list, `rule` number, `order` of a list, or `provisional` mark."""
    clause: str = ""
    """The rule number that those words open with."""

    def is_same_as(self, other: "Difference") -> bool:
        return (self.steps, self.old, self.new) == (other.steps, other.old, other.new)

    def overlaps(self, other: "Difference") -> bool:
        """One is at or within the other. Two items of a list are apart, and so are two clauses."""
        if self.aspect == other.aspect == "words" and self.clause != other.clause:
            return False
        shared = min(len(self.steps), len(other.steps))
        return self.steps[:shared] == other.steps[:shared] and not self.aspect == other.aspect == "item"
