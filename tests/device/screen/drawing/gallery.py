"""Frames. `python -m tests.device.screen.drawing.gallery DIR` saves a contact sheet per size."""

import sys
from pathlib import Path

import pygame
from msgspec.structs import replace

from device.events import Picture
from device.screen.drawing.model import (
    Card,
    Die,
    Frame,
    Hint,
    LetterView,
    Line,
    MenuView,
    NumberView,
    PartyView,
    PictureView,
    QuestionView,
    ResultView,
    Row,
    Section,
    SelfTestView,
    SheetView,
    ThrowView,
)
from device.screen.drawing.painter import Painter
from rules.engine.display import Badge, Chance, Track

SIZES = [(320, 240), (240, 240), (240, 320), (480, 320), (800, 480), (1024, 768), (1920, 1080)]
LONG = "Bartholomew Ångström-Þórsdóttir the Unready of Møre og Romsd"
UNBROKEN = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis"

MOVE = (Hint("up", "Move"), Hint("down", "Move"), Hint("ok", "Choose"), Hint("back", "Back"))
HOLDS = (Hint("ok", "Rest", hold=True), Hint("back", "Undo", hold=True))
HOME = (*MOVE[:2], Hint("ok", "Act"), Hint("back", "Menu"), *HOLDS)
KEYPAD = (*MOVE, Hint("roll", "Again"), Hint("rest", "Rest"), Hint("undo", "Undo"), Hint("next", "Next turn"))
AFTER = (
    Hint("up", "More", paging=True),
    Hint("down", "Move"),
    Hint("ok", "Do it"),
    Hint("back", "Party"),
    *HOLDS,
)
PICK = (Hint("up", "Higher"), Hint("down", "Lower"), Hint("ok", "Enter"), Hint("back", "Cancel"))
READ = (Hint("down", "More", paging=True), Hint("ok", "Correct"), Hint("back", "Back"))

HUNGRY = Badge("Hungry 2", "warn", "−4 to all tests")
SURGE = Badge("Surge 4", "good", "Fatigue has no effect for 4 more turns")
COLLAPSED = Badge("Collapsed", "bad", "Immobilized and toppled")
MANY = (
    HUNGRY,
    SURGE,
    COLLAPSED,
    Badge("Asleep", "neutral", "Cannot act until woken"),
    Badge("Thirsty 3"),
    Badge("Severe Dread of the Wraith of Hollow Fen", "bad", "−2 dice on every check that regards it"),
    Badge("Blessed", "good"),
    Badge("Prone"),
    Badge("Riding Bramble", "neutral"),
)


def hero(name, digit="", endurance=10, fatigue=0, badges=(), **flags):
    tracks = (
        Track("Endurance", endurance, 10, tone="good" if endurance > 4 else "bad"),
        Track("Fatigue", fatigue, 3, tone="warn" if fatigue else "neutral"),
        Track("Battle dice", 2, 3),
    )
    return Card(name, tracks, badges, digit, **flags)


def worded(name, digit, health, energy, badges=()):
    tracks = (
        Track(
            "Health",
            health,
            4,
            ["Dead", "Death’s door", "Low", "High", "Full"][health],
            "good" if health > 2 else "bad",
        ),
        Track("Energy", energy, 4, ["Unconscious", "Exhausted", "Low", "High", "Full"][energy]),
        Track("Luck", 48, 75),
        Track("Moral", 55, 100),
    )
    return Card(name, tracks, badges, digit)


def numbered(*labels):
    return tuple(Row(text, digit=str(digit)) for digit, text in enumerate(labels, 1))


def checkers(width, height):
    shades = (bytes([255 * ((x * y + x // 3 + y // 2) % 2)] * 3) for y in range(height) for x in range(width))
    return Picture(width, height, b"".join(shades))


FOUR = (
    hero("Mara", "1", 7, 1, (HUNGRY,)),
    hero("Oda", "2", has_turn=True),
    hero("Éowyn", "3", 3, 3, (COLLAPSED, SURGE, HUNGRY)),
    hero("Tobin", "4", 9, 0, (MANY[3],)),
)
WORDED = (
    worded("Жанна", "1", 4, 3, (Badge("Favoured", "good"),)),
    worded("Ἀθηνᾶ", "2", 1, 1, (Badge("Unfed"), Badge("Cursed", "bad"))),
    worded("Nguyễn", "3", 3, 4),
    worded("Grukk", "4", 2, 0),
)
AFRAID = tuple(
    Card(
        name,
        (Track("Wounds", step, 6, wounds, "bad"), Track("Terror", step, 6, terror, "warn")),
        badges,
        str(step),
    )
    for step, name, wounds, terror, badges in (
        (1, "Juniper", "Stunned", "Shaken", (Badge("On Bramble", "good"), Badge("Dashing", "good"))),
        (2, "Hob", "Wounded", "Dread", (Badge("Wounded"), Badge("Dread"), Badge("Prone"))),
        (
            3,
            "Sister Maud",
            "Severely Wounded",
            "Severe Dread",
            (Badge("Severely Wounded"), Badge("Severe Dread")),
        ),
        (
            4,
            "Rook",
            "Incapacitated",
            "Horrified",
            (Badge("Horrified", "bad"), Badge("Cannot approach Wraith", "bad")),
        ),
    )
)
FOES = tuple(hero(f"Wolf {n}", str(4 + n), 12 - 4 * n, foe=True, out=n == 3) for n in (1, 2, 3))
CROWDED = (
    hero(LONG, "1", badges=MANY),
    hero(UNBROKEN, "2", badges=MANY[:2], foe=True, has_turn=True),
    Card("Titan", (Track("Endurance", 640, 1000), Track("Fatigue", 0, 3)), MANY[5:], "3"),
    *(hero(f"Goblin {n}", foe=True) for n in range(1, 38)),
)
HOME_ROWS = (Row("Whole party", mark="go"), Row("Scene", mark="go"), Row("History", mark="go"))
STATS = ("Strength", "Dexterity", "Intelligence", "Constitution", "Perception", "Charisma")
SECTIONS = (
    Section("Stats", tuple((name, f"+{n % 4}") for n, name in enumerate(STATS))),
    Section("Skills", (("Battle sense", "+2"), ("Animal handling", "−1"), ("Stealth", "+3"))),
    Section(
        "Items",
        (("Ring of embers", "on"), ("Horn of the deep", "Blow it twice at dusk to call the ferry. " * 3)),
    ),
)
FORM = (
    Row("Throw", digit="1", mark="go"),
    Row("Stat", "Strength", digit="2"),
    Row("Skill", "Animal handling", digit="3"),
    Row("Difficulty", "12", digit="4"),
    Row("Battle sense", digit="5", mark="refused"),
    Row("Food offered", digit="6", mark="ticked"),
    Row("Threatened", digit="7", mark="unticked"),
    Row("Advantage", "0", digit="8"),
    Row("Disadvantage", "0", digit="9"),
)
HISTORY = tuple(
    Row(
        f"{LONG if n % 4 == 1 else 'Mara'}, Strength 12",
        "Success",
        f"Day 3 · d20 {n % 20 + 1} + Strength 2 − hunger 1",
        mark="struck" if n % 4 == 2 else "",
    )
    for n in range(200)
)
EVEN = (Chance("Success", 0.3, "30%", "good"),)
SEVEN = tuple(
    Chance(name, share, text, tone)
    for name, share, text, tone in (
        ("Unafraid", 0.01, "1%", "good"),
        ("Shaken", 0.02, "2%", "neutral"),
        ("Dread", 0.05, "5%", "warn"),
        ("Severe Dread", 0.0004, "<0.1%", "warn"),
        ("Horrified", 0.08, "8%", "bad"),
        ("Nightmare", 0.12, "12%", "bad"),
        ("Sudden Death", 0.72, "72%", "bad"),
    )
)
OFFERS = numbered("Again", "Again, difficulty 12", "Luck: Good", "Damage to Wolf", "Next turn")
REASONS = (Line("d20 14 + Strength 2 − hunger 1 = 15, against 12"), Line("Worst of two d20: fatigue 1"))
CHANGES = (Line("Endurance 7 → 3", "Mara", "warn"), Line("Battle dice 2 → 1", "Mara"))
GROUP = tuple(
    Line(f"Fear 16 − will {n + 4} = {12 - n}: Unafraid → Dread", name, "bad" if n % 3 else "good")
    for n, name in enumerate(["Mara", "Oda", LONG, "Éowyn", "Tobin", "Жанна", "Grukk"])
)
SHAPES = tuple(
    Die(sides, face)
    for sides, face in ((4, 3), (6, 5), (8, 8), (10, 10), (12, 11), (20, 20), (100, 100), (0, 37))
)
POOL = tuple(Die(6, n % 6 + 1 if n < 57 else None, "current" if n == 57 else "") for n in range(100))
KEYS = (
    *numbered("'-.", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"),
    *(Row("space", digit="0"), Row("Abc"), Row("Clear"), Row("Done")),
)
LOST_TRAY = "Tray unplugged. Enter faces with the buttons."

FRAMES = {
    "party": Frame("The Salt Road", PartyView(FOUR, HOME_ROWS, 0), HOME, "Day 3"),
    "party-words": Frame("Double lives", PartyView(WORDED, HOME_ROWS, 1), KEYPAD, "Day 12"),
    "party-afraid": Frame("Barkwood", PartyView(AFRAID, HOME_ROWS, 1), HOME, "Round 2"),
    "party-fight": Frame("The Salt Road", PartyView(FOUR + FOES, HOME_ROWS, 5), KEYPAD, "Round 2"),
    "party-crowded": Frame("The Salt Road", PartyView(CROWDED, HOME_ROWS, 0), HOME, "Day 3", LOST_TRAY),
    "party-end": Frame("The Salt Road", PartyView(CROWDED, HOME_ROWS, 41), HOME, "Day 3"),
    "sheet": Frame("Éowyn", SheetView(FOUR[2], SECTIONS), READ, "Day 3"),
    "sheet-long": Frame("Sheet", SheetView(CROWDED[0], SECTIONS), READ),
    "form": Frame("Mara: test", MenuView(FORM, 4, "Mara has no battle sense dice left.", "bad"), MOVE, "30%"),
    "menu": Frame(
        "Mara", MenuView(numbered("Test", "Attack an object", "Tame", "Adrenaline", "Items"), 0), MOVE
    ),
    "history": Frame("History", MenuView(HISTORY, 101), MOVE, "Day 3"),
    "number": Frame("Mara: test", NumberView("Difficulty", "12", "From 1 to 40"), PICK),
    "letters": Frame("Name", LetterView("Éowyn of ", KEYS, 5, ("Eastmark", LONG), True), MOVE),
    "throw": Frame(
        "Mara, Strength 12",
        ThrowView(
            "Throw 2d20, worst counts", "fatigue 1", (Die(20, 14), Die(20, None, "current")), EVEN, "11"
        ),
        PICK,
        "Day 3",
    ),
    "throw-pool": Frame(
        "Oda resists Fear", ThrowView("Throw 100d6", "will 3, wounded −1", POOL, SEVEN, "Roll for me"), PICK
    ),
    "throw-doubt": Frame(
        "Oda, Finesse 15",
        ThrowView(
            "Throw 3d6",
            "",
            (Die(6, 2), Die(6, 6, "doubt"), Die(6, 4)),
            SEVEN[:3],
            "6",
            "Two dice are touching. Is this a 6?",
            "warn",
            checkers(24, 24),
        ),
        PICK,
    ),
    "throw-crowded": Frame(
        f"{LONG}, Strength 12",
        ThrowView(
            "Throw 12d6 for the Bark Sentinel’s damage",
            "brawn 4, heavy melee 6, moved in 2, wounded −1",
            POOL[50:62],
            SEVEN,
            "4",
            "A d6 has no face 7. Enter it again.",
            "bad",
        ),
        PICK,
        "Round 2",
    ),
    "result": Frame(
        "Mara, Strength 12",
        ResultView("Success", "good", (Die(20, 14), Die(20, 17)), REASONS, CHANGES, OFFERS, 0),
        AFTER,
        "Day 3",
    ),
    "result-short": Frame(
        "Oda, Will", ResultView("Total Failure", "bad", (Die(20, 19),), REASONS[:1], (), OFFERS[:1], 0), AFTER
    ),
    "result-shapes": Frame("Free roll", ResultView("194", "neutral", SHAPES, (), (), (), 0), MOVE),
    "result-group": Frame(
        "Everyone resists Fear",
        ResultView("5 of 7 afraid", "warn", POOL[:21], GROUP, GROUP, OFFERS, 4),
        AFTER,
    ),
    "result-long": Frame(
        f"{LONG}, attack",
        ResultView(
            f"{LONG} is Mortally Wounded",
            "bad",
            POOL[:5],
            REASONS,
            GROUP,
            numbered("Again", f"Damage to {LONG}"),
            1,
        ),
        AFTER,
    ),
    "question": Frame(
        "Grukk, exert",
        QuestionView(
            "Fight to stay conscious?",
            (Line("A success costs 2 levels of Health."),),
            numbered("Yes", "No"),
            0,
            "warn",
        ),
        MOVE,
    ),
    "question-long": Frame(
        "Amend",
        QuestionView(
            "Play the later actions again?",
            GROUP * 2,
            numbered("Apply", "Cancel", "Strike out", "Look again"),
            1,
        ),
        AFTER,
    ),
    "code": Frame(
        "Phones", PictureView(checkers(37, 37), "http://trayside.local:8080/join/K7M2", crisp=True), READ
    ),
    "camera": Frame(
        "Aim the camera", PictureView(None, "Turn the lens until the bar is longest.", meter=0.6), READ
    ),
    "self-test": Frame(
        "Self-test",
        SelfTestView(
            tuple(
                zip(
                    ("Up", "Down", "OK", "Back", "Roll", "Rest", "Undo", "Next"),
                    ("seen", "now", "", "") * 2,
                    strict=True,
                )
            ),
            tuple((key, "seen" if key in "15A" else "") for key in "123A456B789C*0#D"),
            (900, 22000, 31000, 9000, 4000, 1200, 18000),
            8000,
            "Press each button, then knock on the tray.",
        ),
        PICK,
    ),
    "empty": Frame("History", MenuView((), 0, "Nothing has happened yet."), READ),
}
FRAMES["dim"] = replace(FRAMES["party"], dim=True)


def contact_sheet(size, frames, across):
    painter, gap = Painter(size), 8
    down = -(-len(frames) // across)
    sheet = pygame.Surface((across * (size[0] + gap) + gap, down * (size[1] + gap) + gap))
    sheet.fill((110, 110, 110))
    for number, frame in enumerate(frames):
        line, place = divmod(number, across)
        sheet.blit(painter.draw(frame), (gap + place * (size[0] + gap), gap + line * (size[1] + gap)))
    return sheet


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for size in SIZES:
        pygame.image.save(contact_sheet(size, list(FRAMES.values()), 4), folder / "{}x{}.png".format(*size))
