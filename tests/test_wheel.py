import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.reading import text_of

ROOT = Path(__file__).parents[1]


def test_an_installed_wheel_builds_the_bundled_library_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in ("cardgen", "templates", "ships"):
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run(pip, check=True)

    packaged = {path.relative_to(site / "cardgen") for path in (site / "cardgen").rglob("*")}
    wanted = [(path, source / "cardgen") for path in (source / "cardgen").rglob("*.*")]
    wanted += [(path, source) for folder in ("templates", "ships") for path in (source / folder).rglob("*.*")]
    assert not [
        path for path, top in wanted if path.suffix != ".pyc" and path.relative_to(top) not in packaged
    ]

    command = [sys.executable, "-m", "cardgen", "build", "@bundled", "-o", "out"]
    subprocess.run(command, check=True, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    assert len(list((tmp_path / "out/ships").iterdir())) >= 24
    assert "Heavy disruptor" in text_of(tmp_path / "out/ships/tartelles-ca.pdf")
