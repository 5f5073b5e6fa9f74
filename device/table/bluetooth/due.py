"""The dice that one thrower has to throw now, and whose Bluetooth dice may answer."""

from msgspec import Struct

from device.events import DieKind
from device.table.bluetooth.matching import serves
from device.table.bluetooth.owners import TABLE
from device.table.campaign import Table
from rules.dice.faces import Handful


class Due(Struct, frozen=True):
    """`key` stays the same while the faces of one round come in."""

    key: tuple[str, int, str, int]
    thrower: str
    owners: frozenset[str]
    wanted: dict[int, Handful]

    def allows(self, owner: str | None) -> bool:
        return owner in self.owners

    def can_use(self, owner: str | None, kind: DieKind) -> bool:
        """A throw that is nobody's, such as on a random table, can be offered a player's dice."""
        lent = not self.thrower and owner is not None
        return (lent or self.allows(owner)) and any(serves(kind, each) for each in self.wanted.values())


def due_at(table: Table) -> Due | None:
    """A rider throws for their mount, as on their phone."""
    if not (table.pending and table.attempt and (open_throw := table.attempt.open_throw)):
        return None
    intent, thrower, sheets = table.pending.intent, open_throw.thrower(), table.state.sheets
    riders = [name for name in sheets if thrower and table.game.carried(name, sheets) == thrower]
    earlier = len(intent.given) - len(open_throw.entered)
    key = intent.token, earlier, thrower, open_throw.next.round
    return Due(key, thrower, frozenset((TABLE, thrower, *riders)), open_throw.wanted())
