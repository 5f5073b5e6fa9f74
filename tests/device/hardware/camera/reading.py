"""Reading and teaching, as the commands do them."""

from device.hardware.camera.labels import Expected, parse_dice, parse_expected
from device.hardware.camera.lessons import learn_all, pair_up
from device.hardware.camera.memory import Memory
from device.hardware.camera.reader import Reader
from device.hardware.camera.verdict import decide

READER = Reader()


def read(image, expect=None, memory=None):
    expected = parse_expected(expect) if expect else Expected()
    return decide(READER.look(image), expected, memory or Memory(READER.faces))


def faces(verdict):
    return sorted((die.sides, die.face) for die in verdict.dice)


def taught(*photos):
    """Each photo is a picture and its dice."""
    memory, views = Memory(READER.faces), [(READER.look(image), parse_dice(dice)) for image, dice in photos]
    learn_all(memory, [(view, pair_up(view, dice, memory)) for view, dice in views])
    return memory
