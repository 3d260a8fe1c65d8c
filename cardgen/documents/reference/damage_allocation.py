"""The damage allocation chart, tinted like the boxes that its results fall on."""

from typing import NamedTuple

from cardgen.documents.model import Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import joined
from cardgen.library.game import GameRules
from cardgen.library.game_charts import Hit


class ChartResult(NamedTuple):
    label: str
    alternate: str
    family: str
    once: bool


def damage_allocation_panel(rules: GameRules) -> Panel | None:
    chart = rules.damage_allocation
    if not chart.complete:
        return None
    all_provisional = rules.is_provisional("damage_allocation", "rows")

    def result(roll: int, column: int, hit: Hit) -> ChartResult:
        provisional = not all_provisional and rules.is_provisional("damage_allocation", "rows", roll, column)
        return ChartResult(
            daggered(rules.hit_label(hit.target), provisional),
            rules.hit_label(hit.alternate) if hit.alternate else "",
            rules.hit_family(hit.target),
            hit.once,
        )

    hits = [hit for row in chart.rows.values() for hit in row]
    remarks = [
        "underlined: once a volley" if any(hit.once for hit in hits) else "",
        "each result has its alternate below it" if any(hit.alternate for hit in hits) else "",
        chart.rule,
    ]
    content = fragment(
        "reference/damage_allocation",
        title=daggered("Damage allocation", all_provisional),
        remark=joined(remarks, " · "),
        columns=chart.columns,
        rows=tuple(
            (roll, tuple(result(roll, column, hit) for column, hit in enumerate(chart.rows[roll])))
            for roll in chart.possible_rolls
        ),
    )
    return Panel("damage allocation chart", content, span=6)
