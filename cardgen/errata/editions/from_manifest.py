"""Rebuilds the library of an earlier build from the definitions in its manifest."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from cardgen.build.folder.manifest import MANIFEST, Record
from cardgen.build.folder.records import definition_name
from cardgen.build.inputs import Inputs
from cardgen.library.arc import Arc
from cardgen.library.base import Definition, Source, is_marked
from cardgen.library.craft import Craft
from cardgen.library.edition import Design, Library
from cardgen.library.empire import Empire
from cardgen.library.game import GamePart, GameRules
from cardgen.library.loader import read_library
from cardgen.library.markdown_names import is_markdown
from cardgen.library.nodes import Node
from cardgen.library.problems import KeyPath
from cardgen.library.reading.documents import Key
from cardgen.library.reading.files import Folder
from cardgen.library.resolving.resolver import Version
from cardgen.library.resolving.to_definition import build
from cardgen.library.scenario import Scenario
from cardgen.library.settings import Settings
from cardgen.library.system import System
from cardgen.library.weapons.weapon import Weapon


def recorded_sources(
    records: Mapping[str, Record], current: Mapping[str, Definition], unedited: Mapping[str, Definition]
) -> dict[str, Source]:
    """What is unchanged is not read again. Raises ValueError for a record that has been tampered with.

    `unedited` is today's library without the later errata. It stands in where there is only a digest.
    """
    sources = {name: unedited[name].source for name in records if name in unedited}
    for name, record in records.items():
        if "data" not in record:
            continue
        is_current = name in current and current[name].digest == record["digest"]
        sources[name] = current[name].source if is_current else Source(_tree(record))
        if sources[name].digest != record["digest"]:
            raise ValueError(name)
        # Release 0.1.0 had these three in its code.
        unrecorded = ("ship_keys", "tracks", "card") if _is_first_release(name, record) else ()
        if name in current and (keys := unrecorded or record.get("withheld")):
            added = {key: node for key, node in current[name].source.tree.entries.items() if key in keys}
            sources[name] = Source(sources[name].tree.holding(sources[name].tree.entries | added))
    return sources


def is_of_first_release(records: Mapping[str, Record]) -> bool:
    return any(_is_first_release(name, record) for name, record in records.items())


def _is_first_release(name: str, record: Record) -> bool:
    return name.startswith("rules ") and "data" in record and "card" not in record["data"]


def _tree(record: Record) -> Node:
    rules = {tuple(path): str(rule) for path, rule in record["rules"]}
    marks = tuple(record["data"].get("provisional", ()))

    def node(value: object, path: KeyPath) -> Node:
        held: str | list[Node] | dict[str, Node] = str(value)
        if isinstance(value, dict):
            held = {key: node(child, (*path, key)) for key, child in value.items()}
        elif isinstance(value, list):
            held = [node(child, (*path, index)) for index, child in enumerate(value)]
        return Node(held, MANIFEST, rule=rules.get(path, ""), provisional=is_marked(marks, path))

    return node(record["data"], ())


def recorded_library(
    sources: Mapping[str, Source], current: Mapping[str, Definition], library: Library, inputs: Inputs
) -> Library:
    """`library` with each recorded definition in the place of today's. It keeps its settings and files."""
    designs = {key: design for key, design in library.designs.items() if f"ship {key}" in sources}
    empires = {key: empire for key, empire in library.empires.items() if f"empire {key}" in sources}
    armoury = {game: dict(weapons) for game, weapons in library.armoury.items()}
    scenarios = {key: each for key, each in library.scenarios.items() if f"scenario {key}" in sources}
    games, assets = dict(library.games), dict(library.assets)
    parts = _parts(games.values())
    # A manifest lists a system, an arc or a craft only if it was not just as cardgen ships it.
    recorded_games = (rules for rules in games.values() if definition_name(rules) in sources)
    since = {definition_name(part) for rules in recorded_games for part in rules.own_parts} - sources.keys()
    if since:
        standard = _parts(read_library(Folder("", {}), inputs.bases).latest.games.values())
        parts = {
            name: standard[name] if name in since else part
            for name, part in parts.items()
            if name not in since or name in standard
        }
    folder = _with_texts(inputs, library)
    for name, source in sources.items():
        kind = name.partition(" ")[0]
        if kind == "settings" or (name in current and current[name].source is source):
            continue
        built = build(Version(Key(kind, name), source.tree), folder)
        assets |= {path: content for path, content in built.assets.items() if not is_markdown(path)}
        match built.product:
            case Design() as design:
                designs[design.ship.id] = design
            case Weapon() as weapon:
                armoury[weapon.game] |= dict.fromkeys((weapon.label, *weapon.aliases), weapon)
            case Empire() as empire:
                empires[empire.name.casefold()] = empire
            case Scenario() as scenario:
                scenarios[scenario.id] = scenario
            case GameRules() as rules:
                games[rules.game] = rules
            case System() | Arc() | Craft() as part:
                parts[name] = part
    games = {game: rules.with_parts(parts.values()) for game, rules in games.items()}
    return replace(
        library,
        designs=designs,
        armoury=armoury,
        empires=empires,
        games=games,
        assets=assets,
        scenarios=scenarios,
    )


def recorded_settings(sources: Mapping[str, Source], library: Library, inputs: Inputs) -> Settings:
    source = sources.get("settings", library.settings.source)
    if source.digest == library.settings.digest:
        return library.settings
    built = build(Version(Key("settings", ""), source.tree), _with_texts(inputs, library))
    return built.product if isinstance(built.product, Settings) else library.settings


def _with_texts(inputs: Inputs, library: Library) -> Folder:
    """A recorded definition may name a Markdown file that has gone since."""
    return replace(inputs.own, files={**dict.fromkeys(library.texts, b""), **inputs.own.files})


def _parts(games: Iterable[GameRules]) -> dict[str, GamePart]:
    return {definition_name(part): part for rules in games for part in rules.parts}
