"""Reads from a model's annotations what kind of value each key expects."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator

from cardgen.games import GAMES
from cardgen.library.scalars import Raw, Verbatim, parse_game


@dataclass(frozen=True, eq=False)
class Expected:
    """With nothing set, any value will do. A union sets the parts of each of its members."""

    model: type[BaseModel] | None = None
    fields: Mapping[str, "Expected"] = field(default_factory=dict)
    item: "Expected | None" = None
    entry: "Expected | None" = None
    key: Callable[[str], Any] | None = None
    """Gives the usual spelling of a map's key."""
    text: Verbatim | None = None
    choices: tuple[str, ...] = ()
    exact_choice: bool = False
    """Whether the model takes only the very spelling of one of `choices`."""
    single: bool = False
    """Whether one piece of text will do."""
    raw: bool = False
    listed: bool = False
    """Whether only a list will do, so that a single item stands for a list of one."""
    has_default: bool = False

    def at(self, step: str | int) -> "Expected":
        if self.raw:
            return self
        return (self.item if isinstance(step, int) else self.fields.get(step) or self.entry) or ANY

    @property
    def only_single(self) -> bool:
        return self.single and not (self.fields or self.item or self.entry)


ANY = Expected()
SINGLE = Expected(single=True)


@cache
def shape_of(model: type[BaseModel]) -> Expected:
    fields = {
        info.alias or name: replace(
            _annotated(info.annotation, info.metadata),
            has_default=not info.is_required() and info.default not in (None, "", ()),
        )
        for name, info in model.model_fields.items()
    }
    return Expected(model, fields)


def _annotated(annotation: Any, notes: list[Any]) -> Expected:
    shape = _shape(annotation)
    for note in notes:
        if isinstance(note, Verbatim):
            shape = replace(shape, text=note)
        elif isinstance(note, Raw):
            shape = Expected(raw=True)
        elif isinstance(note, BeforeValidator):
            choices = GAMES if note.func is parse_game else shape.choices
            shape = replace(shape, listed=False, choices=choices, exact_choice=False)
        elif isinstance(note, PlainValidator) and not shape.only_single:
            # The parser decides what is written, whatever it returns.
            shape = ANY
    return shape


def _shape(annotation: Any) -> Expected:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _annotated(arguments[0], list(arguments[1:]))
    if origin is Literal:
        return Expected(single=True, choices=tuple(map(str, arguments)), exact_choice=True)
    if origin in (tuple, list, set, frozenset):
        return Expected(item=_shape(arguments[0]), listed=Ellipsis in arguments)
    if origin in (dict, Mapping):
        return Expected(entry=_shape(arguments[1]), key=_key_parser(arguments[0]))
    if arguments:
        return _union([_shape(member) for member in arguments if member is not type(None)])
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return shape_of(annotation)
    return SINGLE if annotation in (str, int, bool) else ANY


def _union(members: list[Expected]) -> Expected:
    if len(members) == 1:
        return members[0]
    return Expected(
        model=next((member.model for member in members if member.model), None),
        fields={key: shape for member in members for key, shape in member.fields.items()},
        item=next((member.item for member in members if member.item), None),
        entry=next((member.entry for member in members if member.entry), None),
    )


def _key_parser(annotation: Any) -> Callable[[str], Any] | None:
    notes = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
    parsers: list[Any] = [note.func for note in notes if isinstance(note, BeforeValidator | PlainValidator)]
    return parsers[0] if parsers else None
