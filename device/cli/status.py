from pathlib import Path

import click
from msgspec import json

from device.cli.campaign import reading, save_option
from rules.engine.changes import badges
from rules.engine.party import whole_party


@click.command()
@save_option
@click.option("--json", "as_json", is_flag=True, help="Every sheet, whole, as one JSON object.")
@click.option("--secrets", is_flag=True, help="For the GM: also what secret rolls came to.")
def command(save: Path | None, as_json: bool, secrets: bool) -> None:
    """Print the saved party."""
    with reading(save) as table:
        game, state = table.game, table.state
    if as_json:
        click.echo(json.encode({"party": whole_party(game, state)}))
        return
    when = [f"day {state.day}"] * game.counts_days + ([f"round {state.scene.round}"] if state.scene else [])
    click.echo(f"{table.name} ({', '.join([game.title, *when])})")
    for name, sheet in state.sheets.items():
        tracks = (
            f"{each.label} {each.text or f'{each.value}/{each.maximum}'}" for each in game.tracks(sheet)
        )
        click.echo(f"\n{name}{' (foe or NPC)' if sheet.npc else ''}: {', '.join(tracks)}")
        for badge in badges(game, state, name):
            if secrets or not badge.secret:
                click.echo(f"  {badge.text}" + (f": {badge.effect}" if badge.effect else ""))
