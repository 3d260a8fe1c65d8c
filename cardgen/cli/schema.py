"""cardgen schema"""

import click


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a library's files.

    Editors use it for completion and hover help.

    \b
    Example:
      cardgen schema > cardgen.schema.json
    """
    import json

    from cardgen.library.schema import json_schema

    click.echo(json.dumps(json_schema(), indent=1))
