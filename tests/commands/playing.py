"""Writes a play page, and does on it what a player would."""

import json
import re
from contextlib import contextmanager

from tests.reading import run

TABLET = {"viewport": {"width": 1180, "height": 760}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
PATIENCE = 120_000  # Milliseconds: only a hang should fail, never a slow machine.


def play_page(library, file, *words):
    result = run("play", library, *words, "-o", file)
    assert result.exit_code == 0, result.output
    return file


def data_in(file):
    found = re.search(r'<script id="data"[^>]*>(.*?)</script>', file.read_text(encoding="utf-8"))
    return json.loads(found[1])


@contextmanager
def device(browser, **settings):
    """Gives a function that opens a file in a new tab. A script's error or any use of the network fails."""
    context, faults = browser.new_context(**settings), []
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda fault: faults.append(fault.error.stack))
    context.route(re.compile("^https?:"), lambda route: (faults.append(route.request.url), route.abort()))

    def open_tab(file, before=""):
        page = context.new_page()
        page.add_init_script(before)
        page.goto(file.as_uri())
        return page

    yield open_tab
    context.close()
    assert faults == []


def box(page, box_id):
    return page.locator(f'[role=checkbox][data-id="{box_id}"]')


def ticked(page):
    return set(page.locator("[aria-checked=true]").evaluate_all("all => all.map(box => box.dataset.id)"))


def run_of(group, last):
    return {f"{group}.{number}" for number in range(1, last + 1)}


def show(page, panel):
    if page.is_hidden(f"#{panel}"):
        page.click(f"[aria-controls={panel}]")


def volley(page, points, shield="#1"):
    show(page, "damage")
    page.locator("#shields label", has_text=shield).locator("input").check()
    page.fill("#points", str(points))
    page.get_by_role("button", name="Score it").click()


def roll(page, *rolls):
    for each in rolls:
        page.locator("#rolls").get_by_text(str(each), exact=True).click()


def choose(page, words):
    page.locator("#choices button", has_text=words).click()


def allocate(page, lines):
    show(page, "energy")
    for line, text in lines.items():
        page.get_by_label(line, exact=True).fill(text)


def save(page, file):
    page.click("#open-menu")
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(file)
    return file
