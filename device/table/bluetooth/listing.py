"""The Bluetooth dice as a viewer is shown them, and what that viewer may do with each."""

from msgspec.structs import replace

from device.events import DieKind, DieStatus, RadioTrouble
from device.table.bluetooth.owners import TABLE
from device.table.commands import BlinkDie, ForgetDie, GiveDie
from device.table.shown import BluetoothDie, DiceList, Item
from rules.engine.state import State

LOW_BATTERY = 20  # per cent: the rest of an evening, but not the next
TROUBLES: dict[RadioTrouble, str] = {
    "": "",
    "no_extra": "The bluetooth extra is not installed",
    "no_adapter": "There is no Bluetooth adapter",
    "no_service": "Bluetooth is not running",
    "off": "Bluetooth is switched off",
    "denied": "Trayside may not use Bluetooth",
}


def called(owner: str | None, kind: DieKind) -> str:
    return f"{owner}'s {kind}" if owner else f"The table's {kind}" if owner == TABLE else f"Nobody's {kind}"


def listed(
    id: int, name: str, kind: DieKind, owner: str | None, given: bool, status: DieStatus | None
) -> BluetoothDie:
    here = status if status and (status.connected or not given) else None
    charge = f"{here.battery}%{', charging' * here.charging}" if here else ""
    low = bool(here and here.battery <= LOW_BATTERY and not here.charging)
    return BluetoothDie(
        id,
        name or f"Die {id & 0xFFFF:04X}",
        kind,
        owner,
        "Nearby" if not given else owner or ("The table's" if owner == TABLE else "Nobody's here"),
        given,
        away=not here,
        low=low,
        state=f"{charge}, low" if low else charge or "Away",
    )


def alert(dice: tuple[BluetoothDie, ...], trouble: str) -> str:
    """For the strip on the box. A die that is only asleep is no cause for one."""
    given = [die for die in dice if die.given]
    low = (f"{called(die.owner, die.kind)} needs charging" for die in given if die.low)
    return f"Dice: {trouble}" if given and trouble else next(low, "")


def may_handle(die: BluetoothDie, me: str) -> bool:
    """The GM, who has no `me`, may handle any. A player may have their own, and those that are nobody's."""
    return not me or die.owner in (me, None)


def for_viewer(dice: DiceList, me: str, state: State) -> DiceList:
    party = [me] if me else [name for name, sheet in state.sheets.items() if not sheet.npc] + [TABLE]

    def with_items(die: BluetoothDie) -> BluetoothDie:
        giving = tuple(
            Item(f"to {name}", name or "The table", command=GiveDie(die.id, name), ticked=die.owner == name)
            for name in party
        )
        mine = (replace(giving[0], label="It is mine"),) if die.owner != me else ()
        items = (
            Item("blink", "Blink it", command=BlinkDie(die.id)),
            *(mine if me else (Item("give", "Give it to…", items=giving),)),
            *((Item("forget", "Forget it", command=ForgetDie(die.id)),) if die.given else ()),
        )
        return replace(die, items=items)

    shown = tuple(with_items(die) for die in dice.dice if may_handle(die, me))
    return replace(dice, dice=shown, offer=(), hint="", alert=alert(shown, dice.trouble))
