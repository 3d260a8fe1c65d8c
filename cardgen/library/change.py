"""The set, add, remove and replace operations of refits, Fleet scale, variants and errata."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from cardgen.library.base import Model
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Raw

Operand = Annotated[Any, Raw()]

# Verb -> the keys that it needs, and those that it may have besides.
VERBS = {
    "set": (("to",), ("from",)),
    "add": (("value",), ()),
    "remove": ((), ("value", "from")),
    "replace": (("from", "to"), ()),
}


class Change(Model):
    """One step of a refit, a Fleet scale, a variant or an erratum."""

    set: str | None = None
    """The dotted path of a value to set `to` something, such as systems.lab."""
    add: str | None = None
    """The path of a list that gains the `value`, or of a number that grows by it."""
    remove: str | None = None
    """The path of a value to drop, or of a list or number that loses the `value`."""
    replace: str | None = None
    """The path of a list in which the item `from` gives way `to` another."""
    old: Operand = Field(default=None, alias="from")
    """The value as it stands. If it is anything else, the change is refused."""
    to: Operand = None
    """The new value."""
    value: Operand = None
    """What is added or removed."""

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)

    @model_validator(mode="after")
    def _is_one_whole_step(self) -> Self:
        if sum(getattr(self, verb) is not None for verb in VERBS) != 1:
            raise Invalid("bad-change", "a change needs exactly one of set, add, remove and replace")
        needed, optional = VERBS[self.verb]
        for key, operand in {"from": self.old, "to": self.to, "value": self.value}.items():
            if operand is None and key in needed:
                raise Invalid("bad-change", f"{self.verb} needs `{key}`")
            if operand is not None and key not in needed + optional:
                fix = f"it takes {' and '.join(needed + optional)}"
                raise Invalid("bad-change", f"{self.verb} does not take `{key}`", fix, (key,))
        return self
