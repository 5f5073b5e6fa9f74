from pathlib import Path

import click

from device import yamlfile
from device.cli.campaign import reading, save_option
from rules.common.party_file import written_prepared
from rules.common.progress import written_progress


@click.command()
@save_option
def command(save: Path | None) -> None:
    """Print the campaign as it stands, less its story, as YAML, which `new`, `sim` and `odds` can load."""
    with reading(save) as table:
        game, state = table.game, table.state
    house_rules = {"house_rules": game.house_rules} if game.house_rules else {}
    party = {name: game.values(sheet) for name, sheet in state.sheets.items()}
    click.echo(
        yamlfile.dump(
            {"game": game.id, "title": table.name, **house_rules, "party": party}
            | written_prepared(state)
            | written_progress(state)
            | ({"game_text": state.game_text} if state.game_text else {})
        ).encode(),
        nl=False,
    )
