"""Takes docs/images/preview.png. Needs the development tools and Chromium."""

import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
PICTURE = ROOT / "docs/images/preview.png"
sys.path.insert(0, str(ROOT))

from tests.commands.conftest import OFF_THE_NETWORK  # noqa: E402
from tests.commands.serving import serving  # noqa: E402

with tempfile.TemporaryDirectory() as folder, chdir(folder):
    shutil.copytree(ROOT / "ships", folder, dirs_exist_ok=True)
    ship = Path("tartelles/tartelles-ca.yaml")
    with serving(".") as preview, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFF_THE_NETWORK)
        page = browser.new_page(viewport={"width": 1440, "height": 760})
        page.goto(f"{preview.address}#ships/tartelles-ca")
        page.fill("#filter", "tartelles")
        page.wait_for_selector("#pages img")
        ship.write_text(ship.read_text(encoding="utf-8").replace("4 HDR", "4 HRD"), encoding="utf-8")
        page.wait_for_selector("#problems article")
        page.wait_for_timeout(5000)
        page.screenshot(path=PICTURE)
Image.open(PICTURE).convert("RGB").quantize(dither=Image.Dither.NONE).save(PICTURE, optimize=True)
