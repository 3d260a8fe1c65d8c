import shutil

import pytest

OFF_THE_NETWORK = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "these tests need Chromium on the PATH; `make test` installs it"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFF_THE_NETWORK)
