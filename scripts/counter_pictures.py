"""Remakes the picture of counters in docs/images."""

from card_pictures import picture, printer_for, save

from cardgen.documents.counters.sheet import STRIP

if __name__ == "__main__":
    printers = [printer_for("@bundled", theme=theme) for theme in ("colour", "low-ink")]
    sheets = [f"counters/empire-{name}" for name in ("lan", "manitutanka", "tartelles")]
    save("counters", [picture(p, sheet, 2.4, f"{STRIP} 1") for p in printers for sheet in sheets], 1, "white")
