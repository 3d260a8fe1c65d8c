"""A JSON Schema for editors, which see `10` as a number and `10 (E01TH.13)` as text."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from cardgen.games import GAMES
from cardgen.library.base import Shorthand
from cardgen.library.reading.documents import DEFINITION_KINDS, MODELS, PRELIMINARIES, document_shape
from cardgen.library.reading.expected_values import Expected
from cardgen.library.reading.spelling import CARRIES, OTHER_SPELLINGS
from cardgen.library.settings import Uncharted
from cardgen.library.system import SECTION_SPELLINGS, parse_system
from cardgen.library.vocabulary import games_by_name, system_names

Schema = dict[str, Any]
SINGLE_TYPES = ["string", "number", "boolean", "null"]
# Keys in another letter case or spacing, or with a rule number, are left for `check` to judge.
OTHER_SPELLING = f"[A-Z (-]|^({'|'.join(OTHER_SPELLINGS)})$"


def json_schema() -> Schema:
    """One schema for every file of a library. A document's keys say which part applies."""
    choice: Schema = {"$ref": "#/definitions/settings"}
    for kind in reversed(DEFINITION_KINDS):
        names_kind = {"anyOf": [{"required": [key]} for key in (kind, kind.title(), kind.upper())]}
        choice = {"if": names_kind, "then": {"$ref": f"#/definitions/{kind}"}, "else": choice}
    document = {"$ref": "#/definitions/document"}
    starts = {
        kind: {"description": field_help(model).get(kind, "")} for kind, model in DEFINITION_KINDS.items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "cardgen library file",
        "if": {"type": "array"},
        "then": {"items": document},
        "else": document,
        "definitions": {
            "document": {"type": ["object", "null"], "properties": starts, **choice},
            **{kind: _document(kind) for kind in MODELS},
        },
    }


def _document(kind: str) -> Schema:
    schema: Schema = _schema(document_shape(kind)) | {"type": ["object", "null"]}
    for key, text in field_help(PRELIMINARIES[kind]).items() if kind in PRELIMINARIES else ():
        schema["properties"][key]["description"] = text
    needed = [info.alias or name for name, info in MODELS[kind].model_fields.items() if info.is_required()]
    if kind != "rules":
        # `like` supplies what is left out.
        exempt = {"not": {"propertyNames": {"not": {"pattern": "^like$|[A-Z]"}}}}
        schema |= {"if": exempt, "else": {"required": needed}}
    return schema


def _schema(shape: Expected) -> Schema:
    if shape.only_single:
        hints = [{"enum": list(shape.choices)}, _spellings_of(shape.choices)]
        return {"anyOf": hints} if shape.choices else {"type": SINGLE_TYPES}
    if shape.item:
        item = _schema(shape.item)
        may_be_map = shape.entry or shape is CARRIES
        return {"if": {"type": "array"}, "then": {"items": item}, "else": {} if may_be_map else item}
    if shape.model:
        helps = field_help(shape.model)
        other_forms = SINGLE_TYPES if issubclass(shape.model, Shorthand) else ["null"]
        return {
            "type": ["object", *other_forms, *(["array"] if shape.model is Uncharted else [])],
            "properties": {
                key: _schema(field) | ({"description": helps[key]} if key in helps else {})
                for key, field in shape.fields.items()
            },
            "patternProperties": {OTHER_SPELLING: {}},
            "additionalProperties": False,
        }
    if shape.entry:
        entry = _schema(shape.entry)
        systems = system_names() if shape.key is parse_system else {}
        known = {key: entry | {"description": f"Boxes of {name}."} for key, name in systems.items()}
        return {"type": ["object", "null"], "properties": known, "additionalProperties": entry}
    return {}


def _spellings_of(choices: tuple[str, ...]) -> Schema:
    others = (
        [" *".join(name) for name in games_by_name()]
        if choices == GAMES
        else ["color", "us letter", *SECTION_SPELLINGS]
    )
    any_case = (
        "".join(f"[{c}{c.upper()}]" if c.isalnum() else c if c == "*" else "." for c in word)
        for word in (*choices, *others)
    )
    return {"type": "string", "pattern": f"^({'|'.join(any_case)})"}


@cache
def field_help(model: type[BaseModel]) -> dict[str, str]:
    """Each key's docstring. Pydantic can collect these, but only by parsing source at every import."""
    texts = {}
    for owner in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        body = ast.parse(inspect.getsource(owner)).body[0]
        for line, after in pairwise(ast.iter_child_nodes(body)):
            match line, after:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    texts[model.model_fields[name].alias or name] = " ".join(text.split())
    return texts
