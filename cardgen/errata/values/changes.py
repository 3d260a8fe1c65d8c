"""What changed between two editions, in a player's words."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from cardgen.build.open_library import OpenLibrary
from cardgen.errata.values.differences import differences
from cardgen.errata.values.history import ErrataHistory, definitions_of
from cardgen.errata.values.reported import ReportedChange, subject_of
from cardgen.errata.values.rule_text import clarifications, text_changes
from cardgen.errata.values.wording import name_of
from cardgen.library.base import Definition, Source, is_marked
from cardgen.library.edition import Library
from cardgen.library.erratum import Correction, Erratum
from cardgen.library.prose.rule_numbers import usual_number
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon

MARKS = ("provisional", "confirmed", "partly confirmed")


def merged(changes: Iterable[ReportedChange]) -> list[ReportedChange]:
    """A change that several subjects share is said once, of the first."""
    alike: dict[object, list[ReportedChange]] = {}
    for change in changes:
        is_whole = change.what == change.definitions[0].partition(" ")[0]
        key = change._replace(subject="", definitions=(), rule="") if not is_whole else change
        alike.setdefault(key, []).append(change)
    return [
        first._replace(
            likewise=tuple(other.subject for other in others),
            definitions=tuple(name for each in (first, *others) for name in each.definitions),
        )
        for first, *others in alike.values()
    ]


def changes_between(
    old: Mapping[str, Source], new: Mapping[str, Definition], library: Library, history: ErrataHistory
) -> list[ReportedChange]:
    """Those of the errata come first, in the errata's order."""
    named = history.named()

    def originals_first(name: str) -> tuple[bool, bool, bool, str]:
        definition = new.get(name)
        is_named = name.split(" ")[-1].casefold() in named
        return not name.startswith("weapon"), not is_named, bool(definition and is_variant(definition)), name

    changed = [n for n in {*old, *new} if n not in old or n not in new or old[n].digest != new[n].digest]
    found: list[ReportedChange] = []
    for name in sorted(changed, key=originals_first):
        if name in old and name in new:
            found += _changes_to(name, old[name], new[name], library, history)
        else:
            source = old[name] if name in old else new[name].source
            # Two ships may share a name and a type.
            ship_id = source.tree.text_of("ship")
            was, now = (ship_id, None) if name in old else (None, ship_id)
            kind = name.partition(" ")[0]
            found.append(
                ReportedChange(subject_of(name, source, library), kind, was, now, definitions=(name,))
            )
    return sorted(merged(found), key=lambda change: history.position(change.errata))


def with_upgrade_summed_up(
    changes: Sequence[ReportedChange], new: Mapping[str, Definition], library: Library
) -> list[ReportedChange]:
    """What a later cardgen adds to the standard definitions, or rewords, is one line. Changed values stay."""
    own, corrected, extended = [], [], dict[str, None]()
    for change in changes:
        if not all(name in new and new[name].source.built_in for name in change.definitions):
            own.append(change)
        elif change.kind == "words" or change.old is None or change.new is None or _is_wording(change.old):
            extended |= dict.fromkeys(change.definitions)
        else:
            corrected.append(change)
    subjects = (subject_of(name, new[name].source, library) for name in extended)
    summary = (
        ReportedChange(subject, "detail from this release of cardgen", None, "", definitions=(name,))
        for subject, name in zip(subjects, extended, strict=True)
    )
    return [*own, *corrected, *merged(summary)]


def _is_wording(value: str) -> bool:
    return value.startswith("“") or value in MARKS


def is_variant(definition: Definition) -> bool:
    """Its `game` was typed in another document, or before its own first line."""
    own, game = definition.place(), definition.place("game")
    return isinstance(definition, Ship | Weapon) and (own.file != game.file or game.line < own.line)


def _changes_to(
    name: str, old: Source, new: Definition, library: Library, history: ErrataHistory
) -> Iterator[ReportedChange]:
    kind = name.partition(" ")[0]
    for difference in differences(old, new.source):
        steps, was, now, at, aspect, clause = difference
        mode = steps[1] if kind == "weapon" and steps[0] == "modes" and len(steps) > 2 else ""
        what = name_of(kind, steps[2:] if mode else steps)
        if isinstance(new, Weapon) and new.columns and steps[2:3] != ("feedback",):
            what = what.replace(" at range ", f" at {new.columns} ")
        if aspect == "value" and (unstated := _unstated(kind, steps, new)):
            was, now = was or unstated, now or unstated
        what = {"rule": f"rule number for {what}", "order": f"order of {name_of('', steps)}"}.get(
            aspect, what
        )
        yield ReportedChange(
            subject_of(name, new.source, library, mode),
            what,
            was,
            now,
            "" if aspect == "rule" or steps == ("rule",) else clause or _rule_at(at, new.source, old),
            history.behind(name, difference),
            aspect == "value" and now is not None and new.is_provisional(*at),
            definitions=(name,),
            path=".".join(steps),
            kind="words" if aspect == "words" else "value",
            was_provisional=aspect == "value" and is_marked(old.data.get("provisional", ()), at),
        )


def _unstated(kind: str, steps: tuple[str, ...], definition: Definition) -> str:
    """What it means to leave the value out, if that can be said."""
    if steps[0] in ("systems", "tracks", "stores") and kind != "rules":
        return "0"
    if steps[0] == "parts" and steps[2:3] == ("systems",):
        return "0"
    if kind == "ship" and steps in (("het_boxes",), ("seeking_control",)):
        return "as usual"
    if steps[0] == "refits" and steps[2:] == ("needs",):
        return "the refit before it"
    field = type(definition).model_fields.get(steps[0]) if len(steps) == 1 else None
    return "no" if field and field.default is False and kind != "weapon" else ""


def _rule_at(path: tuple[str | int, ...], new: Source, old: Source) -> str:
    """The value's own rule, or that of the nearest list or map around it, or the definition's."""
    cited = (source.rules.get(path[:depth]) for depth in range(len(path), 0, -1) for source in (new, old))
    return next(filter(None, cited), new.tree.text_of("rule"))


def text_changes_since(
    old: Library, opened: OpenLibrary, settled: int, texts: Collection[str]
) -> list[ReportedChange]:
    """Each names the errata, after the first `settled`, that changed its words."""
    changes = list(text_changes(old, opened.library, texts))
    behind: dict[object, tuple[str, ...]] = {}
    for count in range(settled, len(opened.errata)) if changes else ():
        for step in text_changes(opened.edition(count), opened.edition(count + 1), texts):
            key = step.rule or (step.definitions, step.path)
            behind[key] = (*behind.get(key, ()), opened.errata[count].id)
    return [c._replace(errata=behind.get(c.rule or (c.definitions, c.path), ())) for c in changes]


def public_errata(
    errata: Iterable[Erratum], shown: Collection[str], texts: Collection[str], library: Library
) -> list[Erratum]:
    """An erratum to a ship, scenario or text that is not shown loses its reason, which may speak of that."""
    hidden = {name.casefold() for name in definitions_of(library) if name not in shown}
    left_out = [prose for path, prose in library.texts.items() if path not in texts]
    clauses = {usual_number(clause.number) for prose in left_out for clause in prose.clauses}

    def is_hidden(change: Correction) -> bool:
        names = {f"ship {change.ship or ''}".casefold(), f"scenario {change.scenario or ''}".casefold()}
        in_chapter = any(change.is_to_chapter(prose.path) for prose in left_out)
        return in_chapter or bool(names & hidden) or usual_number(change.clause or "") in clauses

    return [
        erratum.model_copy(update={"why": ""}) if any(map(is_hidden, erratum.changes)) else erratum
        for erratum in errata
    ]


def changes_by_erratum(
    opened: OpenLibrary, shown: Mapping[str, Definition], texts: Collection[str]
) -> dict[str, list[ReportedChange]]:
    """What each erratum changed in those definitions and Markdown files, when it was issued."""
    history, listed = ErrataHistory(opened, 0), {}
    for count, erratum in enumerate(opened.errata):
        old, new = (
            {name: each for name, each in definitions_of(opened.edition(n)).items() if name in shown}
            for n in (count, count + 1)
        )
        changes = changes_between(
            {name: each.source for name, each in old.items()}, new, opened.library, history
        )
        changes += text_changes(opened.edition(count), opened.edition(count + 1), texts)
        changes += clarifications([erratum], opened.library, shown, texts)
        listed[erratum.id] = [change._replace(errata=(erratum.id,)) for change in changes]
    return listed
