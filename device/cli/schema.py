import click
from msgspec import json

from rules.gamefile.json_schema import json_schema


@click.command()
def command() -> None:
    """Print the JSON Schema of a game file, with which an editor can complete one."""
    click.echo(json.format(json.encode(json_schema()), indent=1))
