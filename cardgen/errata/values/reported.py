"""One change as it is reported, and the names of the things that change."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from cardgen.build.folder.records import definition_name
from cardgen.documents.errata.redline import RedlineRun, redline
from cardgen.documents.errata.rule_text import Rewording
from cardgen.documents.phrases import capital, joined, listed, paragraphs
from cardgen.library.base import Source
from cardgen.library.edition import Library
from cardgen.library.prose.rule_numbers import rule_order
from cardgen.library.reading.documents import GAME_PARTS
from cardgen.plurals import number_runs

WORD_MARKS = {"": "{}", "struck": "[-{}-]", "inserted": "{{+{}+}}"}


class ReportedChange(NamedTuple):
    subject: str
    what: str
    old: str | None
    """None for something added."""
    new: str | None
    """None for something removed."""
    rule: str = ""
    errata: tuple[str, ...] = ()
    provisional: bool = False
    likewise: tuple[str, ...] = ()
    """Other subjects of the very same change, such as the variants that inherit it."""
    definitions: tuple[str, ...] = ()
    """Each subject's name in a manifest."""
    path: str = ""
    kind: Literal["value", "words", "clarification"] = "value"
    pages: tuple[int, ...] = ()
    """Where the book has its clause."""
    was_provisional: bool = False

    @property
    def credit(self) -> str:
        return f"{'errata' if self.errata[1:] else 'erratum'} {listed(self.errata)}" if self.errata else ""

    @property
    def rewording(self) -> Rewording:
        """For a change that is not to a value."""
        old, new = self.old or "", self.new or ""
        verb = "added" if self.old is None else "struck" if self.new is None else "changed"
        errata = self.credit
        remark = f"Likewise {some_of(self.likewise)}." if self.likewise else ""
        where = f", on {page_list(self.pages)}" if self.pages else ""
        if self.kind == "clarification":
            subject = self.subject or ("" if self.rule else "General")
            words: list[tuple[RedlineRun, ...]] = [(RedlineRun(text),) for text in paragraphs(new)]
            return Rewording(self.rule, subject, self.what + where, capital(errata), words)
        happened = f"{self.what} {verb}{where}"
        return Rewording(self.rule, self.subject, happened, capital(errata), redline(old, new), remark)

    @property
    def text(self) -> str:
        if self.kind != "value":
            rule, subject, happened, _, words, remark = self.rewording
            marked = ("".join(WORD_MARKS[mark].format(text) for text, mark in runs) for runs in words)
            head = joined([joined([rule and f"({rule})", subject], " "), happened], ": ")
            return joined([joined([head, self.credit]) + ".", *marked, remark], " ")
        if self.old is not None and self.new is not None:
            # A colon keeps "range 3–4" apart from the 7 after it.
            runs_on = self.what[-1].isdigit() or self.what.endswith(
                (" it", "s carried", "controlled", "title")
            )
            colon = ":" if runs_on or " " in self.old else ""
            happened = f"{self.what}{colon} {self.old} → {self.new}"
        else:
            verb, value = ("added", self.new) if self.old is None else ("removed", self.old)
            happened = f"{self.what} {verb}: {value}" if value else f"{self.what} {verb}"
        parts = [happened + (" (provisional)" if self.provisional else ""), self.rule, self.credit]
        others = f"; likewise {some_of(self.likewise)}" if self.likewise else ""
        return f"{self.subject}: {', '.join(filter(None, parts))}{others}"


def some_of(names: Sequence[str], most: int = 4) -> str:
    if len(names) <= most:
        return ", ".join(names)
    return f"{', '.join(names[: most - 1])} and {len(names) - most + 1} more"


def subject_of(name: str, source: Source, library: Library, mode: str = "") -> str:
    kind, text = name.partition(" ")[0], source.tree.text_of
    if kind == "ship":
        title = " ".join(filter(None, [text("empire"), text("name")]))
        return f"{title} ({text('type') or text('ship')})"
    if kind == "weapon":
        _, game, label = name.split(" ", 2)
        is_shared = all(label in armoury for armoury in library.armoury.values())
        modes = source.data.get("modes", {})
        mode_name = modes.get(mode, {}).get("name", mode) if len(modes) > 1 else ""
        return " ".join(filter(None, [game.upper() if is_shared else "", label, mode_name.lower()]))
    if kind == "scenario":
        return f"{text('name')} ({text('scenario')})"
    if kind in GAME_PARTS:
        title, noun = text("name") or text(kind).replace("_", " "), kind
        if kind == "craft":
            noun = text("kind") or "fighter"
        _, own_game, key = name.split(" ", 2)
        is_shared = all(
            any(definition_name(part) == f"{kind} {game} {key}" for part in rules.parts)
            for game, rules in library.games.items()
        )
        return joined([own_game.upper() * is_shared, title, noun * (noun not in title.lower())], " ")
    return {"empire": text("empire"), "rules": f"{text('rules').upper()} charts"}.get(kind, "Library")


def page_list(pages: Sequence[int]) -> str:
    """Such as "pages 2, 7–9 and 12"."""
    return f"{'pages' if pages[1:] else 'page'} {listed(number_runs(pages))}"


def in_rule_order(changes: Iterable[ReportedChange]) -> list[ReportedChange]:
    """Those that are to words. What has no rule number comes last."""
    return sorted((c for c in changes if c.kind != "value"), key=lambda c: (not c.rule, rule_order(c.rule)))


def reworded_by(changes: Iterable[ReportedChange]) -> dict[str, str]:
    """By erratum, a sentence that leads from it to its changes to words."""
    names: dict[str, dict[str, None]] = {}
    for change in changes:
        for erratum in change.errata:
            names.setdefault(erratum, {})[
                f"({change.rule})" if change.rule else change.subject or "its words"
            ] = None
    return {erratum: f"See Wording, below, for {some_of([*each], 12)}." for erratum, each in names.items()}
