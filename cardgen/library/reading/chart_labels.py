"""What a label in a chart says, such as DMG-OVLD, `Hit (UIM)`, `3 ENERGY` or `vs size class 6-7`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from cardgen.library.vocabulary import TARGETS
from cardgen.library.weapons.targets import SIZE_CLASSES

VOCABULARY: dict[str, Any] = yaml.load(
    files("cardgen.games").joinpath("chart_labels.yaml").read_bytes(), yaml.CBaseLoader
)
RANGE, ROLL, ENERGY = "range", "roll", "energy"
FILLER, NEGATIONS = set(VOCABULARY["filler"]), set(VOCABULARY["negations"])

NUMBER = r"(?:[0-9]+ )?[0-9]+/[0-9]+|[0-9]*[½¼¾]|[0-9]*[.,][0-9]+|[0-9]+"
_MARK = f"[{''.join(VOCABULARY['energy_marks'])}]"
_TOKEN = re.compile(r"[0-9]+(?:-[0-9]+|\+|[.,][0-9]+)(?![^\W_])|[^\W_]+\+?|[<>≤≥%]")
_DICE = re.compile(r"[0-9]*d[0-9]+")
_JOINED = re.compile(r"[/&,+]|\b(and|or)\b")


def any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def _by_word(lists: Mapping[str, list[str]]) -> dict[str, str]:
    return {word: name for name, words in lists.items() for word in words}


ROW_WORDS, _MEASURES = _by_word(VOCABULARY["rows"]), _by_word(VOCABULARY["measures"])
ENERGY_WORDS = any_of(VOCABULARY["measures"][ENERGY])
ENERGY_UNITS = any_of(VOCABULARY["energy_units"])
_MEASURE = re.compile(rf"\b({any_of(_MEASURES)})\b")
_AMOUNT = rf"(?<![\w.])(?<![0-9]-)({_MARK}?(?:{NUMBER}))(?![0-9.]|-[0-9]|d[0-9])"
_ENERGY = re.compile(
    rf"{_AMOUNT}[- ]?(?:(?:{ENERGY_UNITS})(?: (?:of )?(?:{ENERGY_WORDS}))?|{ENERGY_WORDS})\b"
    rf"|\b(?:{ENERGY_WORDS})[ =:]*{_AMOUNT}|^({_MARK}[0-9]+)$"
)
_SIZE = r"[0-9](?: ?- ?[0-9]|\+)?(?![0-9])"
_SIZES = re.compile(
    rf"\b(?:{any_of(VOCABULARY['size_class'])})[ -]?({_SIZE}(?: ?(?:[,/&]|and|or) ?{_SIZE})*)"
)


def words_of(text: str) -> list[str]:
    even = re.sub(r"(?<=[0-9]) ?(-|to) ?(?=[0-9])", "-", text.lower())
    even = re.sub(r"(?<=[0-9]) or (more|higher|above)\b", "+", even)
    return _TOKEN.findall(re.sub(r"(?<![0-9])([0-9]+) or (?:less|lower|below)\b", r"0-\1", even))


def measures_in(text: str) -> list[str]:
    return [_MEASURES[word] for word in _MEASURE.findall(" ".join(words_of(text)))]


def only_measure(text: str) -> str:
    """What a label such as TARGET SPEED or `Die roll (2d6)` measures, if it says nothing else."""
    rest = _MEASURE.sub("", " ".join(words_of(text))).split()
    is_all = all(word in FILLER or _DICE.fullmatch(word) for word in rest)
    return next(iter(measures_in(text)), ROLL if dice_in(text) else "") if is_all else ""


def dice_in(text: str) -> str:
    return next((word for word in words_of(text) if _DICE.fullmatch(word)), "")


class ChartLabel(NamedTuple):
    kind: str
    """One of the vocabulary's `rows`, or nothing."""
    modes: tuple[str, ...]
    targets: tuple[str, ...]
    equipment: str
    energy: str
    """As it was typed, with any mark."""
    rest: tuple[str, ...]
    """The words that say none of those."""
    starts_with_mode: bool


@dataclass
class LabelReader:
    """Reads the labels of one weapon's chart."""

    modes: Mapping[str, str]
    """The name of each of its modes, by key."""
    equipment: list[str]

    def __post_init__(self) -> None:
        names = {
            " ".join(words_of(name)): key for key, own in self.modes.items() for name in (own, key) if name
        }
        usual = {
            " ".join(words_of(word)): names.get(mode, mode)
            for word, mode in _by_word(VOCABULARY["modes"]).items()
        }
        reserved = ROW_WORDS.keys() | FILLER | NEGATIONS | _MEASURES.keys()
        starts = {name[:end]: key for name, key in names.items() for end in range(3, len(name))}
        shortened = {
            start: key for start, key in starts.items() if start not in reserved and start[-1] != " "
        }
        own_usual = {word: mode for word, mode in usual.items() if mode in self.modes}
        self._spellings = usual | shortened | own_usual | names
        self._spellings.pop("", None)
        self._mode = re.compile(rf"(?<!\S)(?:{any_of(self._spellings)})(?!\S)")
        # Two letters that have changed places, as in OLVD.
        self._slips = {
            word[:n] + word[n + 1] + word[n] + word[n + 2 :]: word
            for word in usual
            for n in range(1, len(word) - 1)
            if len(word) > 3
        }

    def read(self, typed: str) -> ChartLabel:
        text, energy = typed.lower(), ""
        if found := _ENERGY.search(text):
            text, energy = text.replace(found[0], " ", 1), next(filter(None, found.groups()))
        targets = [size for listed in _SIZES.findall(text) for size in _size_classes(listed)]
        words = words_of(_SIZES.sub(" ", text))
        text = " ".join(word if word in self._spellings else self._slips.get(word, word) for word in words)
        modes = list(dict.fromkeys(self._spellings[name] for name in self._mode.findall(text)))
        if modes[1:] and not _JOINED.search(typed.lower()):
            # A suicide overload is one mode, and not two.
            modes = [mode for mode in modes if mode not in VOCABULARY["modes"]] or modes
        kinds, equipment, rest = [], "", []
        for word in self._mode.sub(" ", text).split():
            if word in ROW_WORDS:
                kinds.append(ROW_WORDS[word])
            elif not equipment and word.upper() in (*self.equipment, *VOCABULARY["equipment"]):
                equipment = word.upper()
            elif target := next((each for each in (word.removesuffix("s"), word) if each in TARGETS), ""):
                targets.append(target)
            elif not (word in FILLER or _MEASURES.get(word) == ROLL or _DICE.fullmatch(word)):
                rest.append(word)
        kind = next(
            (kind for kind in ("computed", "printed", "splash") if kind in kinds), next(iter(kinds), "")
        )
        return ChartLabel(
            kind, tuple(modes), tuple(targets), equipment, energy, tuple(rest), bool(self._mode.match(text))
        )


def _size_classes(listed: str) -> list[str]:
    runs = re.findall(r"[0-9](?:-[0-9])?", listed.replace(" ", "").replace("+", f"-{SIZE_CLASSES[-1]}"))
    return [f"size_class_{run}" for run in runs]
