"""What changed in the words of two editions: their clauses, the text between them, and clarifications."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from cardgen.build.folder.records import definition_name
from cardgen.documents.prose.rows import title_runs
from cardgen.documents.prose.runs import number_and_words
from cardgen.documents.prose.texts import named_texts
from cardgen.errata.values.history import definitions_of
from cardgen.errata.values.reported import ReportedChange, subject_of
from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.empire import Empire
from cardgen.library.erratum import Erratum
from cardgen.library.prose.model import Passage, Prose
from cardgen.library.prose.rule_numbers import section_of, usual_number
from cardgen.rules.prose.live_values import plain_words

_TABLE = re.compile(r" \[\S+ table\]")
_LIVE_VALUE = re.compile(r"\{\{[^{}]*")


def text_changes(old: Library, new: Library, paths: Collection[str]) -> Iterator[ReportedChange]:
    """In the Markdown files at `paths`. No change names its errata yet."""
    quotable = _changed_names(old, new) if paths else set()

    def is_as_before(was: Passage | None, now: Passage | None) -> bool:
        if not (was and now) or (was.markdown, was.struck) != (now.markdown, now.struck):
            return False
        quoted = _letters("".join(_LIVE_VALUE.findall(now.markdown)))
        return not (quoted and any(name in quoted for name in quotable))

    # A clause is known by its number, in whichever file it now is.
    before, after = _clauses(old), _clauses(new)
    for was, now in _same_files(old, new, paths):
        if not (prose := now or was):
            continue
        path, subject = prose.path, _title(prose, new if now else old)
        change = ReportedChange(subject, "text", None, None, definitions=(f"text {path}",), kind="words")
        numbers = [usual_number(clause.number) for each in (now, was) if each for clause in each.clauses]
        if not (was and now) and not any(number in before and number in after for number in numbers):
            # A whole file that comes or goes is one change.
            yield change._replace(old="" if was else None, new="" if now else None)
            continue
        pairs = [
            ([before[n][1]] if n in before else [], [after[n][1]] if n in after else [])
            for n in dict.fromkeys(numbers)
            if n not in after or after[n][0] == path
        ]
        for earlier, later in (*pairs, *_unnumbered_pairs(was, now)):
            if len(earlier) == len(later) == 1 and is_as_before(*earlier, *later):
                continue
            if (words := _words(earlier, old)) != (now_words := _words(later, new)):
                # A table that stays in its place is no part of the words.
                if _TABLE.findall(words) == _TABLE.findall(now_words):
                    words, now_words = _TABLE.sub("", words), _TABLE.sub("", now_words)
                number = (later or earlier)[0].number
                is_typed_alike = [p.markdown for p in earlier] == [p.markdown for p in later]
                what = "quoted value" if is_typed_alike and words and now_words else ""
                yield change._replace(
                    what=what or ("clause" if number else "text"),
                    old=words or None,
                    new=now_words or None,
                    rule=number,
                    path=number or str((later or earlier)[0].line),
                )


def _changed_names(old: Library, new: Library) -> set[str]:
    """What rule text may call each definition that differs."""

    def digests(library: Library) -> set[tuple[str, str]]:
        aliases = (each for armoury in library.armoury.values() for each in armoury.items())
        return {(name, each.digest) for name, each in (*aliases, *definitions_of(library).items())}

    return {_letters(name.rpartition(" ")[2]) for name, _ in digests(old) ^ digests(new)}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _same_files(
    old: Library, new: Library, paths: Collection[str]
) -> Iterator[tuple[Prose | None, Prose | None]]:
    """A file that was renamed is known by its title."""
    come = {
        _title(new.texts[path], new): path
        for path in sorted(paths)
        if path not in old.texts and path in new.texts
    }
    gone = [path for path in sorted(paths) if path in old.texts and path not in new.texts]
    old_paths = {come[title]: path for path in gone if (title := _title(old.texts[path], old)) in come}
    for path in sorted({*paths} - {*old_paths.values()}):
        yield old.texts.get(old_paths.get(path, path)), new.texts.get(path)


def _clauses(library: Library) -> dict[str, tuple[str, Passage]]:
    return {usual_number(c.number): (path, c) for path, prose in library.texts.items() for c in prose.clauses}


def _unnumbered_pairs(old: Prose | None, new: Prose | None) -> Iterator[tuple[list[Passage], list[Passage]]]:
    was, now = ([p for p in prose.passages if not p.number] if prose else [] for prose in (old, new))
    matcher = SequenceMatcher(None, [p.markdown for p in was], [p.markdown for p in now])
    for _, i, i_end, j, j_end in matcher.get_opcodes():
        if i_end - i == j_end - j:
            yield from (([a], [b]) for a, b in zip(was[i:i_end], now[j:j_end], strict=True))
        else:
            yield was[i:i_end], now[j:j_end]


def _words(passages: Sequence[Passage], library: Library) -> str:
    """Without a clause's own number, which is printed beside it."""
    return " ".join(plain_words(p, library).removeprefix(f"({p.number})").strip() for p in passages).strip()


def _title(prose: Prose, library: Library) -> str:
    """As the book heads it. An empire's history also says whose it is."""
    if words := number_and_words(title_runs(prose, library))[1]:
        return words
    for _, owner, path, title, _, empire in named_texts(library):
        if path == prose.path:
            return f"{empire} {title.lower()}" if isinstance(owner, Empire) else title
    return prose.path


def clarifications(
    errata: Iterable[Erratum], library: Library, shown: Mapping[str, Definition], paths: Collection[str]
) -> Iterator[ReportedChange]:
    """One has a subject if its rule is in the texts at `paths`, or is of a definition in `shown`.

    That of a clause in any other text is left out with it.
    """
    clarifying = [erratum for erratum in errata if not erratum.changes]
    subjects = {
        section_of(rule): subject_of(definition_name(each), each.source, library)
        for each in (shown.values() if clarifying else ())
        if (rule := each.source.tree.text_of("rule")) and not each.source.built_in
    }
    clauses = _clauses(library) if clarifying else {}
    for erratum in clarifying:
        path, _ = clauses.get(usual_number(erratum.rule), ("", None))
        if path and path not in paths:
            continue
        subject = _title(library.texts[path], library) if path else subjects.get(section_of(erratum.rule), "")
        yield ReportedChange(
            subject, "clarification", None, erratum.why, erratum.rule, (erratum.id,), kind="clarification"
        )
