"""Generates a library that is one long chapter of numbered rules."""

from pathlib import Path
from random import Random

CLAUSES_A_PAGE = 12
CLAUSES_A_SECTION = 9
SENTENCES = (
    "A weapon that is destroyed while it is being armed loses the energy that was put into it.",
    "The owner announces the target and the range before any die is rolled.",
    "Each shot is resolved separately, unless the ship has declared a *narrow salvo*.",
    "A photon torpedo is held for {{ sfb:PHOT.modes.standard.hold }} point a turn.",
    "Reserve power may complete the arming, but it cannot begin it.",
    "Electronic warfare shifts the roll in the usual way, and terrain is treated as it is for phasers.",
)


def generate(folder: Path, pages: int, seed: int) -> Path:
    chance, blocks = Random(seed), ["# Rules"]
    for section in range(1, pages * CLAUSES_A_PAGE // CLAUSES_A_SECTION + 1):
        blocks.append(f"## (Z{section}.0) Section {section}")
        for clause in range(1, CLAUSES_A_SECTION + 1):
            words = " ".join(chance.choices(SENTENCES, k=chance.randint(3, 7)))
            blocks.append(f"**(Z{section}.{clause}) Clause:** {words} See (Z{chance.randint(1, section)}.1).")
    folder.mkdir()
    (folder / "rules.md").write_text("\n\n".join(blocks), encoding="utf-8")
    (folder / "cardgen.yaml").write_text("chapters: [rules.md]", encoding="utf-8")
    return folder
