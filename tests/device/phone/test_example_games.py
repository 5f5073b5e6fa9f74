"""Each example game of the manual plays its evening through the buttons, and on a phone."""

import json

import pytest

from device import yamlfile
from device.games import read_game
from device.scenario_file import examples_of
from device.scenarios.runner import rehearse_all
from device.table.campaign import Table
from tests.device.cli.commands import ROOT, trayside
from tests.device.phone.at_the_phone import AtThePhone

pytestmark = pytest.mark.parametrize(
    "path", sorted((ROOT / "docs/examples").glob("*.yaml")), ids=lambda path: path.stem
)


def test_with_four_buttons(path, tmp_path):
    _, party_and_examples = path.read_text().split("\nparty:")
    evening = tmp_path / "evening.yaml"
    evening.write_text(f"game: {path}\nparty:{party_and_examples.replace('examples:', 'steps:')}")
    played = trayside("sim", evening, "--json", "--through", "device", "--four-buttons")
    assert [json.loads(line)["presses"] > 0 for line in played.stdout.splitlines()] >= [True] * 4


async def test_on_a_phone(path, box, net):
    scenario = examples_of(read_game(path.read_text(), path), yamlfile.load(path))
    box.act(lambda: box.console.switch(Table(box.console.library.create(*scenario.opening(), "Example"))))
    at_the_phone = AtThePhone(await net.phone(box))
    for played in rehearse_all([scenario])[0]:
        refusal = await at_the_phone.play(played.move, list(played.move.faces))
        assert (bool(refusal), box.table.state) == (bool(played.refusal), played.state), refusal
