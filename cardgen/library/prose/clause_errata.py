"""Carries out an erratum's change to a clause: rewording it, adding it or striking it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from cardgen.library.erratum import Correction, Erratum
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, did_you_mean
from cardgen.library.prose.markdown import WEAPON_TABLE, opening_number, parsed
from cardgen.library.prose.model import Passage
from cardgen.library.prose.reading import passages_in
from cardgen.library.prose.rule_numbers import RULE_NUMBER, is_within, rule_order, section_of, usual_number
from cardgen.library.reading.spelling import even_text
from cardgen.library.rewording import reworded

Files = dict[str, list[Passage]]
"""The passages of each Markdown file, by its path. They are changed in place."""
Spot = tuple[list[Passage], int]


def amend_clause(files: Files, erratum: str, correction: Correction, change: Node) -> None:
    """Raises Invalid, whose `at` leads from the change."""
    number, verb = correction.clause or "", correction.verb
    _check_form(correction, change)
    words = {key: even_text(change.text_of(key)) for key in ("from", "to", "value")}
    spot = _find(files, number)
    is_new = verb == "add" and not spot
    spot = _place_for(files, number) if is_new else spot
    if not spot:
        numbers = (passage.number for passage, _ in _clauses(files))
        fix = did_you_mean(number, numbers, "for one in a description, use `replace: description`")
        raise Invalid("unknown-clause", f"no Markdown file has the clause {number}", fix, ("clause",))
    passages, index = spot
    old, name = Passage(number, "", struck=True) if is_new else passages[index], f"clause {number}"
    if verb == "remove" and old.struck and old.errata[-1] == erratum:
        return  # It went with its heading.
    if old.struck != (verb == "add"):
        state = f"was struck by erratum {old.errata[-1]}" if old.struck else "is already there"
        fix = "use add to bring it back" if old.struck else "use replace or set to change its words"
        raise Invalid("stale-change", f"{name} {state}", fix, ("clause",))
    markdown = old.markdown
    if "from" in change.entries:
        # For set and remove, `from` only guards against a stale erratum.
        markdown = reworded(markdown, words["from"], words["to" if verb == "replace" else "from"], name)
    if verb in ("add", "set"):
        markdown = _numbered(old, words["value"] or words["to"])
    if verb == "set" and not _placed_tables(markdown):
        # A weapon's table only happens to follow the clause, and is no part of its words.
        markdown = "\n\n".join([markdown, *_placed_tables(old.markdown)])
    _check_is_one_passage(markdown, old.number)
    new = _marked(old, erratum)._replace(markdown=markdown, struck=verb == "remove", changed_at=change.place)
    passages[index : index if is_new else index + 1] = [new]
    if new.struck:
        _strike_under(passages, index)


def _placed_tables(markdown: str) -> list[str]:
    return [
        f"{{{{ table {node.content} }}}}" for node in parsed(markdown).walk() if node.type == WEAPON_TABLE
    ]


def _strike_under(passages: list[Passage], index: int) -> None:
    """A struck heading takes its section with it. Text with no number leaves nothing to refer to."""
    heading = passages[index]

    def is_under(passage: Passage) -> bool:
        is_deeper = _heading_level(passage) > _heading_level(heading)
        return is_deeper and is_within(passage.number or heading.number, heading.number)

    under = list(takewhile(is_under, passages[index + 1 :]))
    passages[index + 1 : index + 1 + len(under)] = [
        each if each.struck else _marked(each, heading.errata[-1])._replace(struck=True)
        for each in under
        if each.number
    ]


def _heading_level(passage: Passage) -> int:
    """A paragraph is below any heading."""
    first = parsed(passage.markdown).children[0]
    return int(first.tag[1]) if first.type == "heading" else 7


def reword_file(passages: list[Passage], path: str, erratum: str, change: Node) -> None:
    """Replaces words that stand once in a whole file, such as a history, which has no clauses to name."""
    _check_words(change, "replace")
    old, new = (even_text(change.text_of(key)) for key in ("from", "to"))
    shown = {index: passage for index, passage in enumerate(passages) if not passage.struck}
    # No words can match across the mark between two passages.
    whole = reworded("\0".join(passage.markdown for passage in shown.values()), old, new, path)
    for (index, passage), markdown in zip(shown.items(), whole.split("\0"), strict=True):
        if markdown != passage.markdown:
            _check_is_one_passage(markdown, passage.number)
            passages[index] = _marked(passage, erratum)._replace(markdown=markdown, changed_at=change.place)


def mark_clarified(files: Files, erratum: Erratum) -> None:
    for number in RULE_NUMBER.findall(erratum.rule):
        if spot := _find(files, number):
            passages, index = spot
            passages[index] = _marked(passages[index], erratum.id)


def _marked(passage: Passage, erratum: str) -> Passage:
    return passage._replace(errata=tuple(dict.fromkeys((*passage.errata, erratum))))


def _check_form(correction: Correction, change: Node) -> None:
    verb = correction.verb
    if not RULE_NUMBER.fullmatch(correction.clause or ""):
        message = f"{correction.clause} is not a rule number"
        raise Invalid("bad-change", message, "write it like E01TH.45 or 4M1a", ("clause",))
    if change.text_of(verb).lower() != "text":
        raise Invalid("bad-path", "a clause has only its text", f"write `{verb}: text`", (verb,))
    if verb == "remove" and "value" in change.entries:
        fix = 'to strike a few words, use replace with `to: ""`'
        raise Invalid("bad-change", "remove strikes the whole clause", fix, ("value",))
    _check_words(change, verb)


def _check_words(change: Node, verb: str) -> None:
    for key in ("from", "to", "value"):
        node = change.entries.get(key)
        if node and not node.text.strip() and (node.items or node.entries or verb != "replace"):
            fix = "put quotes around text that holds a colon or starts with a bracket"
            raise Invalid("bad-value", f"{key} takes words", fix, (key,))


def _check_is_one_passage(markdown: str, number: str) -> None:
    try:
        numbers = [usual_number(passage.number) for passage in passages_in(markdown)]
    except Invalid as fault:
        raise Invalid(fault.code, fault.message, fault.fix) from None
    if numbers != [usual_number(number)]:
        message = "the new words add a clause or a heading, or lose a clause's number"
        raise Invalid("bad-change", message, "add each clause in a change of its own")


def _numbered(old: Passage, words: str) -> str:
    """The number goes inside a bold title, as in **(E1.2) Holding:**. A heading stays one."""
    if opening_number(words.lstrip("# ")):
        return words
    if heading := re.match("#+ ", words) or re.match("#+ ", old.markdown):
        return f"{heading[0]}({old.number}) {words.removeprefix(heading[0])}"
    return f"**({old.number}) {words[2:]}" if words.startswith("**") else f"**({old.number})** {words}"


def _clauses(files: Files) -> Iterator[tuple[Passage, Spot]]:
    for passages in files.values():
        yield from ((passage, (passages, index)) for index, passage in enumerate(passages) if passage.number)


def _find(files: Files, number: str) -> Spot | None:
    wanted = usual_number(number)
    return next((spot for passage, spot in _clauses(files) if usual_number(passage.number) == wanted), None)


def _place_for(files: Files, number: str) -> Spot:
    """After the clause of its section that comes just before it, or else before the section's first."""
    section, order = section_of(number), rule_order(number)
    spots = {
        rule_order(each.number): at for each, at in _clauses(files) if section_of(each.number) == section
    }
    if not spots:
        message = f"no Markdown file has a clause of {section} for {number} to stand beside"
        raise Invalid("unknown-clause", message, "write a new section in its file", ("clause",))
    if earlier := [other for other in spots if other < order]:
        passages, index = spots[max(earlier)]
        return passages, index + 1
    return spots[min(spots)]
