"""Checks rule text against itself and against the definitions."""

import re
from collections.abc import Callable, Iterator, Sequence

from cardgen.library import limits
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum
from cardgen.library.markdown_names import is_markdown
from cardgen.library.problems import Invalid, Place, Problem, Severity, did_you_mean
from cardgen.library.prose.markdown import LIVE_VALUE, RULE_REFERENCE, WEAPON_TABLE, opening_number
from cardgen.library.prose.rule_numbers import REFERENCE, usual_number
from cardgen.rules.prose.clauses import Clauses, own_definitions
from cardgen.rules.prose.live_values import live_value
from cardgen.rules.prose.names import weapon_named
from cardgen.rules.prose.stale_clauses import is_untouched, stale_clauses

SENTENCE_KEYS = {"description", "objective", "note", "notes"}
_CHECKED_NODES = (LIVE_VALUE, WEAPON_TABLE, RULE_REFERENCE, "ordered_list", "text", "code_block")
_PICTURE = re.compile(r"!\[[^\[\]]*\]\(")


def check_prose(
    library: Library, errata: Sequence[Erratum], edition: Callable[[int], Library], is_latest: bool = True
) -> Iterator[Problem]:
    """An earlier edition may refer to a clause that only a later erratum adds, and must still print."""
    clauses = Clauses(library)
    severity: Severity = "error" if is_latest else "warning"
    yield from _check_chapters(library)
    yield from _repeated_numbers(clauses)
    for prose in library.texts.values():
        faults = 0
        for node, place in prose.placed(*_CHECKED_NODES):
            if node.type == RULE_REFERENCE:
                found = list(_check_reference(node.content, place, clauses, severity))
            elif node.type == "ordered_list":
                found = list(_check_list([int(item.info) for item in node.children], place))
            elif node.type in ("text", "code_block"):
                found = [
                    Problem(place, "printed-as-typed", message, fix, severity="warning")
                    for message, fix in _unread_marks(node.type, node.content)
                ]
            else:
                found = list(_check_live(node.type, node.content, place, library))
            yield from found
            if (faults := faults + len(found)) >= limits.PROBLEMS_IN_DOCUMENT:
                break
    if clauses.in_markdown:
        yield from _check_citations(clauses, errata, severity)
    if errata and (clauses.in_markdown or clauses.in_yaml):
        yield from _check_stale(clauses, errata, edition)


def _check_chapters(library: Library) -> Iterator[Problem]:
    settings, listed = library.settings, set()
    empires = {
        *(e.name for e in library.empires.values()),
        *(d.ship.empire for d in library.designs.values()),
    }
    for index, chapter in enumerate(settings.chapters):
        at, key = ("chapters", index), chapter.casefold()
        if key in listed:
            yield settings.problem(at, "repeated-id", f"the chapter {chapter} is listed twice", "remove one")
        elif not is_markdown(chapter) and key not in map(str.casefold, empires - {""}):
            message = f"the chapter {chapter} is neither an empire nor a Markdown file"
            fix = did_you_mean(chapter, sorted(empires), "a Markdown file's name ends in .md")
            yield settings.problem(at, "unknown-chapter", message, fix)
        listed.add(key)


def _repeated_numbers(clauses: Clauses) -> Iterator[Problem]:
    places: dict[str, Place] = {}
    for passage, place, _ in clauses.in_markdown:
        if (first := places.setdefault(usual_number(passage.number), place)) != place:
            message = f"clause {passage.number} is already at {first.file}:{first.line}"
            fix = "renumber one of them or, if this only refers to the other, open with \\("
            yield Problem(place, "repeated-clause", message, fix)


def _check_list(typed: list[int], place: Place) -> Iterator[Problem]:
    """Markdown counts on from a list's first number, so results for the rolls 1, 3 and 6 would be wrong."""
    wrong = [(number, shown) for shown, number in enumerate(typed, typed[0]) if number != shown]
    # To give every item the same number is a way of asking for that.
    if wrong and len(set(typed)) > 1:
        message = "item {} of this list would print as {}".format(*wrong[0])
        fix = "number its items in order, or make it a table"
        yield Problem(place, "bad-value", message, fix, severity="warning")


def _unread_marks(kind: str, content: str) -> Iterator[tuple[str, str]]:
    """What its writer meant as Markdown, but would be printed letter for letter, and how to mend it."""
    if kind == "code_block":
        if "{{" in content or any(opening_number(line.strip()) for line in content.split("\n")):
            yield "indented text has no clauses or live values", "remove the tab or spaces before it"
        return
    if _PICTURE.search(content):
        yield "this picture would print as words", "if its path has a space, write it like (<my map.png>)"
    if "<!--" in content:
        yield "this comment would be printed for your readers", "remove it"


def _check_live(kind: str, content: str, place: Place, library: Library) -> Iterator[Problem]:
    try:
        if kind == LIVE_VALUE:
            live_value(library, content)
        elif not ((weapon := weapon_named(library, content)).has_chart or weapon.tables):
            raise Invalid("no-table", f"{weapon.label} has no table", "give it `modes` or `tables`")
    except Invalid as fault:
        yield fault.placed(place)


def _check_reference(number: str, place: Place, clauses: Clauses, severity: Severity) -> Iterator[Problem]:
    clause = clauses.find(number)
    if clause and clause.passage.struck:
        message = f"clause {number} was struck by erratum {clause.passage.errata[-1]}"
        yield Problem(place, "struck-clause", message, "cite another, or none", severity="warning")
    elif not clause and clauses.is_ours(number):
        fix = f"correct the number, or open a heading or a paragraph with ({number}), in round brackets"
        fix += " and after a blank line"
        yield Problem(place, "unknown-clause", f"there is no clause {number}", fix, severity=severity)


def _check_citations(clauses: Clauses, errata: Sequence[Erratum], severity: Severity) -> Iterator[Problem]:
    home = clauses.in_markdown[0].owner.source.tree.file
    for definition in own_definitions(clauses.library):
        for path, node in definition.source.tree.walk():
            # What a library takes from a built-in weapon cites that weapon's own book.
            if node.file.startswith("@") and node.file.partition("/")[0] != home.partition("/")[0]:
                continue
            # Any other value, such as the name of a file, may only look like a rule number.
            may_cite = "(" in node.text or not SENTENCE_KEYS.isdisjoint(path[-2:])
            cited = f"({node.text})" if path[-1:] == ("rule",) else node.text * may_cite
            for number in REFERENCE.findall(f"{cited} ({node.rule})") if cited or node.rule else ():
                yield from _check_reference(number, node.place, clauses, severity)
    for erratum in errata:
        for number in REFERENCE.findall(f"({erratum.rule})"):
            if not clauses.find(number):
                yield from _check_reference(number, erratum.place("rule"), clauses, severity)


def _check_stale(
    clauses: Clauses, errata: Sequence[Erratum], edition: Callable[[int], Library]
) -> Iterator[Problem]:
    """Each clause is held against the values of the day on which it was last mended."""
    mended = {erratum.date for erratum in errata if _may_mend_words(erratum)}
    counts = sorted({0, *(sum(erratum.date <= day for erratum in errata) for day in mended)} - {len(errata)})
    settled: set[str] = set()
    for count in counts:
        before, since = edition(count), errata[count:]
        for stale in stale_clauses(before, clauses.library, since):
            if stale.number not in settled:
                by = f"erratum {stale.erratum}" if stale.erratum else "an erratum"
                message = (
                    f"{by} changed {stale.subject} {stale.path} from {stale.was} to {stale.now},"
                    f" but clause {stale.number} does not quote it live"
                )
                fix = (
                    f"mend its words in the erratum or, if they still hold, give that `rule: {stale.number}`"
                )
                yield Problem(stale.place, "stale-clause", message, fix, severity="warning")
        earlier, every = Clauses(before), (*clauses.in_markdown, *clauses.in_yaml)
        settled.update(each.passage.number for each in every if is_untouched(each, earlier, since))


def _may_mend_words(erratum: Erratum) -> bool:
    paths = (getattr(change, change.verb).lower() for change in erratum.changes)
    return bool(erratum.rule) or any(path.startswith(("text", "description", "notes")) for path in paths)
