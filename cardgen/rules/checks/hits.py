"""Checks that the damage chart can reach each of a ship's boxes."""

from collections.abc import Iterator, Sequence

from cardgen.library.edition import Library
from cardgen.library.game_charts import parse_hit
from cardgen.library.problems import Problem, did_you_mean
from cardgen.library.ship import Ship
from cardgen.library.vocabulary import OTHER_HITS
from cardgen.plurals import counted
from cardgen.rules.damage import boxes_never_hit, chart_of, weapon_key


def check_hits(ship: Ship, library: Library) -> Iterator[Problem]:
    rules = library.games[ship.game]
    if not (chart := chart_of(ship, rules)).complete:
        return
    for run in boxes_never_hit(ship, library):
        words = ship.destroyed_on.get(weapon_key(run.key), ())
        if any(parse_hit(word) not in (*rules.systems, *OTHER_HITS) for word in words):
            continue  # That is reported as a misspelling.
        name = run.key if run.mount is not None else rules.systems[run.key].title
        at = ("systems", run.key) if run.mount is None else ("weapons", run.mount)
        message = f"no result on the damage chart destroys the {name} boxes"
        fix = f"say which does, like destroyed_on: {{{run.key}: cargo}}"
        if run.stated:
            at, fix = ("destroyed_on", weapon_key(run.key)), f"use one of {', '.join(chart.results)}"
        yield ship.problem(at, "cannot-be-hit", message, fix, chart.rule, "warning")


def check_destroyed_on(forms: Sequence[Ship], library: Library) -> Iterator[Problem]:
    """A ship may say what destroys boxes that only a refit brings, so its forms are taken together."""
    stating = [ship for ship in forms if ship.destroyed_on]
    most: dict[str, int] = {}
    for ship in forms if stating else ():
        boxes = dict(ship.systems)
        for mount in ship.weapons:
            boxes[weapon_key(mount.weapon)] = boxes.get(weapon_key(mount.weapon), 0) + mount.count
        most |= {key: max(count, most.get(key, 0)) for key, count in boxes.items()}
    for ship in stating:
        known = (*library.games[ship.game].systems, *OTHER_HITS)
        for key, words in ship.destroyed_on.items():
            at = ("destroyed_on", key)
            if key not in most:
                fix = did_you_mean(key, most, "name one of its systems, or the label of one of its weapons")
                yield ship.problem(at, "bad-destroyed-on", f"the ship has no {key} boxes", fix)
            elif len(words) not in (1, most[key]):
                message = (
                    f"{counted(len(words), 'hit')} for {counted(most[key], f'{key} box', f'{key} boxes')}"
                )
                yield ship.problem(at, "bad-destroyed-on", message, "give one for all, or one for each")
            for index, word in enumerate(words):
                if parse_hit(word) not in known:
                    fix = did_you_mean(word, known, "name a result, such as phaser or cargo")
                    yield ship.problem(
                        (*at, index), "unknown-hit", f"{word} is no result on the damage chart", fix
                    )
