"""The manual's links lead somewhere, and what it says of commands is true."""

import re
import shlex
from pathlib import Path

import click
import pytest

from cardgen.cli import COMMANDS, main
from tests.test_help import parse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r'(?:\]\(|(?<!`)<img src=")(?!https?:)([^)"]+)')
OPTION = re.compile(r"`(--?[a-z][a-z-]*)")


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_and_picture_resolves(page):
    assert [link for link in LINK.findall(prose(page)) if not resolves(link, page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_command_shown_is_one_that_cardgen_takes(page):
    code = "\n".join(CODE_BLOCK.findall(page.read_text(encoding="utf-8")))
    for line in re.findall(r"^(?:\$ )?cardgen ([^>|\n]*)", code, re.MULTILINE):
        parse(main, shlex.split(line, comments=True))


def test_the_readme_lists_every_page():
    assert {ROOT / link for link in LINK.findall(prose(PAGES[0]))} >= set(PAGES[1:])


def options_of(command):
    own = [param for param in command.params if isinstance(param, click.Option)]
    inner = (options_of(each) for each in getattr(command, "commands", {}).values())
    return {name for option in own for name in option.opts + option.secondary_opts}.union(*inner)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_gives_just_the_options_that_a_command_takes(name):
    _, shared, *sections = prose(ROOT / "docs/reference/commands.md").split("\n## ")
    (own,) = (section for section in sections if section.startswith(f"`cardgen {name}"))
    rows = (line.split(" | ") for line in shared.splitlines() if line.startswith("| `"))
    listed = own + "".join(options for options, commands, _ in rows if name in commands.split(", "))
    assert set(OPTION.findall(listed)) == options_of(main.get_command(click.Context(main), name))
