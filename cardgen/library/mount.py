"""A group of like weapons with one arc."""

import re
from functools import lru_cache
from typing import Self

from pydantic import Field, model_validator

from cardgen.library import limits
from cardgen.library.base import Shorthand
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Count, Label

_MOUNT = re.compile(r"(?:([-+]?[0-9]+)(?: ?[X×] |[X×]| ))?(\S+)(?: (\S+))?")


@lru_cache(maxsize=4096)
def parse_mount(text: str) -> dict[str, str]:
    spelled = re.sub(r" ?([+/]) ?", r"\1", " ".join(text.upper().replace("°", "").split()))
    found = _MOUNT.fullmatch(spelled.replace(" - ", "-"))
    if not found or found[2].lstrip("+-").isdigit():
        raise Invalid(
            "bad-mount", f"cannot read the mount {text!r}", "write count, label and arc: 2 PH-1 LF+L"
        )
    return {"count": found[1] or "1", "weapon": found[2]} | ({"arc": found[3]} if found[3] else {})


class Mount(Shorthand):
    """Written `4 HDR FA`, or `{mount: 4 DISR FA, range: 22, with: [UIM]}`."""

    mount: str | None = Field(default=None, exclude=True, repr=False)
    """Count, label and arc, such as 4 DISR FA."""
    count: Count
    """How many boxes."""
    weapon: Label
    """The weapon's label."""
    arc: Label | None = None
    """Where it can fire, such as FA or LF+L."""
    range: Count | None = None
    """The mount's maximum range, if less than the weapon's."""
    equipment: tuple[Label, ...] = Field(default=(), alias="with")
    """Fire control fitted to it, such as UIM or DERFACS."""
    rounds: Count | None = None
    """Ammunition for each box."""
    reloads: Count | None = None
    """Sets of spare ammunition."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return parse_mount(text)

    @model_validator(mode="before")
    @classmethod
    def _from_mount(cls, data: object) -> object:
        if isinstance(data, dict) and "mount" in data:
            return parse_mount(str(data["mount"])) | data | {"mount": None}
        return data

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if not self.count:
            raise Invalid("bad-count", f"a mount of 0 {self.weapon} has no boxes", "remove it")
        if len(self.arc or "") > limits.ARC_LENGTH:
            raise Invalid("over-limit", f"the arc is longer than {limits.ARC_LENGTH} characters")
        return self
