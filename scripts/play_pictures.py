"""Takes docs/images/play.png. Needs the development tools and Chromium."""

import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
PICTURE = ROOT / "docs/images/play.png"
FORCE = ["tartelles-ca=Iron Duke", "tartelles-dd=Ajax", "manitutanka-cvl=Osprey"]
sys.path.insert(0, str(ROOT))

from tests.commands.conftest import OFF_THE_NETWORK  # noqa: E402
from tests.commands.playing import choose, play_page, roll, volley  # noqa: E402

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFF_THE_NETWORK)
    page = browser.new_page(viewport={"width": 1280, "height": 800}, has_touch=True, device_scale_factor=1.25)
    page.goto(play_page("@bundled", Path(folder, "play.html"), *FORCE).as_uri())
    volley(page, 15, "#6")
    page.click("#next-turn")
    volley(page, 20, "#6")
    roll(page, 7, 6, 9, 8, 11)
    choose(page, "A · HDR")
    roll(page, 5, 7, 4)
    if page.inner_text("#zoom-fit") == "Card":
        page.click("#zoom-fit")
    page.screenshot(path=PICTURE)
Image.open(PICTURE).convert("RGB").quantize(dither=Image.Dither.NONE).save(PICTURE, optimize=True)
