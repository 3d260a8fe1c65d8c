import shlex

import click
import pytest
from click.shell_completion import ShellComplete

from cardgen.cli import main
from tests.reading import run


def paths_of(command, path=()):
    yield path
    if isinstance(command, click.Group):
        for name in command.list_commands(click.Context(command)):
            yield from paths_of(command.get_command(click.Context(command), name), (*path, name))


def parse(command, words):
    """Raises if Click would refuse the options, without looking at their values."""
    context = click.Context(command)
    if isinstance(command, click.Group):
        words = words if command.get_command(context, words[0]) else ["library", *words]
        parse(command.get_command(context, words[0]), words[1:])
    else:
        assert command.make_parser(context).parse_args(words)[1] == []


@pytest.mark.parametrize("path", list(paths_of(main)), ids=" ".join)
def test_each_help_has_an_example_that_parses(path):
    result = run(*path, "--help")
    assert result.exit_code == 0
    lines = (line.strip() for line in result.stdout.partition("Example")[2].splitlines())
    examples = [
        shlex.split(line.partition(" > ")[0], comments=True) for line in lines if line.startswith("cardgen ")
    ]
    assert any(words[1 : 1 + len(path[:1])] == list(path[:1]) for words in examples)
    for words in examples:
        parse(main, words[1:])


def test_no_summary_is_cut_short():
    assert "...\n" not in run("--help").stdout.partition("Commands:")[2]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("s", ["serve", "schema"]),
        ("new w", ["weapon"]),
        ("new ship escort --size d", ["destroyer", "dreadnought"]),
        ("new ship escort --game ", ["sfb", "fc"]),
        ("build --theme lo", ["low-ink"]),
        ("build @", ["@bundled"]),
        ("pack @bu", ["@bundled"]),
        ("fire HDR --library @", ["@bundled"]),
        ("templates themes/la", ["themes/large.yaml"]),
    ],
)
def test_completion(typed, offered):
    *words, last = typed.split(" ")
    found = ShellComplete(main, {}, "cardgen", "_CARDGEN_COMPLETE").get_completions(words, last)
    assert [item.value for item in found] == offered


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_each_shell_gets_its_script(shell, monkeypatch, capsys):
    monkeypatch.setenv("_CARDGEN_COMPLETE", f"{shell}_source")
    with pytest.raises(SystemExit, match="0"):
        main([], "cardgen")
    assert f"{shell}_complete" in capsys.readouterr().out
