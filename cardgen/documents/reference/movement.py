"""When each speed moves, and how tightly each kind of ship turns."""

from collections.abc import Iterator

from cardgen.documents.cards.box_fragments import text
from cardgen.documents.common_panels import table_panels
from cardgen.documents.model import Drawing, Mark, Panel, fragment, span_width
from cardgen.documents.numbers import daggered
from cardgen.library.game import GameRules
from cardgen.rules.movement import impulses_moved

CHART_SPAN = 6
TITLE_HEIGHT = 11
ROW_HEIGHT = 10.8
RULED_EVERY = 4


def impulse_chart(rules: GameRules) -> Panel:
    """Hundreds of cells hold only a few dozen different numbers, so they are marks on one drawing."""
    count, width = rules.movement.impulses, span_width(CHART_SPAN)
    # Speeds run along the top and the bottom, and impulses down both sides.
    side = count + 2
    pitch, height = width / side, round(side * ROW_HEIGHT, 2)
    speeds = list(enumerate(range(count, 0, -1), 1))
    moves = {
        (column, impulse): hexes
        for column, speed in speeds
        for hexes, impulse in enumerate(impulses_moved(speed, rules), 1)
    }

    def cell(number: int, column: int, row: int, role: str) -> Mark:
        x, y = round(column * pitch, 2), round(TITLE_HEIGHT + row * ROW_HEIGHT, 2)
        return Mark(text(str(number), role), x, y, round(pitch, 2), ROW_HEIGHT)

    frame = fragment(
        "reference/impulse_chart",
        title=daggered("Impulse chart", rules.is_provisional("movement", "impulses")),
        size=(width, height),
        cell=(round(pitch, 4), ROW_HEIGHT),
        count=count,
        side=side,
        lines=tuple(range(1, side)),
        heavy_lines=(*range(1, count + 1, RULED_EVERY), count + 1),
        moves=tuple(moves),
    )
    marks = [Mark(frame, 0, 0, width, TITLE_HEIGHT + height)]
    marks += [cell(speed, column, 0, "impulse-head") for column, speed in speeds]
    for row in range(1, count + 1):
        marks.append(cell(row, 0, row, "impulse-head"))
        marks += [cell(moves[n, row], n, row, "impulse-move") for n, _ in speeds if (n, row) in moves]
        marks.append(cell(row, count + 1, row, "impulse-head"))
    marks += [cell(speed, column, count + 1, "impulse-head") for column, speed in speeds]
    return Panel("impulse chart", Drawing(width, TITLE_HEIGHT + height, tuple(marks)), CHART_SPAN)


def baseline_chart(rules: GameRules, span: int) -> Panel:
    """The sub-pulses in which each speed moves, over the turn modes at those speeds."""
    by_speed, speeds = rules.movement.sub_pulses, rules.movement.baseline_speeds
    pulses = sorted({pulse for each in by_speed.values() for pulse in each})
    content = fragment(
        "reference/baselines",
        speeds=tuple(daggered(s, rules.is_provisional("movement", "sub_pulses", s)) for s in by_speed),
        pulses=tuple((pulse, tuple(pulse in each for each in by_speed.values())) for pulse in pulses),
        baseline_speeds=speeds,
        turn_modes=tuple(_turn_mode_rows(rules, "baseline_turn_modes", len(speeds))),
    )
    return Panel("movement chart", content, span)


def turn_mode_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    most = max(map(len, rules.turn_modes.values()), default=0)
    head, rows = ["Hexes", *map(str, range(1, most + 1))], list(_turn_mode_rows(rules, "turn_modes", most))
    yield from table_panels("Turn modes", head, rows, span, "speeds, under the hexes to move between turns")


def _turn_mode_rows(rules: GameRules, chart: str, length: int) -> Iterator[tuple[str, ...]]:
    charted = getattr(rules, chart)
    for letter in dict.fromkeys([*(each for each in rules.turn_categories if each in charted), *charted]):
        values = charted[letter]
        cells = (daggered(str(v), rules.is_provisional(chart, letter, n)) for n, v in enumerate(values))
        yield (letter if len(letter) < 4 else letter.title(), *cells, *[""] * length)[: length + 1]
