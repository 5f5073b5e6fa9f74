"""Works out which die in a labelled picture is which, so that each can be taught."""

from collections.abc import Sequence

from device.errors import Problem
from device.hardware.camera.faces import Sighting
from device.hardware.camera.judge import odds
from device.hardware.camera.reader import View
from device.hardware.camera.vocabulary import FACES, PERCENTILE, Face, split_d100


def _physical(labels: Sequence[Face], in_view: int) -> list[Face]:
    """d100:40 is a lone percentile die if there is no die in view to spare, and else 40 and 0."""
    if in_view <= len(labels) and all(label in FACES for label in labels):
        return list(labels)
    return [f for label in labels for f in (split_d100(label.face) if label.sides == PERCENTILE else [label])]


def pair_up(view: View, labels: Sequence[Face]) -> list[tuple[Face, Sighting]]:
    """Labels come in no order, so all but one kind of them must be told apart by the network."""
    sightings = view.dice or view.maybes[:1]
    faces = _physical(labels, len(sightings))
    if len(faces) > len(sightings):
        raise Problem(f"found {len(sightings)} of its {len(faces)} dice")
    kinds, pairs, unplaced = {face.sides for face in faces}, [], []
    guesses = [max((scores := odds(one, {}, kinds)), key=scores.__getitem__) for one in sightings]
    in_play = [(guess, one) for guess, one in zip(guesses, sightings, strict=True) if guess.sides in kinds]
    if len(sightings) == len(faces):
        in_play = list(zip(guesses, sightings, strict=True))
    if len(in_play) != len(faces):
        raise Problem(f"found {len(sightings)} dice, not {len(faces)}")
    for guess, sighting in in_play:
        if guess in faces:
            faces.remove(guess)
            pairs.append((guess, sighting))
        else:
            unplaced.append(sighting)
    if len(set(faces)) > 1:
        raise Problem("cannot tell which die is which; photograph them one at a time")
    return pairs + list(zip(faces, unplaced, strict=True))
