"""Seven dice thrown at random through the real bleak, dropping out and coming back."""

import random
from collections import Counter

from tests.device.bluetooth.fake_die import ROLLED, FakeDie

OWNERS = ("Mara", "Mara", "Mara", "Oda", "Oda", "Oda", "")
POOL = 8


def seven_dice():
    kinds = ("d20", "d6", "d20", "d20", "d6", "d4", "d20")
    return [FakeDie(id, f"Die {id}", kind, old=id % 2 == 0) for id, kind in enumerate(kinds, 1)]


def play(room, throws, seed):
    """After every throw the table holds just the faces that it should, each under its own die's name."""
    chance, tally = random.Random(seed), Counter()
    owners = dict(zip(room.bluez.dice, OWNERS, strict=True))
    room.give(owners)
    room.rig.daemon.show = lambda: None  # drawing would take most of the time
    expected, thrower, kind = [], None, None
    while tally["throws"] < throws:
        if not room.waiting:
            expected, thrower, kind = [], chance.choice(("Mara", "Oda")), chance.choice(("d20", "d20", "d6"))
            room.roll(f"{POOL}{kind}", thrower)
        die = chance.choice([each for each in owners if each.kind == kind or chance.random() < 0.2])
        face, luck = chance.randint(1, int(die.kind[1:])), chance.random()
        said = die.throw(face)
        if luck < 0.02:
            _drop(room, die, said, cut := chance.randint(0, 3))
            tally.update(["throws", "drops"])
            arrives = cut == 3
        elif luck < 0.1:
            room.say(die, chance.choice((die.pick_up, die.land_crooked))())
            tally["crooked or only picked up"] += 1
            arrives = False
        else:
            echo = [die.moved(ROLLED), die.identity(), chance.randbytes(chance.choice((0, 1, 2, 4, 9)))]
            room.say(die, said + echo[: chance.randint(0, 3)])
            tally["throws"] += 1
            arrives = True
        if arrives and owners[die] not in (thrower, ""):
            tally["another's"] += 1
        elif arrives and die.kind == kind:
            expected.append((face, f"Pixels {die.name}"))
            tally["counted"] += 1
        held = room.host.snapshot.request or room.host.table.latest
        assert [(each.value, each.source) for each in held.faces] == expected
        assert bool(room.waiting) == (len(expected) < POOL)
    stored = sum(len(entry.report.faces) for entry in room.host.table.save.story())
    assert stored + (len(room.entered) if room.waiting else 0) == tally["counted"]
    return tally


def _drop(room, die, said, cut):
    """Once it is back, the die says again where it lies."""
    connections = die.connections
    room.bluez.say(die, *said[:cut])
    room.bluez.drop(die)
    room.until(lambda: die.connections > connections and die.notifying)
    room.say(die, [die.identity(), said[-1]])
