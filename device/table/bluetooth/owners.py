"""The dice that were given to this table, and whose each is. Kept beside the campaigns and never in one."""

from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from device.errors import warn
from device.events import DieKind
from device.storage.files import write_whole
from rules.engine.state import State

FILE = "bluetooth-dice.json"
TABLE = ""  # the owner of a die that anyone may throw


class GivenDie(Struct, frozen=True):
    """`owners` has a character's id for each campaign's. `given_to` is the name of the last."""

    id: int
    name: str
    kind: DieKind
    given_to: str = TABLE
    owners: dict[str, str] = {}

    def owner(self, campaign: str, state: State) -> str | None:
        """None if its player is not in this campaign. One that is restored or new goes by the name."""
        if campaign in self.owners:
            return state.name_of(self.owners[campaign]) if self.owners[campaign] else TABLE
        sheet = state.sheets.get(self.given_to)
        return self.given_to if self.given_to == TABLE or (sheet and not sheet.npc) else None


class Owners:
    """With no folder, nothing is kept."""

    def __init__(self, data_dir: Path | None) -> None:
        self._path = data_dir and data_dir / FILE
        self.dice: dict[int, GivenDie] = {}
        try:
            kept = json.decode(self._path.read_bytes(), type=list[GivenDie]) if self._path else []
            self.dice = {die.id: die for die in kept}
        except FileNotFoundError:
            pass
        except (OSError, DecodeError, UnicodeDecodeError) as error:
            warn(f"{self._path} cannot be read, so the Bluetooth dice must be found again: {error}")

    def give(self, die: GivenDie, name: str, campaign: str, state: State) -> None:
        owners = {**die.owners, campaign: name and state.id_of(name)}
        self._keep({**self.dice, die.id: replace(die, given_to=name, owners=owners)})

    def update(self, die: GivenDie) -> None:
        self._keep({**self.dice, die.id: die})

    def forget(self, id: int) -> None:
        self._keep({each: die for each, die in self.dice.items() if each != id})

    def _keep(self, dice: dict[int, GivenDie]) -> None:
        if self._path and dice != self.dice:
            write_whole(self._path, json.format(json.encode([*dice.values()])))
        self.dice = dice
