"""Flips bits in a campaign's files, cuts them short and loses them, and then starts the box.

Whatever opens must be the campaign exactly as it was played. Whatever is lost must be told, and told truly.
"""

import random
import shutil
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from unittest import mock

from msgspec import Struct
from msgspec.structs import replace

from device.scenarios.simulated_box import Rig
from device.storage import backups, checkpoint, rescue
from device.storage.database import Damaged
from device.storage.library import Library
from device.storage.patches import patch_between
from device.table.campaign import Table
from rules.engine.report import Report, Step
from tests.soak.disk import lay_out
from tests.soak.evenings import GAMES, play_at_random, starter

PAGE = 4096
ON_THE_BOX = 20  # one trial in so many is also started on the real daemon


class Campaign(Struct):
    """`endings` are the files as each way of stopping leaves them, and `truth` is by revision."""

    name: Path
    last: int
    endings: dict[str, dict[Path, bytes]]
    truth: dict[int, tuple]


def contents(save):
    rows = save.entries.contents(range(1, save.header.entries + 1))
    return save.load()[1], [(replace(place, at=0), report, patch) for place, report, patch in rows]


def play_on(save):
    state = save.load()[1]
    patch = patch_between(state, replace(state, day=state.day + 1))
    save.append(save.header.revision, Report(Step("roll"), "One more", "Day"), patch)


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def played(game, actions, chance, folder):
    """Backed up three times. The last few actions follow the last pause."""
    with mock.patch.object(checkpoint, "PAUSE", 3600):
        table = Table(Library(folder).create(*starter(game).opening(), "Salt"))
        save, truth, endings = table.save, {}, {}
        pause = checkpoint.Checkpointer(save.path).now
        for revision in range(1, actions + 1):
            play_at_random(table, chance)
            save.record_command(f"command {revision}")
            truth[revision] = contents(save)
            if revision % (actions * 3 // 10) == 0:
                backups.back_up(save.path)
            if revision == actions - 4:
                assert pause()
        endings["killed in play"] = files_in(folder)
        assert pause()
        endings["killed in a pause"] = files_in(folder)
        save.close()
        endings["closed"] = files_in(folder)
    with closing(Library(folder).open(save.path)) as save:
        play_on(save)
        truth[actions + 1] = contents(save)
    return Campaign(save.path.relative_to(folder), actions, endings, truth)


def spoil(files, path, chance):
    """A third of the flips fall anywhere, a third on bytes in use, and a third on the head of a page."""
    data, kind = bytearray(files[path]), chance.choices(("flip", "cut", "lost"), (8, 1, 1))[0]
    if kind == "lost" or not data:
        del files[path]
        return "lost"
    at, aim = chance.randrange(len(data)), chance.randrange(3)
    if kind == "cut":
        files[path] = bytes(data[: chance.choice((0, at, at - at % PAGE))])
        return kind
    while aim == 1 and not data[at]:
        at = chance.randrange(len(data))
    if aim == 2:
        at = min(at - at % PAGE + chance.randrange(120 if at < PAGE else 20), len(data) - 1)
    data[at] ^= 1 << chance.randrange(8)
    files[path] = bytes(data)
    return kind


def spoiled(campaign, chance, tally):
    """One fault, or now and then one in the save and another in its `-wal` or its newest backup."""
    ending = chance.choice(("killed in play", *campaign.endings))
    files, name = dict(campaign.endings[ending]), campaign.name
    copies = sorted(path for path in files if "backups" in path.parts)
    log = [path for path in files if path.name.endswith("-wal") and files[path]]
    others = [path for path in files if path not in (name, *log, *copies)]
    targets = chance.choices(
        (
            [name],
            log or [name],
            [chance.choice(copies)],
            [chance.choice(others)],
            [name, chance.choice([*log, copies[-1]])],
        ),
        (10, 5, 2, 1, 3),
    )[0]
    for path in targets:
        tally[
            {"flip": "bits flipped", "cut": "files cut short", "lost": "files lost"}[
                spoil(files, path, chance)
            ]
        ] += 1
    return files


def judge(save, campaign):
    """Returns the entries that are damaged. Every other row is as it was played."""
    (state, rows), (true_state, true_rows) = contents(save), campaign.truth[save.header.revision]
    assert state == true_state and list(state.sheets) == list(true_state.sheets), "damage was read as data"
    lost = []
    for seq, (row, true_row) in enumerate(zip(rows, true_rows, strict=True), 1):
        for found, true in zip(row, true_row, strict=True):
            assert found == true or found is None or getattr(found, "status", "") == "damaged", (
                "a false entry"
            )
        lost += [seq] * (row != true_row)
    return lost


def start(library, campaign, chance, playing=0.5):
    """As the box does: open, play on, check and back up, and rescue if need be. Says how it ended."""
    path, reached = library.current(), campaign.last
    assert path, "the campaign is gone, and nothing says so"
    try:
        with closing(library.open(path)) as save:
            assert save.header.revision == reached, "actions were lost in silence"
            judge(save, campaign)
            if chance.random() < playing:
                play_on(save)
                reached += 1
            told = backups.back_up(path)
            assert judge(save, campaign) == told, "part of the story was lost in silence"
            return "opened, and told of damaged entries" if told else "opened whole"
    except Damaged:
        ways = rescue.ways_out(path)
    assert ways, "there is no way out"
    way = ways[0] if chance.random() < 0.8 else ways[-1]
    rescue.take(path, way)
    with closing(library.open(path)) as save:
        behind, lost = reached - save.header.revision, judge(save, campaign)
        assert way.behind in (behind, None) and behind >= 0, (
            f"{behind} actions were lost, and it said: {way.loses}"
        )
        assert not ("Loses nothing" in way.loses and (behind or lost)), way.loses
        assert bool(lost) == ("of the story" in way.loses), way.loses
        play_on(save)
        backups.back_up(path)
    best = reached - ways[0].present.header.revision
    return "rescued with every action" if not best else "rescued, and told what was lost"


def start_the_daemon(folder, campaign):
    with closing(Rig(folder)) as rig:
        rig.boot().daemon.backups.wait()
        rig.settle()
        if table := rig.console.table:
            assert table.revision == campaign.last, "actions were lost in silence"
        else:
            assert "damaged" in " ".join(text.text for text in rig.daemon.painter.texts)


def run(trials, seed, games=GAMES, actions=40):
    tally = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        chance, box = random.Random(seed), Path(scratch, "box")
        campaigns = [played(game, actions, chance, Path(scratch, game)) for game in games]
        for trial in range(trials):
            chance = random.Random(f"{seed}:{trial}")
            campaign = chance.choice(campaigns)
            files = spoiled(campaign, chance, tally)
            try:
                lay_out(files, box)
                tally[start(Library(box), campaign, chance)] += 1
                if trial % ON_THE_BOX == 0:
                    shutil.rmtree(box)
                    lay_out(files, box)
                    start_the_daemon(box, campaign)
                    tally["also started on the daemon"] += 1
            except Exception as error:
                error.add_note(f"In trial {trial}")
                raise
            shutil.rmtree(box)
            tally["trials"] += 1
    return tally
